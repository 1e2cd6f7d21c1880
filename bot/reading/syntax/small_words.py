"""Words that a sentence can turn on, in the places where it cannot."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, leave_out, read_as, understood


def read(line: Line) -> None:
    _was(line)
    _before_a_term(line)
    _opening_apology(line)
    _topic(line)
    _no_tiles(line)
    _drew(line)
    if line.has("price") or any(said.field == "do" for said in line.facts):
        # `how much does everyone pay if I tsumo?` supposes the win itself.
        line.record(map(understood, line.of_kind("if", "each", "everyone", "pays", "gets")))
    for word in line.of_kind("furiten"):
        unanswerable = doubt(ReadingCause.FURITEN_NEEDS_DISCARDS, word, leave_out(word))
        line.record([understood(word) if line.said("discards") or line.is_about("caption") else unanswerable])


@rule("not_after")
def _no_tiles(line: Line, word: Token) -> Findings:
    """`none` stands for the hand in a win on bonus tiles, since Discord will not send an empty box."""
    if (
        line.grammar.hand
        and line.said("hand") is None
        and all(token.kind == "label" for token in line.tokens[: line.tokens.index(word)])
    ):
        yield understood(word)


@rule("was")
def _was(line: Line, was: Token) -> Findings:
    """`it was 40 fu`. Beside any other word, it may make a passive, or speak of another hand."""
    if {line.before(was).kind, line.after(was).kind} & {"read", "wins", "price"}:
        yield understood(was)


@rule("by|counter read")
def _before_a_term(line: Line, word: Token, term: Token) -> Findings:
    """`by tsumo`, `under wrc`, 有隻正花."""
    if word.kind == "counter" or term.value in ("tsumo", "rules"):
        yield understood(word)


@rule("correction")
def _opening_apology(line: Line, word: Token) -> Findings:
    if all(token.place > word.place for token in line.of_kind("read")):
        yield understood(word)


@rule("asks|game")
def _topic(line: Line, word: Token) -> Findings:
    """A word that names the game, or what is asked, says nothing new in that very command."""
    if line.is_about(word.value):
        yield understood(word)


@rule("drew")
def _drew(line: Line, word: Token) -> Findings:
    """With no tile named, it may be the winning tile that was drawn, or any other."""
    yield doubt(ReadingCause.TWO_MEANINGS, word, read_as(word, Meaning("how", "tsumo")), leave_out(word))
