"""A rule of the grammar: a pattern of tokens, and a function that says what they become."""

import re
from collections.abc import Callable, Sequence

from bot.reading.line import SYMBOLS, Line
from bot.reading.tokens import Token

#: What a rule puts in place of the tokens that it matched. None leaves them as they are.
Rewritten = Sequence[Token] | None


def rule(pattern: str) -> Callable[[Callable[..., Rewritten]], Callable[[Line], None]]:
    """`call open|closed? tiles+` is a call, perhaps one of two kinds, then tiles at least once.

    The function gets the line and an argument for each part: a token, None where `?` found none, or a list for
    `*` and `+`. The rule that results applies it all along a line, from the left.
    """
    parts = [(part.rstrip("?*+").split("|"), part[-1] if part[-1] in "?*+" else "") for part in pattern.split()]
    expression = re.compile("".join(f"([{''.join(map(SYMBOLS.__getitem__, kinds))}]{often})" for kinds, often in parts))

    def arguments(line: Line, found: re.Match[str]) -> list[object]:
        matched = (line.tokens[slice(*found.span(place))] for place in range(1, len(parts) + 1))
        return [
            tokens if often in ("*", "+") else next(iter(tokens), None)
            for tokens, (_, often) in zip(matched, parts, strict=True)
        ]

    def decorate(rewrite: Callable[..., Rewritten]) -> Callable[[Line], None]:
        def apply(line: Line) -> None:
            place = 0
            while found := expression.search(line.kinds, place):
                place = found.start() + 1
                if (rewritten := rewrite(line, *arguments(line, found))) is not None:
                    line.replace(found.start(), found.end(), rewritten)
                    place -= len(rewritten) < len(found[0])  # what is shorter may match again

        return apply

    return decorate


def present(*tokens: Token | None) -> list[Token]:
    return [token for token in tokens if token]
