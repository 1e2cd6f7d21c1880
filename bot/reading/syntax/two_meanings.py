"""Words with two meanings, settled by their neighbours before any other rule sees them."""

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.tokens import Meaning, Token, doubt, flatten, join, leave_out, read_as, understood


def read(line: Line) -> None:
    _name_of_the_game(line)
    _what_belongs_elsewhere(line)
    _and_or_wins(line)
    _ura_or_inside(line)
    _on_the_table(line)


@rule("in? item:riichi colon?")
def _name_of_the_game(line: Line, word: Token | None, riichi: Token, colon: Token | None) -> Findings:
    """At the head of a line, `in riichi` and `riichi:` may name the game, and not the yaku."""
    is_first = all(token.kind == "label" for token in line.tokens[: line.tokens.index(word or riichi)])
    is_a_heading = word or (colon and line.after(colon).kind not in ("yes", "not", "not_after", "number", "person"))
    if is_first and is_a_heading and not line.is_about("can"):
        ways = leave_out(word, riichi), read_as(flatten([word, riichi, colon]), Meaning("item", "riichi"))
        yield doubt(ReadingCause.TWO_MEANINGS, riichi, *ways)
        yield from [understood(word)] if word else []
    elif word:
        yield join("item", "riichi", word, riichi)


@rule("refuse")
def _what_belongs_elsewhere(line: Line, word: Token) -> Findings:
    """The vocabulary names the cause, whose sentence says where to ask."""
    yield doubt(ReadingCause[word.value.upper()], word)


@rule("and_or_wins")
def _and_or_wins(line: Line, word: Token) -> Findings:
    """和 is `and` between two items or two players, and otherwise the verb to win."""
    beside = {line.before(word).kind, line.after(word).kind}
    is_and = beside == {"item"} or beside <= {"person", "seat"}
    yield join("and" if is_and else "wins_off", None, word)


@rule("item:ura_dora")
def _ura_or_inside(line: Line, word: Token) -> Findings:
    """In simplified characters, 裏 is also the everyday word for `in`."""
    if word.text == "里" and line.after(word).kind != "number":
        yield doubt(
            ReadingCause.TWO_MEANINGS, word, leave_out(word), read_as(word, Meaning("counted", ("ura_dora", 1)))
        )


@rule("on_table")
def _on_the_table(line: Line, word: Token) -> Findings:
    """It may be said of sticks, of sets that were called, or of a whole hand."""
    before = line.before(line.before(word)) if line.before(word).kind == "points" else line.before(word)
    if before.kind == "number" and before.value % 1000 == 0:
        yield join("unit", "sticks", word)
    elif {before.kind, line.after(word).kind} & {"notation", "suit"}:
        yield doubt(ReadingCause.TWO_MEANINGS, word, read_as(word, Meaning("call", "any")), leave_out(word))
    elif any(unit.value in ("sticks", "honba") for unit in line.of_kind("unit")) or line.has("rods"):
        yield understood(word)
