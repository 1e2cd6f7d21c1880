"""The move that /can is asked about. Its word also declares sets (`pon 555z`) and describes a win (`riichi`)."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.tiles import is_one_tile
from bot.reading.tokens import Meaning, Token, doubt, fact, join, leave_out, read_as

_MOVE = "how|item:riichi|item:kita|call:chi|call:pon|call:kan|call:ankan|wins|wins_off|move"


def read(line: Line) -> None:
    if not line.is_about("can"):
        return
    _side(line)
    _asked_before(line)
    _asked_after(line)
    if not line.has("asked") and not line.is_about("caption"):  # a caption need not ask about any move
        _not_asked_in_words(line)
    _somebodys_tile(line)
    _tile_after(line)
    _tile_before(line)
    _tile_with_a_hand(line)
    for asked in line.of_kind("asked"):
        move = "kan" if asked.value == "ankan" else asked.value
        line.record([fact("do", move, asked), *([fact("tsumo", True, asked)] if asked.value == "ankan" else [])])
    _furiten(line)
    _riichi_afterwards(line)


@rule("furiten")
def _furiten(line: Line, word: Token) -> Findings:
    """`I am furiten` tells, but `am I furiten` and `furiten?` ask."""
    before = line.before(word)
    is_asked = "really" in (before.kind, line.after(word).kind) or (
        before.value == "me" and line.before(before).kind == "be"
    )
    if not is_asked and before.kind != "not":
        yield fact("furiten", True, word)


@rule("and|stop:then item:riichi")
def _riichi_afterwards(line: Line, word: Token, riichi: Token) -> Findings:
    """`can I pon and then riichi` does not say that the player is in riichi."""
    if not riichi.parts:
        yield doubt(ReadingCause.HAD_IT_OR_NOT, riichi, leave_out(riichi), leave_out(word))


@rule("from colon side")
def _side(line: Line, _: Token, __: Token, side: Token) -> Findings:
    yield join("person", side.value, side)


def _move(token: Token) -> str:
    return "win" if token.kind in ("wins", "wins_off") else str(token.value)


@rule(f"may|label:do person:me? read? call:any? several? {_MOVE}")
def _asked_before(line: Line, word: Token, me: Token | None, _: Token | None, *words: Token | None) -> Findings:
    """`can I call pon`."""
    move = words[-1]
    assert move
    if not line.has("asked"):
        yield join("asked", _move(move), word, me, *words)


@rule(f"{_MOVE} be|object|and? may_after")
def _asked_after(line: Line, move: Token, link: Token | None, word: Token) -> Findings:
    """ロンできますか."""
    if not line.has("asked"):
        yield join("asked", _move(move), move, link, word)


def _not_asked_in_words(line: Line) -> None:
    """It is the first word, or else the only one that can be a move."""
    kinds = {choice.partition(":")[0] for choice in _MOVE.split("|")}
    named = [token for token in line.of_kind(*kinds) if token.kind != "item" or token.value in ("riichi", "kita")]
    named = [token for token in named if token.value != "any"]
    first = next((token for token in line.tokens if token.kind not in ("read", "label")), None)
    if first and first.text == "i" and not line.after(first).text.endswith("d"):  # `/can I riichi`, but not `I called`
        first = line.after(first)
    if named and named[0] is not first:
        declares_a_set = [
            t for t in named if t.kind == "call" and line.after(t).kind == "tiles" and not is_one_tile(line.after(t))
        ]
        named = [token for token in named if token.value != "riichi" and token not in declares_a_set] or named
        if len({_move(token) for token in named}) > 1:
            named.sort(key=lambda token: token.kind == "call")  # a win is asked about more often than a call
            ways = [read_as(token, Meaning("asked", _move(token))) for token in named]
            line.record([doubt(ReadingCause.WHICH_MOVE, named, *ways)])
            return
    line.record(join("asked", _move(token), token) for token in named[:1])


@rule("asked on? person|seat|wind whose tiles")
def _somebodys_tile(line: Line, move: Token, link: Token | None, player: Token, whose: Token, tile: Token) -> Findings:
    """`ron the dealer's 4s`."""
    if player.value != "me" and _is_in_question(line, move, tile):
        yield join("dealt_in", None, whose)
        yield join("won_on", tile.value[0], tile)


@rule("asked on? tiles")
def _tile_after(line: Line, move: Token, link: Token | None, tile: Token) -> Findings:
    """`pon the 5p`."""
    if _is_in_question(line, move, tile) and not is_one_tile(line.after(tile)):
        yield join("won_on", tile.value[0], link, tile)


@rule("tiles object|using|be asked")
def _tile_before(line: Line, tile: Token, link: Token, move: Token) -> Findings:
    """6sをチー."""
    if _is_in_question(line, move, tile):
        yield join("won_on", tile.value[0], tile, link)


@rule("tiles with tiles")
def _tile_with_a_hand(line: Line, tile: Token, *_: Token) -> Findings:
    """`ron a dealer 4s with 111m…`: the one tile before the hand is the one in question."""
    asked = line.of_kind("asked")
    if asked and tile is line.of_kind("tiles")[0] and _is_in_question(line, asked[0], tile):
        yield join("won_on", tile.value[0], tile)


def _is_in_question(line: Line, move: Token, tile: Token) -> bool:
    is_marked_elsewhere = any(plus.value == "sign" for plus in line.of_kind("plus")) or line.has("won_on")
    return is_one_tile(tile) and move.value not in ("riichi", "abort") and not is_marked_elsewhere
