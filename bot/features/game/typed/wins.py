"""A win as it is typed: a scoring command's line, in which players are named."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, permutations, takewhile
from typing import Annotated

from bot.core.refusal import RefusalError
from bot.core.request import FOOTER_LENGTH
from bot.core.variants import SELF_DRAW_OPTIONS
from bot.features.game.causes import GameCause
from bot.features.game.hand_facts import WinRequest
from bot.features.game.reports import Claimant, HandName, ReportedWin, Table
from bot.features.game.typed.naming import Seats, players_in, read_entry, seated_at, write_name, write_names
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from bot.reading.causes import ReadingCause
from bot.reading.cues import hand_size
from bot.reading.grammar import grammar_of
from bot.reading.lexer import tokens_of
from bot.reading.option import Option
from bot.reading.reader import Reading, read
from bot.reading.text import normalise
from bot.reading.tokens import LINKS, Token
from scoring import Wind, Winner, Won, hongkong
from scoring.claims import PointsClaim
from scoring.seats import DEALER

_SCORES = ("number", "limit", "item", "notation", "unit")
#: After one of these, a name is that of a player with some other part than winning.
_GIVES_A_PART = (
    "from",
    "to",
    "by",
    "colon",
    "person",
    "wins_off",
    "pays",
    "passive",
    "liable",
    "hit",
    "on",
)


@dataclass(frozen=True, kw_only=True)
class _InAGame:
    """What an entry says beside the hand."""

    riichi_by: Annotated[frozenset[Wind], Seats()] = frozenset()
    hand_number: Annotated[int | None, Option()] = None


class _RiichiEntry(Riichi, _InAGame):
    TOPICS = ("names", "entry")


class _RiichiHandEntry(RiichiHand, _InAGame):
    TOPICS = ("entry",)


class _HongKongEntry(HongKong, _InAGame):
    TOPICS = ("names", "entry")


class _HongKongHandEntry(HongKongHand, _InAGame):
    TOPICS = ("entry",)


_REQUESTS: dict[type[WinRequest], type[WinRequest]] = {
    _RiichiEntry: Riichi,
    _RiichiHandEntry: RiichiHand,
    _HongKongEntry: HongKong,
    _HongKongHandEntry: HongKongHand,
}


def read_win(text: str, table: Table) -> ReportedWin:
    parts, is_sure = _for_each_winner(normalise(text, FOOTER_LENGTH), table)
    if len(parts) == 1:
        return _one_win(text, table)
    wins, question = [], None if is_sure else RefusalError(GameCause.DID_ALL_WIN)
    for part in parts:
        try:
            wins.append(_one_win(part, table))
        except RefusalError as refusal:
            if not refusal.fixes:
                raise
            wins.append(_one_win(refusal.fixes[0], table))
            question = refusal
    if question:
        question.fixes = (write_win(_together(wins), table),)
        raise question
    return _together(wins)


def read_hand(text: str, table: Table) -> WinRequest:
    """A hand with no players in it, as a form's box takes it."""
    text = normalise(text, FOOTER_LENGTH)
    entry = _entry_for(text, table)
    return _request(entry, read(text, grammar_of(entry), seated_at(table)._replace(names=(), speaker=None)), table)


def write_win(win: ReportedWin, table: Table) -> str:
    """For a button that offers this win. `read_win` reads it back."""
    hands = []
    for claimant in win.claimants:
        hand = replace(claimant.hand, seat=None, dealer=None, from_=None, liable=None)
        if win.discarder is not None:  # then `ron` goes without saying
            hand = hand.with_values({SELF_DRAW_OPTIONS[table.kind]: None})
        written = hand.line().partition(" ")[2]
        liable = "" if claimant.liable is None else f" liable:{write_name(claimant.liable, table)}"
        hands.append(f"{write_name(claimant.player, table)} {written}{liable}")
    discarder = "" if win.discarder is None else f" from:{write_name(win.discarder, table)}"
    sticks = f" riichi:{write_names(win.riichi, table)}" if win.riichi else ""
    return " and ".join(hands) + discarder + sticks


def _entry_for(text: str, table: Table) -> type[WinRequest]:
    by_names, by_tiles = (
        (_RiichiEntry, _RiichiHandEntry) if table.kind == "riichi" else (_HongKongEntry, _HongKongHandEntry)
    )
    return by_tiles if hand_size(text, grammar_of(by_tiles), seated_at(table)) else by_names


def _for_each_winner(text: str, table: Table) -> tuple[list[str], bool]:
    """The text, cut before each further player who is followed by a hand, and whether `and` says so every time."""
    lexed = tokens_of(text, grammar_of(_entry_for(text, table)), seated_at(table))
    tokens = [token for token in lexed if token.kind != "neutral"]
    heads = [index for index in range(len(tokens)) if _heads_a_hand(tokens, index)]
    cuts = [tokens[index].start for index in heads[1:]]
    parts = [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]
    return parts, all(tokens[index - 1].kind == "and" for index in heads[1:])


def _heads_a_hand(tokens: list[Token], index: int) -> bool:
    is_a_player = tokens[index].kind == "name_or_word" or isinstance(tokens[index].value, Wind)
    before = tokens[index - 1] if index else None
    has_a_part = (
        before and before.kind in _GIVES_A_PART and not (before.kind == "colon" and tokens[index - 2].kind == "person")
    )
    if tokens[index].kind not in ("person", "name_or_word") or not is_a_player or has_a_part:
        return False
    if tokens[index].kind == "name_or_word" and before and before.kind != "and":
        return False
    for token in tokens[index + 1 :]:
        is_passed = token.kind in (LINKS - {"comma", "stop", "and"}) or token.kind in ("to_after", "how", "gets")
        if not is_passed and token.value != "riichi":  # a riichi alone is a stick
            return token.kind in _SCORES
    return False


