"""A line while it is being read, and the rules that read it.

A rule cannot delete. It yields a token that joins others, a fact or a doubt, and each of these cites its tokens.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import Any

from bot.reading.grammar import Grammar
from bot.reading.notes import Note
from bot.reading.token_kinds import KINDS
from bot.reading.tokens import LINKS, PAUSES, Doubt, Fact, Matched, Seated, Setting, Token, join

Findings = Iterator[Token | Fact | Doubt]
_compiled = cache(re.compile)  # when a rule is first needed, since one answer in a terminal needs few
_EDGE = Token("stop", None, "", -1, -1, -1)


class Line:
    def __init__(self, tokens: Iterable[Token], grammar: Grammar, seated: Seated) -> None:
        self.grammar, self.seated = grammar, seated
        #: Once a fact or a doubt cites a token, it stands here as a token of the kind `read`.
        self.tokens: list[Token] = []
        self.facts: list[Fact] = []
        self.doubts: list[Doubt] = []
        self.notes: list[Note] = []
        #: The ids of the items that the line says the hand did not have.
        self.denied: set[str] = set()
        self._set_tokens(token for token in tokens if token.kind != "neutral")

    def record(self, findings: Iterable[Token | Fact | Doubt]) -> None:
        replaced: dict[Token, list[Token]] = {}
        for found in list(findings):
            if isinstance(found, Token):
                replaced.update({part: replaced.get(part, []) for part in found.parts})
                replaced[found.parts[0]].append(found)
                continue
            if isinstance(found, Fact):
                self.facts.append(found)
            else:
                self.doubts.append(found)
            field = found.field if isinstance(found, Fact) else None
            for token in found.tokens:
                replaced.setdefault(token, [join("read", field, token)])
        if replaced:
            self._set_tokens(new for token in self.tokens for new in replaced.get(token, [token]))

    def _set_tokens(self, tokens: Iterable[Token]) -> None:
        self.tokens = list(tokens)
        self.kinds = {token.kind for token in self.tokens}
        symbols = [_symbol(token) for token in self.tokens]
        # Only for `rule`: the tokens as text, so that a pattern is a regular expression, and where each one starts.
        self.symbols = "".join(symbols)
        self.offsets = [0, *accumulate(map(len, symbols))]

    def unread(self) -> list[Token]:
        return [token for token in self.tokens if token.kind != "read" and token.kind not in LINKS]

    def is_about(self, *topics: str) -> bool:
        return not self.grammar.topics.isdisjoint(topics)

    def has(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def of_kind(self, *kinds: str) -> list[Token]:
        return [token for token in self.tokens if token.kind in kinds]

    def said(self, field: str) -> Any:
        """The first value that a fact gives the field, or None."""
        return next((fact.value for fact in self.facts if fact.field == field), None)

    def before(self, token: Token) -> Token:
        """Past either end of the line there is a full stop."""
        index = self.tokens.index(token) if token is not _EDGE else 0
        return self.tokens[index - 1] if index else _EDGE

    def after(self, token: Token) -> Token:
        index = self.tokens.index(token) + 1 if token is not _EDGE else len(self.tokens)
        return self.tokens[index] if index < len(self.tokens) else _EDGE

    def rest_of_clause(self, token: Token) -> list[Token]:
        rest = []
        while (token := self.after(token)).kind not in PAUSES:
            rest.append(token)
        return rest


def _symbol(token: Token) -> str:
    value = token.value.field if isinstance(token.value, Setting) else token.value
    return f"<{token.kind}:{value if isinstance(value, str | int) else ''}>"


def rule(pattern: str) -> Callable[[Callable[..., Findings]], Callable[[Line], None]]:
    """Makes a function into a rule, which is called wherever the line's tokens fit the pattern, from left to right.

    A pattern has an element for each argument after the line: `number`, `how:ron`, a choice such as `comma|and`, and
    any of these with `?` (a token or None), or with `*` or `+` (a list).
    """
    elements = [(element.rstrip("?*+"), element[-1] if element[-1] in "?*+" else "") for element in pattern.split()]
    if unknown := {choice.partition(":")[0] for choices, _ in elements for choice in choices.split("|")} - KINDS:
        raise ValueError(f"No token is of the kind {unknown}")
    source = "".join(f"((?:{_expression(choices)}){repeat})" for choices, repeat in elements)
    needed = [{choice.partition(":")[0] for choice in choices.split("|")} for choices, r in elements if r in ("", "+")]

    def make_rule(function: Callable[..., Findings]) -> Callable[[Line], None]:
        def apply(line: Line) -> None:
            if any(map(line.kinds.isdisjoint, needed)):  # as for most rules on most lines
                return
            index, expression = 0, _compiled(source)
            while index < len(line.tokens) and (match := expression.search(line.symbols, line.offsets[index])):
                index = bisect_left(line.offsets, match.start()) + 1
                arguments = [_matched(line, match.span(n), repeat) for n, (_, repeat) in enumerate(elements, 1)]
                line.record(function(line, *arguments))

        return apply

    return make_rule


def _expression(choices: str) -> str:
    return "|".join(f"<{re.escape(choice)}>" if ":" in choice else f"<{choice}:[^>]*>" for choice in choices.split("|"))


def _matched(line: Line, span: tuple[int, int], repeat: str) -> Matched:
    tokens = line.tokens[bisect_left(line.offsets, span[0]) : bisect_left(line.offsets, span[1])]
    if repeat in ("*", "+"):
        return tokens
    return tokens[0] if tokens else None
