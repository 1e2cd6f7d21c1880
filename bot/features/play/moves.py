"""Finds the move that a line asks about.

Its words also declare sets (`pon 555z`) and describe a win (`riichi`), so it is taken out before the rest is read.
"""

import re
from typing import Literal, NamedTuple

from bot.core.refusal import RefusalError
from bot.features.play.causes import PlayCause

Move = Literal["ron", "tsumo", "riichi", "chi", "pon", "kan", "abort", "win", "kita"]

#: By the move, and whether its name says that the tile was drawn.
_NAMES: dict[tuple[Move, bool | None], str] = {
    ("ron", None): "ron|ロン|ろん|栄和|荣和|榮和|食出[銃冲沖]",
    ("tsumo", None): "tsumo|self.?draw|zimo|ツモ(?:和了|上が|あが|アガ)?[りれリ]?|つも|自摸",
    ("win", None): "win|go out|(?:(?<=call )|(?<=declare ))mah.?jongg?|sik ?wu|hu"
    "|(?:和了|上が|あが|アガ)[りれるリ]?|[食吃][糊胡]|[胡和糊]牌?",
    ("riichi", None): "riichi|reach|richi|リーチ|りーち|立直",
    ("chi", None): "chii?|chow|チー|ちー|吃牌?|上牌?(?!家)",
    ("pon", None): "pon|pong|pung|peng|ポン|ぽん|碰牌?",
    ("kan", None): "kan|kong|gong|gang|カン|かん|[開开]?[槓杠]牌?",
    ("kan", True): "ankan|kakan|shou?minkan|(?:concealed|closed|added|promoted) (?:kan|kong)"
    "|アンカン|[暗加](?:[槓杠]|カン)",
    ("kan", False): "(?:dai)?minkan|(?:open|exposed|called) (?:kan|kong)|(?:ダイ)?ミンカン|大?明(?:[槓杠]|カン)",
    ("kita", None): "kita|pei ?nuki|nuki|北抜き|拔北",
    ("abort", None): "abort(?:ive draw)?|redeal|(?:nine|9) terminals(?: and honou?rs)?|kyuu?shuu?(?: ?kyuu?hai)?"
    "|九[種种]九牌(?:で流せ|で?流局)?|途中流局|流局|流せ",
}
_LONGEST_FIRST = sorted(_NAMES, key=lambda name: name[1] is None)  # `concealed kan` before `kan`
_MOVE = re.compile(
    "(?<![a-z_:=])(?:"
    + "|".join(f"({_NAMES[name]})" for name in _LONGEST_FIRST)
    + ")(?![a-z_:=場场]| (?:sticks?|bets?)\\b)"
)
_LONGEST_ASKING = 50
_ASKED_BEFORE = re.compile(
    r"(?:(?:^|\b(?:can|could|may) )(?:i|we|you|he|she|they)|\b(?:allowed|able|legal|ok|okay) to)"
    r"(?: (?:still|now|legally|even))?(?: (?:call|declare|make|do|claim))?(?: an?)? $"
    r"|(?:可唔可以|可不可以|能不能|能唔能夠|能否|可否|可以|能夠|能够|能)(?:宣告)? ?$"
)
_ASKED_AFTER = re.compile(
    r"[はがも]?(?:(?:でき|出来)(?:ますか?|るの?|る?)|可能|可(?!以|唔|不)|しても?(?:いい|良い|よい)|(?:かけ|掛け)(?:られ|れ)?(?:ますか?|る))"
    r"(?:ですか)?|(?:ますか?|る)|得唔得|[唔不][食上碰槓杠吃胡]得|得(?!分)|行不行"
)
_IN_RIICHI = re.compile(
    r"(?:after|during) (?:declaring )?(?:riichi|reach)"
    r"|(?:リーチ|立直)(?:(?:[之以]|した)?[中後后][にでの]?|して(?:い?る|から|います)|咗|了)"
)
_LABEL = re.compile(r"^do ?: ?")
_LATER_LABEL = re.compile(r"(?<![a-z_])do ?: ?(\S+)")
_TILE = (
    r"(?:r?[0-9][mpsz](?![0-9a-z])|[0-9一二三四五六七八九][萬万筒餅饼索條条]|[東东南西北白發发中](?![家場场風风圈]))"
)
_TILE_AFTER = re.compile(rf" ?(?:(?:on|off|the|an?|this|that|my) )*({_TILE})(?! ?{_TILE})")
_TILE_BEFORE = re.compile(rf"(?<![0-9a-z一二三四五六七八九])({_TILE}) ?[をでは]$")
_SET_AFTER = re.compile(r" ?[0-9]{3,4}[mpsz]")


class Asked(NamedTuple):
    move: Move
    drawn: bool | None
    rest: str  # the line with a `;` for the move, so that tiles on either side stay apart
    tile_named: bool  # a tile beside the move's name has been marked `+`


def take_move(text: str) -> Asked:
    """`text` is lower case, and in ordinary forms."""
    text = _IN_RIICHI.sub("; with:riichi;", _LABEL.sub("", text))
    if labelled := _LATER_LABEL.search(text):
        text = f"{labelled[1]} {text[: labelled.start()]} {text[labelled.end() :]}"
    found = _the_move(text)
    move, drawn = _meaning(found)
    before, after = _ASKED_BEFORE.sub("", text[: found.start()]), text[found.end() :]
    after = after[asks.end() :] if (asks := _ASKED_AFTER.match(after)) else after
    if move not in ("riichi", "abort") and "+" not in text:
        if tile := _TILE_BEFORE.search(before):
            return Asked(move, drawn, f"{before[: tile.start()]}; +{tile[1]} {after}", True)
        if tile := _TILE_AFTER.match(after):
            return Asked(move, drawn, f"{before}; +{tile[1]} {after[tile.end() :]}", True)
    return Asked(move, drawn, f"{before}; {after}", False)


def _the_move(text: str) -> re.Match[str]:
    """The one asked about in so many words, or else the first word, or else the only one that can be a move."""
    named = list(_MOVE.finditer(text))
    for found in named:
        if _ASKED_BEFORE.search(text, max(0, found.start() - _LONGEST_ASKING), found.start()) or _ASKED_AFTER.match(
            text, found.end()
        ):
            return found
    if not named:
        raise RefusalError(PlayCause.NO_MOVE)
    if named[0].start() == 0:
        return named[0]
    likely = [found for found in named if _meaning(found)[0] != "riichi" and not _SET_AFTER.match(text, found.end())]
    moves = {_meaning(found)[0]: found for found in likely or named}
    if len(moves) > 1:
        fixes = [f"{move} {text[: found.start()]} {text[found.end() :]}" for move, found in moves.items()]
        raise RefusalError(PlayCause.WHICH_MOVE, fixes, known=tuple(moves))
    return next(iter(moves.values()))


def _meaning(found: re.Match[str]) -> tuple[Move, bool | None]:
    assert found.lastindex
    return _LONGEST_FIRST[found.lastindex - 1]
