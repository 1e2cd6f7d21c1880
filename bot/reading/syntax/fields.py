"""From facts to the fields of a request: each fact needs a field, and two for one field must agree."""

from collections.abc import Iterator
from typing import Any

from bot.reading.causes import ReadingCause
from bot.reading.line import Findings, Line, rule
from bot.reading.option import ConflictError
from bot.reading.tokens import Doubt, Fact, Token, doubt, fact, join, leave_out

#: The same thing, in the other game's commands.
_OTHER_NAMES = {"tsumo": "self_draw"}
#: These bear on no answer of a command that does not ask for them.
_BESIDE_THE_POINT = ("round", "open")


@rule("option")
def read_options(line: Line, token: Token) -> Findings:
    """A labelled value, or a phrase that stands for one."""
    yield fact(token.value.field, token.value.value, token)


def merged(line: Line) -> dict[str, Any]:
    """By field. Where two facts conflict, the earlier stands, and `check_fields` has raised a doubt."""
    values: dict[str, Any] = {}
    for _ in _conflicts(line, values):
        pass
    return values


def check_fields(line: Line) -> None:
    for said in line.facts:
        is_harmless = said.field in (None, *_BESIDE_THE_POINT) or (said.field, said.value) == ("players", 4)
        if _field(line, said) is None and not is_harmless:
            line.doubts.append(doubt(ReadingCause.NOT_FOR_THIS_COMMAND, said.tokens, leave_out(said.tokens)))
    line.doubts += _conflicts(line, {})


def contradiction(earlier: tuple[Token, ...], later: tuple[Token, ...]) -> Doubt:
    """People correct themselves as they go, so the later is the likelier."""
    one, other = join("", None, earlier).text, join("", None, later).text
    ways = leave_out(earlier), leave_out(later)
    return doubt(ReadingCause.CONTRADICTION, (*earlier, *later), *ways, one=one, other=other)


def _field(line: Line, said: Fact) -> str | None:
    names = (said.field, _OTHER_NAMES.get(str(said.field)))
    return next((name for name in names if name in line.grammar.options), None)


def _conflicts(line: Line, values: dict[str, Any]) -> Iterator[Doubt]:
    """Fills `values` as it goes."""
    first: dict[str, Fact] = {}
    for said in sorted(line.facts, key=lambda said: said.tokens[0].place):
        if (field := _field(line, said)) is None:
            continue
        try:
            option = line.grammar.options[field]
            values[field] = option.combine(values[field], said.value) if field in values else said.value
        except ConflictError:
            yield contradiction(first[field].tokens, said.tokens)
        first.setdefault(field, said)