def _together(wins: list[ReportedWin]) -> ReportedWin:
    discarders = {win.discarder for win in wins} - {None}
    if len(discarders) > 1:
        raise RefusalError(GameCause.TWO_DISCARDERS)
    return ReportedWin(
        claimants=tuple(claimant for win in wins for claimant in win.claimants),
        discarder=next(iter(discarders), None),
        riichi=frozenset[int]().union(*(win.riichi for win in wins)),
        hand_name=next((win.hand_name for win in wins if win.hand_name), None),
    )


def _one_win(text: str, table: Table) -> ReportedWin:
    entry = _entry_for(normalise(text, FOOTER_LENGTH), table)
    try:
        return read_entry(
            text,
            grammar_of(entry),
            table,
            entry_of=lambda reading: _win(entry, reading, table),
            write=lambda win: write_win(win, table),
        )
    except RefusalError as refusal:
        if refusal.code == ReadingCause.NAGASHI_IS_A_DRAW:
            raise RefusalError(GameCause.NAGASHI_AT_A_DRAW) from None
        if refusal.fixes and (players := _two_players_and_an_unknown_verb(text, table)):
            refusal.fixes = (*_either_way_round(refusal.fixes[0], players, table), *refusal.fixes)
        raise


def _two_players_and_an_unknown_verb(text: str, table: Table) -> list[int]:
    """In `Cy suffered a mangan from Bo`, the word that was not understood says which of the two lost."""
    text = normalise(text, FOOTER_LENGTH)
    tokens = tokens_of(text, grammar_of(_entry_for(text, table)), seated_at(table))
    opening = [token.kind for token in takewhile(lambda token: token.kind not in _SCORES, tokens)]
    seats = dict.fromkeys(token.value for token in tokens if token.kind == "person" and isinstance(token.value, Wind))
    is_such = opening[:1] == ["person"] and "unknown" in opening and len(seats) == 2
    return [table.state.player_at(seat) for seat in seats] if is_such else []


def _either_way_round(likeliest: str, players: list[int], table: Table) -> Iterator[str]:
    with suppress(RefusalError):
        win = _one_win(likeliest, table)
        first = win.claimants[0]
        for winner, loser in permutations(sorted(players, key=lambda player: player != first.player)):
            yield write_win(replace(win, claimants=(replace(first, player=winner),), discarder=loser), table)


def _win(entry: type[WinRequest], reading: Reading, table: Table) -> ReportedWin:
    hand, state = _request(entry, reading, table), table.state
    seat = hand.seat or (DEALER if hand.dealer else None)
    liable = hand.liable if isinstance(hand.liable, Wind) else None
    number = reading.values.get("hand_number")
    win = ReportedWin(
        claimants=(
            Claimant(
                state.player_at(seat or DEALER),
                replace(hand, seat=None, from_=None, liable=None if liable else hand.liable),
                state.player_at(liable) if liable else None,
            ),
        ),
        discarder=state.player_at(hand.from_) if hand.from_ else None,
        riichi=players_in(reading.values.get("riichi_by", ()), table),
        hand_name=HandName(hand.round, number) if hand.round and number else None,
    )
    if seat is None:
        raise RefusalError(GameCause.WHO_WON, (write_win(one, table) for one in _by_each_other_player(win, table)))
    if isinstance(hand, HongKong):
        _check_is_faan(hand, win, table)
    return win


def _request(entry: type[WinRequest], reading: Reading, table: Table) -> WinRequest:
    values = {field: value for field, value in reading.values.items() if field not in ("riichi_by", "hand_number")}
    request = _REQUESTS[entry].of(reading._replace(values=values))
    if reading.said.isdisjoint({*grammar_of(entry).subjects, "claim"}):
        raise RefusalError(GameCause.HAND_NEEDED if table.kind == "riichi" else GameCause.HK_HAND_NEEDED)
    return request


def _by_each_other_player(win: ReportedWin, table: Table) -> Iterator[ReportedWin]:
    """Only where a loser is named. With nobody named, any guess would do as well as another."""
    for player in range(len(table.players)) if win.discarder is not None else ():
        if player != win.discarder:
            yield replace(win, claimants=(replace(win.claimants[0], player=player),))


def _check_is_faan(hand: HongKong, win: ReportedWin, table: Table) -> None:
    """In Hong Kong, a number is faan unless it is over the cap and is a payment, or is called one: `8 jade each`."""
    rules, claimant = table.ruleset.rules, win.claimants[0]
    claim = hand.claim if isinstance(hand.claim, PointsClaim) and hand.faan is None else None
    amount = claim.amounts[0] if claim else hand.faan
    if hand.patterns or hand.limit or hand.plus or amount is None or (not claim and amount <= rules.cap):
        return
    others = [player for player in range(len(table.players)) if player != claimant.player]
    discarder = None if hand.self_draw else others[0] if win.discarder is None else win.discarder

    def pays_it(faan: int) -> bool:
        changes = hongkong.new_game(rules).after(Won((Winner(claimant.player, faan),), discarder)).state.scores
        return -amount in changes or (amount in changes and not (claim and claim.each))

    paying = [faan for faan in range(rules.min, rules.cap + 1) if pays_it(faan)][:2]
    if paying or claim:
        hands = [replace(hand, faan=faan, claim=None) for faan in paying or [rules.cap]]
        fixes = [write_win(replace(win, claimants=(replace(claimant, hand=one),)), table) for one in hands]
        raise RefusalError(GameCause.FAAN_OR_PAYMENT, fixes if paying else (), place=amount)
