"""A riichi or a hand that may be a loser's, and so must not be counted for the winner unasked."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, flatten, leave_out, option, read_as
from scoring.seats import Wind

_ENDS_A_NAME = ("person", "seat", "whose")
_LOSES = ("dealt_in", "beaten")


def read(line: Line) -> None:
    """After the frames have joined each clause about who did what."""
    _riichi_of_a_loser(line)
    _dealt_in_with(line)
    _hand_of_the_speaker(line)
    _riichi_and_then_a_loss(line)


def _losses_with_no_subject(line: Line) -> list[Token]:
    """Such a verb is most often about the speaker."""
    clauses = [token for token in line.of_kind("roles") if token.parts[0].kind in _LOSES]
    return [*line.of_kind(*_LOSES), *clauses]


@rule("roles with item|counted+")
def _dealt_in_with(line: Line, clause: Token, link: Token, items: list[Token]) -> Findings:
    """`Cy dealt in with a full flush`."""
    if clause.parts[-1].kind == "dealt_in":
        ways = [leave_out(link, items), leave_out(link)]
        loser = clause.value[0].who
        if "riichi_by" in line.grammar.options and items[0].value == "riichi" and isinstance(loser, Wind):
            ways.insert(0, read_as([link, items[0]], option("riichi_by", frozenset({loser}))))
        yield doubt(ReadingCause.WHOSE_RIICHI, items, *ways)


@rule("person:me be|was|have? item|counted+")
def _hand_of_the_speaker(line: Line, me: Token, link: Token | None, items: list[Token]) -> Findings:
    """`dealt into a mangan, I had tanyao`, and `I'm in riichi, the dealer tsumos`."""
    is_in_riichi = link is not None and link.kind != "have" and items[0].value == "riichi"
    winners = [token for token in line.of_kind("roles") if token.value[0].role == "winner" and token.place > me.place]
    if _losses_with_no_subject(line) or (is_in_riichi and any(token.parts[0].kind == "seat" for token in winners)):
        kept = leave_out(me, link)
        yield doubt(ReadingCause.WHOSE_RIICHI, items, kept.along_with(leave_out(items)), kept)


@rule("item:riichi and|stop:then")
def _riichi_and_then_a_loss(line: Line, riichi: Token, word: Token) -> Findings:
    """`riichi'd and dealt in`, リーチして平和に振り込んだ."""
    losses = [token for token in _losses_with_no_subject(line) if token.place > riichi.place]
    if losses and (word.kind == "stop" or line.after(word) in losses):
        yield doubt(ReadingCause.WHOSE_RIICHI, riichi, leave_out(riichi, word), leave_out(word))


@rule("roles whose|be|was|with? item:riichi")
def _riichi_of_a_loser(line: Line, clause: Token, link: Token | None, riichi: Token) -> Findings:
    """`off the dealer's riichi`, `from west in riichi`."""
    ends_in_a_loser = clause.value[-1].role in ("discarder", "payer") and clause.parts[-1].kind in _ENDS_A_NAME
    if ends_in_a_loser and (link or riichi.parts or clause.parts[-1].kind == "whose"):
        kept = read_as(riichi, Meaning("stop"), Meaning("item", "riichi")).along_with(leave_out(link))
        yield doubt(ReadingCause.WHOSE_RIICHI, flatten([link, riichi]), leave_out(link, riichi), kept)


@rule("seat|wind whose|be|was? item:riichi")
def read_riichi_in_play(line: Line, seat: Token, link: Token | None, riichi: Token) -> Findings:
    """During a hand, `the dealer is in riichi` and 親リーチ most often speak of an opponent."""
    is_a_clause = link or riichi.parts or seat.touches(riichi)
    if line.is_about("play") and is_a_clause and line.before(seat).kind not in ("from", "be", "was", "sits"):
        own = read_as(riichi, Meaning("stop"), Meaning("item", "riichi")).along_with(leave_out(link))
        yield doubt(ReadingCause.WHOSE_RIICHI, flatten([seat, link, riichi]), leave_out(seat, link, riichi), own)
