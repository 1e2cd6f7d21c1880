"""The ways of writing tiles: digits and suits, honours by letter, Chinese, Unicode."""

import re
import unicodedata

from scoring.errors import AmbiguousError, InvalidError
from scoring.tiles import EAST, GREEN, NORTH, RED, RED_MARK, SOUTH, SUIT_LETTERS, WEST, WHITE, Tile

_HONOURS = {
    spelling: tile
    for tile, spellings in {
        EAST: "east e 東 东",
        SOUTH: "south s 南",
        WEST: "west w 西",
        NORTH: "north n 北",
        WHITE: "white haku wh 白板 p 白",
        GREEN: "green hatsu 發財 发财 g f 發 发 発",
        RED: "red chun 紅中 红中 r c 中",
    }.items()
    for spelling in spellings.split()
}
_CHINESE_SUITS = {"m": "萬万", "p": "筒餅饼", "s": "索條条"}
_CHINESE_RANKS = str.maketrans("一二三四五伍六七八九", "1234556789")
# Unicode has the winds, then red, green, white, then characters, bamboo, dots.
_UNICODE_ORDER = (EAST, SOUTH, WEST, NORTH, RED, GREEN, WHITE, *range(9), *range(18, 27), *range(9, 18))
_UNICODE_TILES = {chr(0x1F000 + place): tile for place, tile in enumerate(_UNICODE_ORDER)}

#: For a caller that must find tiles among other words.
CHINESE_RUN = r"(?:赤?[0-9一二三四五伍六七八九])+[萬万筒餅饼索條条]子?"
UNICODE_RUN = r"[\U0001f000-\U0001f021]+"
_RANKS = r"(?:r5|[0-9])+"
_HONOUR_NAME = "|".join(sorted((name for name in _HONOURS if not name.isascii()), key=len, reverse=True))
_ENGLISH_HONOUR = "|".join(name for name in _HONOURS if name.isascii() and len(name) > 2)

_OWN_SUIT = rf"(?P<chinese>{CHINESE_RUN})|(?P<unicode>[\U0001f000-\U0001f021])"
_HONOUR = rf"(?P<honour>(?:{_ENGLISH_HONOUR})(?![a-z])|{_HONOUR_NAME}|wh|[eswnpgfrc](?![0-9]))"
_SUIT_LAST = re.compile(rf"{_OWN_SUIT}|(?P<ranks>{_RANKS})(?P<suit>[mpszcdb])?|{_HONOUR}")
_SUIT_FIRST = re.compile(rf"{_OWN_SUIT}|(?P<suit>[mpszcdb])?(?P<ranks>{_RANKS})|{_HONOUR}")
# `ee123m` is two Easts and a run; only a suit letter before digits is in doubt.
_HONOUR_BEFORE_DIGITS = re.compile(r"(?<=[ewngfh])(?=[0-9])|(?<=r)(?=[0-46-9])")
# `234 567m` and `234 m`: spaces only group.
_SPACE_IN_A_RUN = re.compile(r"(?<![a-z0-9])([0-9]+)[\s,]+(?=r?[0-9]|[mpsz萬万筒餅饼索條条](?![a-z0-9]))")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def half_width(text: str) -> str:
    """Only ASCII's full-width forms are changed, so that a place in the result is the same place in the text."""
    return text.translate(_FULL_WIDTH)


def plain_text(text: str) -> str:
    """Full-width forms made ordinary, and invisible characters dropped."""
    if text.isascii():
        return text
    visible = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return "".join(visible).replace("\ufe0e", "").replace("\ufe0f", "")


class Speller:
    """Reads the tiles of one hand, which has one style throughout: `123m` or `m123`, `mps` or `cdb`."""

    def __init__(self, text: str) -> None:
        # Suit first, a run of digits is left without a letter after it; suit last, without one before.
        bare_end = re.search(r"[0-9](?![0-9mpszcdb萬万筒餅饼索條条]|r5)", text)
        bare_start = re.search(r"(?<![0-9mpszcdbr])r?[0-9]+(?![0-9萬万筒餅饼索條条])", text)
        self._suit_first = bool(bare_end and not bare_start)
        self._pattern = _SUIT_FIRST if self._suit_first else _SUIT_LAST
        letters = set(re.findall(r"[a-z](?=r?[0-9])" if self._suit_first else r"(?<=[0-9])[a-z]", text))
        self._suits = {"c": "m", "d": "p", "b": "s"} if "d" in letters and not letters & set("mps") else {}

    def tiles(self, text: str) -> list[Tile]:
        while _SPACE_IN_A_RUN.search(text):
            text = _SPACE_IN_A_RUN.sub(r"\1", text)
        found: list[Tile] = []
        for word in re.findall(r"[^\s,、;]+", _HONOUR_BEFORE_DIGITS.sub(" ", text)):
            position = 0
            while position < len(word):
                piece = self._pattern.match(word, position)
                if piece is None:
                    mixed = re.match("[mpsz][0-9]", word[position:])
                    raise InvalidError("mixed_styles" if mixed else "not_a_tile", place=word[position:])
                found += self._read(piece)
                position = piece.end()
        return found

    def _read(self, piece: re.Match[str]) -> list[Tile]:
        if piece["unicode"]:
            return [_UNICODE_TILES[piece[0]]]
        if piece["honour"]:
            if piece[0] == "red" and piece.string.startswith("5", piece.end()):  # a red five, not a dragon and a five
                raise InvalidError("red_five_spelling", place=piece.string[piece.start() :])
            return [_HONOURS[piece[0]]]
        if piece["chinese"]:
            run = piece[0].removesuffix("子")
            suit = next(letter for letter, names in _CHINESE_SUITS.items() if run[-1] in names)
            return _ranked(run[:-1].translate(_CHINESE_RANKS).replace("赤", "r"), suit, piece[0])
        if not piece["suit"]:
            raise InvalidError("no_suit", place=piece[0])
        suit = self._suits.get(piece["suit"], piece["suit"])
        if suit not in SUIT_LETTERS:
            raise AmbiguousError("unclear_suit", place=piece[0])
        return _ranked(piece["ranks"], suit, piece[0])


def _ranked(ranks: str, suit: str, place: str) -> list[Tile]:
    ranks = ranks.replace("r5", "0")
    if "r" in ranks:
        raise InvalidError("not_a_tile", place=place)
    if suit == "z" and set(ranks) & set("089"):
        raise InvalidError("no_such_honour", place=place)
    first = 9 * SUIT_LETTERS.index(suit)
    return [first + 4 + RED_MARK if rank == "0" else first + int(rank) - 1 for rank in ranks]
