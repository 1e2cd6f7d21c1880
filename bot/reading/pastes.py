"""What other programs write, put as a player would type it. Doing so twice changes nothing more."""

import re

_TENHOU_LINK = re.compile(r"<?(?:https?://)?tenhou\.net/2/\?[qp]=([0-9mpsz]+)[^\s>]*>?")
_EMOJI = re.compile(r"<a?:(\w+):[0-9]+>|(?<![a-z0-9]):([a-z0-9_]+):(?![a-z0-9]+(?![a-z0-9_:]))", re.ASCII)
_EMOJI_SET = re.compile(r"^(?:mahjong|tiles?|mjs?|hai|pai)_?|^[a-z]+_(?=[0-9][mpsz]$)")
_TILE_EMOJI = re.compile(
    r"r?[0-9][mpsz]r?|[mps][0-9]|[0-9](?:man|pin|sou|wan)|(?:man|pin|sou|wan)[0-9]|aka.*|ton|nan|shaa?|xia|pei"
    r"|haku|hatsu|chun|(?:east|south|west|north)(?:_?wind)?|(?:white|green|red)_?dragon"
)
_MAJIANG = re.compile(r"(?<![a-z0-9])((?:[mpsz][0-9]+)+)([_*+=-]*)((?:,[mpsz][0-9]+(?:[+=-][0-9]*)?)*),?(?![a-z0-9])")
_FACE_DOWN_KONG = re.compile(r"(?<![0-9])0([1-46-9])\1[0]([mpsz])")
_RED_AFTER = re.compile(r"(?<![0-9])5([mps])r(?![a-z5])|(?<!r)5r(?=[0-46-9mps])")
_DRAWN_OUT = re.compile(r"(?<=[a-z]{2})(?<![eswnpfcgrh]{2})([a-z])\1{2,}(?![a-z0-9])")  # `tsumoooo`, but not `eeesss`
_DOT_IN_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]?)[.'’]([0-9]00)(?![0-9a-z])")
_SPACE_IN_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]?) ([0-9]00)(?![0-9a-z]| ?[/-] ?[0-9]{3,4}\b)")
_QUOTED_KEY = re.compile(r"""["']([a-z_]+)["'] ?:""")
_SUIT_FIRST = re.compile(r"(?<![a-z0-9])[mpzcb][0-9]|(?<![a-z0-9])s[0-9]{2}")
_SUIT_THEN_RANK = re.compile(r"(?<![a-z0-9])s[0-9](?![a-z0-9])")
_SHORT_ROUND = re.compile(r"(?<![a-z0-9:+])([es])([1-4])(?:-([0-9]))?(?![a-z0-9])")
_SHORT_DORA = re.compile(r"(?<![a-z0-9])([du])([0-9])(?![a-z0-9])")
_CIRCLED = re.compile(r"([①-⑨]+)([筒pｐ])?")
_BARE_NUMERALS = re.compile(r"[一二三四五六七八九]{2,}(?![一二三四五六七八九萬万筒索色発盃通気暗槓対本翻飜])")
_BARE_DIGITS = re.compile(
    r"(?<![0-9０-９])(?:[1-9１-９]{2,}|(?<=ロン|ツモ)[1-9１-９])(?![0-9０-９a-zａ-ｚ萬万筒索符点本翻飜])"
)


def japanese_tiles(line: str) -> str:
    """In 一二三①②③123 the suits are characters, dots and bamboo. Ordinary forms would lose the circles."""
    if not _CIRCLED.search(line):
        return line
    line = _BARE_DIGITS.sub(r"\g<0>索", _BARE_NUMERALS.sub(r"\g<0>萬", line))
    return _CIRCLED.sub(r"\1筒", line)


def whole_amounts(text: str, *, spaced: bool) -> str:
    """`42.300`, and where no count could stand before an amount, `42 300`."""
    text = _DOT_IN_THOUSANDS.sub(r"\1\2", text)
    return _SPACE_IN_THOUSANDS.sub(r"\1\2", text) if spaced else text


def unpasted(text: str) -> str:
    """`text` is in lower case."""
    if ":" in text or "/" in text:
        text = _QUOTED_KEY.sub(r"\1:", _EMOJI.sub(_emoji, _TENHOU_LINK.sub(r" \1 ", text)))
    text = _RED_AFTER.sub(r"0\1", _DRAWN_OUT.sub(r"\1", text))
    text = _FACE_DOWN_KONG.sub(r" ankan \1\1\1\1\2 ", text)
    if _SUIT_FIRST.search(text):
        return _MAJIANG.sub(_majiang, text)
    if len(_SUIT_THEN_RANK.findall(text)) > 2:  # `s3` is then a tile, and not South 3
        return text
    return _SHORT_DORA.sub(_dora, _SHORT_ROUND.sub(_round, text))


def _emoji(found: re.Match[str]) -> str:
    name = _EMOJI_SET.sub("", found[1] or found[2])
    if _TILE_EMOJI.fullmatch(name):
        return f" {name}{' wind' if name in ('east', 'south', 'west', 'north') else ''} "
    return f" {name} " if any(map(str.isdecimal, name)) else f" emoji{name.replace('_', '')} "  # a word to ask about


def _majiang(found: re.Match[str]) -> str:
    """Its sets follow commas, with a mark for whose tile was called. A mark after the last tile is a ron."""
    tiles, marks, sets = found[1], found[2], found[3].split(",")[1:]
    is_marked = [bool(re.search("[+=-]", one)) for one in sets]
    if not (
        marks.strip("+") or any(is_marked) or (len(tiles) > 8 and any(len(set(s)) == 2 < len(s) - 2 for s in sets))
    ):
        return found[0]
    written = [
        f"({re.sub('[+=-]', '', one)})" if called else f"[{one}]" if len(one) == 5 else one
        for one, called in zip(sets, is_marked, strict=True)
    ]
    return " ".join([tiles, *written, *(["riichi"] if "*" in marks else []), *(["ron"] if marks.strip("_*") else [])])


def _round(found: re.Match[str]) -> str:
    """`S4`, and with its honba, `E2-1`."""
    return f"{'東' if found[1] == 'e' else '南'}{found[2]}局" + (f" {found[3]} honba" if found[3] else "")


def _dora(found: re.Match[str]) -> str:
    return f"{'dora' if found[1] == 'd' else 'ura'}{found[2]}"
