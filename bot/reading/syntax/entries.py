"""What only an entry of a kept game says: which word is a player's name, and who put down a riichi stick."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.syntax.draw import seats_in
from bot.reading.tokens import PAUSES, Meaning, Token, doubt, fact, join, leave_out, option, read_as
from scoring.claims import PointsClaim
from scoring.seats import DEALER

_PLAYERS = "person|wind|seat:dealer|everyone|nobody"
_AFTER_A_NAME = ("dealt_in", "discard", "pays", "liable", "wins", "wins_off", "whose", "was", "be", "from_after")


@rule("name_or_word")
def read_names(line: Line, token: Token) -> Findings:
    """A player may be called Ron or Dora. The words beside it show which is meant, or it is asked."""
    seat, meanings = token.value
    before, after = line.before(token), line.after(token)
    if token is line.tokens[0] or before.kind in ("from", "to", "colon", "by") or not line.is_about("win"):
        yield join("person", seat, token)
    elif before.kind in ("and", "wins_off", "pays", "liable") or after.kind in _AFTER_A_NAME or after.value == "riichi":
        ways = read_as(token, Meaning("person", seat)), read_as(token, *meanings)
        yield doubt(ReadingCause.NAME_OR_WORD, token, *ways)
    else:
        yield from (join(*meaning, token) for meaning in meanings)


@rule("person how:ron person")
def _ron_as_a_verb(line: Line, _: Token, word: Token, __: Token) -> Findings:
    """`Bo ron Cy`."""
    yield join("wins_off", None, word)


def read(line: Line) -> None:
    if "riichi_by" in line.grammar.options:
        _ron_as_a_verb(line)
        _players_after(line)
        _players_before(line)
        _nobody_before(line)


@rule(f"item:riichi colon|by|be|from {_PLAYERS} {_PLAYERS}|comma|and|slash|but*")
def _players_after(line: Line, word: Token, link: Token, first: Token, rest: list[Token]) -> Findings:
    """`riichi:Bo Di`. A last name that has a verb of its own is not one of them."""
    if link.kind == "from" and not any(how.value == "tsumo" for how in line.of_kind("how")):
        return  # that is who dealt in
    while rest and (
        rest[-1].kind not in ("person", "wind") or line.after(rest[-1]).kind in ("dealt_in", "pays", "liable")
    ):
        rest = rest[:-1]
    if (seats := seats_in(line, [first, *rest])) is not None:
        yield fact("riichi_by", seats, word, link, first, rest)


@rule(f"{_PLAYERS} {_PLAYERS}|comma|and|but* be|was|have|with|open_paren|open_square* item:riichi")
def _players_before(line: Line, first: Token, rest: list[Token], links: list[Token], word: Token) -> Findings:
    """`Ann and Di were in riichi`, as a clause by itself. The winner's own riichi is part of the hand."""
    before = line.before(first)
    is_the_winner = all(token.kind in ("label", "read") for token in line.tokens[: line.tokens.index(first)])
    has_a_role = before.kind in ("from", "to", "colon", "pays", "wins_off", "passive")
    ends_the_clause = line.after(word).kind in (*PAUSES, "close_paren")
    seats = seats_in(line, [first, *rest])
    if is_the_winner and seats and not rest and any(link.kind == "was" for link in links):
        yield fact("riichi_by", seats, links, word)  # the player may yet turn out to be the loser
    if seats is None or is_the_winner or (rest and rest[-1].kind in ("comma", "and", "but")):
        return
    if not has_a_role and ends_the_clause:
        yield fact("riichi_by", seats, first, rest, links, word)
    elif has_a_role and not rest and before.kind != "colon":  # `from Cy riichi`
        theirs = read_as([*links, word], option("riichi_by", seats))
        winners = read_as([*links, word], Meaning("stop"), Meaning("item", "riichi"))
        yield doubt(ReadingCause.WHOSE_RIICHI, [*links, word], *([theirs, winners] if links else [winners, theirs]))


@rule("comma|and was item:riichi")
def _nobody_before(line: Line, _: Token, was: Token, word: Token) -> Findings:
    """In `Cy dealt into Bo, was in riichi`, it may be said of either."""
    named = (seats_in(line, [player]) for player in line.of_kind("person"))
    ways = [read_as([was, word], option("riichi_by", seats)) for seats in named if seats]
    yield doubt(ReadingCause.WHOSE_RIICHI, [was, word], *ways, leave_out(was))


def check_total(line: Line) -> None:
    """A dealer's tsumo is three equal shares. An amount that is called their total must not be taken for one share."""
    words = [token for token in line.of_kind("only") if token.value == "total"]
    claim = line.said("claim")
    is_one_amount = isinstance(claim, PointsClaim) and len(claim.amounts) == 1 and not claim.each
    if words and is_one_amount and line.said("tsumo") and line.said("seat") is DEALER and claim.amounts[0] % 3:
        line.record([doubt(ReadingCause.TWO_MEANINGS, words, leave_out(words))])


def read_players(line: Line) -> None:
    """For an entry that only names players, in order: the one who made a foul, or `Ann to pass Bo`."""
    _players_after(line)
    players = [(token, seats_in(line, [token])) for token in line.of_kind("person", "wind", "seat")]
    for token, seats in players:
        if seats:
            line.record([fact("named", tuple(seats), token)])
    line.record(fact("chasing", True, word) for word in line.of_kind("versus"))
