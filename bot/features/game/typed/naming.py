"""The names that a game's players go by in a line, and reading a line among them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeVar

from bot.core.refusal import RefusalError
from bot.core.request import FOOTER_LENGTH
from bot.features.game.causes import GameCause
from bot.features.game.reports import Table
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from bot.reading.grammar import Grammar, grammar_of
from bot.reading.lexer import tokens_of
from bot.reading.lexicon import nearest
from bot.reading.option import Option
from bot.reading.reader import Reading, read
from bot.reading.text import normalise
from bot.reading.tokens import Seated
from scoring.seats import Wind

T = TypeVar("T")
MOST_READINGS = 8
_AFTER_A_PLAYER = ("number", "limit", "item", "notation", "unit", "label", "wins", "dealt_in", "state")
_QUOTES = ('"{}"', "“{}”", "「{}」", "@{}")


@dataclass(frozen=True, eq=False)
class Seats(Option):
    """Players, by the seats that they have in this hand."""

    def combine(self, earlier: Any, later: Any) -> Any:
        return earlier | later if isinstance(earlier, frozenset) else earlier + later


def seated_at(table: Table) -> Seated:
    """A player goes by their name, any word of it that is theirs alone, their mention, and a number such as `#2`."""
    names = [normalise(player.name) for player in table.players]
    words = Counter(word for name in names for word in set(name.split()))
    by_name: dict[str, int] = {}
    for position, player in enumerate(table.players):
        by_name[f"#{position + 1}"] = position
        by_name |= {word: position for word in names[position].split() if words[word] == 1 and word.isalpha()}
        if player.user:
            by_name |= {f"<@{player.user}>": position, f"<@!{player.user}>": position}
    for position, name in enumerate(names):  # last, since a player may be named `#1`
        by_name |= {written.format(name): position for written in ("{}", *_QUOTES) if name}
    speaker = next((position for position, player in enumerate(table.players) if player.user == table.asker), None)
    return Seated(
        names=tuple((name, table.state.seat(position)) for name, position in by_name.items()),
        speaker=None if speaker is None else table.state.seat(speaker),
        round=table.state.round,
        players=len(table.players),
    )


def write_name(player: int, table: Table) -> str:
    """In quotes, unless it is one plain word that can only be this player."""
    name = table.players[player].name
    grammar = grammar_of(RiichiHand if table.kind == "riichi" else HongKongHand)
    is_plain = name.isalpha() and {token.kind for token in tokens_of(normalise(name), grammar)} <= {"unknown", "person"}
    return name if is_plain else f'"{name}"'


def write_names(players: Iterable[int], table: Table) -> str:
    return " ".join(write_name(player, table) for player in sorted(players))


def players_in(seats: Iterable[Wind], table: Table) -> frozenset[int]:
    if not all(isinstance(seat, Wind) for seat in seats):  # `I`, from someone who is not playing, or a bare count
        raise player_needed(table)
    return frozenset(map(table.state.player_at, seats))


def player_needed(table: Table) -> RefusalError:
    return RefusalError(GameCause.PLAYER_NEEDED, known=_known(table))


def read_entry(
    text: str, grammar: Grammar, table: Table, entry_of: Callable[[Reading], T], write: Callable[[T], str]
) -> T:
    """Where the text is not understood whole, its readings become the refusal's fixes."""
    try:
        return entry_of(read(normalise(text, FOOTER_LENGTH), grammar, seated_at(table)))
    except RefusalError as question:
        _check_names(text, grammar, table)
        whole: list[str] = []
        mended: list[str] = []  # from readings that lack something, such as the winner
        for reading in islice(question.readings, MOST_READINGS):
            try:
                whole.append(write(entry_of(reading)))
            except RefusalError as further:
                mended += further.fixes
        question.fixes, question.readings = (*question.fixes, *(whole or mended)), ()
        raise


def _check_names(typed: str, grammar: Grammar, table: Table) -> None:
    """An unknown word is never taken for a name. If it is one slip from a player's, that is what is asked."""
    text = normalise(typed, FOOTER_LENGTH)
    names = {normalise(player.name): position for position, player in enumerate(table.players)}
    tokens = tokens_of(text, grammar, seated_at(table))
    for index, token in enumerate(tokens):
        if token.kind != "unknown":
            continue
        near = nearest(token.text, names, least=0.66)
        heads_the_line = index == 0 and all(following.kind in _AFTER_A_PLAYER for following in tokens[1:2])
        if near or heads_the_line or (index and tokens[index - 1].kind == "colon"):
            fixes = [f"{text[: token.start]}{write_name(names[near], table)}{text[token.end :]}"] if near else []
            as_typed = re.search(re.escape(token.text), typed, re.IGNORECASE)
            raise RefusalError(
                GameCause.NOT_A_PLAYER, fixes, name=as_typed[0] if as_typed else token.text, known=_known(table)
            )


def _known(table: Table) -> tuple[str, ...]:
    return tuple(player.name.replace("`", "'") for player in table.players)
