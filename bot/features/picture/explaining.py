"""Finds the facts that give the points on a result screen. The game is right, so the only question is how."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from bot.features.picture.question import COMPLETE_HAND, Question, request_for
from bot.features.picture.vision import ResultScreen
from bot.features.picture.win_facts import CLIENT_RULES, WinFacts
from bot.features.score.riichi_hand import RiichiHand, case_of
from scoring import ScoringError, Wind
from scoring.analysis import Result, judge
from scoring.claims import PointsClaim
from scoring.progress import loose_tiles
from scoring.riichi.situation import EVENTS, NOT_IN_THREE_PLAYER, RIICHI
from scoring.seats import DEALER
from scoring.tiles import WINDS, Tile, kind

_MOST_GUESSES = 3  # with more, almost any total could be reached from any hand
_MOST_HIDDEN_DORA = 8
_MOST_HONBA = 8
_MOST_SCORINGS = 3000  # bounds the time spent on a total that nothing explains
_MOMENTS = ("haitei", "houtei", "rinshan", "chankan")
_RARE_EVENTS = frozenset({"double_riichi", *_MOMENTS})


class Explanation(NamedTuple):
    facts: WinFacts
    result: Result
    guessed: frozenset[str]  # the events, and "dora", "ura" or "honba", that were neither seen nor said


def explanations(question: Question, screen: ResultScreen) -> list[Explanation]:
    """The ways to the screen's points that need the fewest guesses. No two have the same yaku and payments."""
    if question.hand.size != COMPLETE_HAND or screen.points is None:
        return []
    search = _Search(question, screen)
    for guesses in range(_MOST_GUESSES + 1):
        distinct: dict[object, Explanation] = {}
        for explanation in search.with_guesses(guesses):
            facts, items = explanation.facts, explanation.result.working.best.items
            distinct.setdefault((frozenset(items.items()), facts.tsumo, facts.seat is DEALER, facts.honba), explanation)
        if distinct:
            return list(distinct.values())
    return []


def gives(result: Result, points: PointsClaim) -> bool:
    """Mahjong Soul and Tenhou print the points without the honba and riichi sticks. Other games may count them in."""
    return bool(result.bears_out(points) or _without_honba(result).bears_out(points))


def _without_honba(result: Result) -> Result:
    """And without the riichi sticks."""
    situation = result.case.situation
    if not situation.honba and not situation.sticks:
        return result
    return judge(replace(result.case, situation=replace(situation, honba=0, sticks=0)))


def known_facts(question: Question, screen: ResultScreen) -> WinFacts:
    """Only what was said or seen."""
    said = question.options
    events = (question.events | screen.yaku) & EVENTS
    if "double_riichi" in events:
        events -= {"riichi"}
    has_kita = "kita" in screen.yaku or said.get("kita")
    return WinFacts(
        tsumo=bool(screen.tsumo if question.self_drawn is None else question.self_drawn),
        seat=question.seat,
        round=said.get("round"),
        events=events,
        dora=said["dora"] if isinstance(said.get("dora"), int) else screen.dora,
        ura=said["ura"] if isinstance(said.get("ura"), int) else screen.ura,
        kita=said.get("kita", 0),
        honba=said.get("honba", 0),
        players=said.get("players", 3 if has_kita else 4),
        rules="majsoul" if screen.is_mahjong_soul else "standard",
    )


class _Search:
    def __init__(self, question: Question, screen: ResultScreen) -> None:
        self.question, self.screen, self.said = question, screen, question.options
        self.known = known_facts(question, screen)
        self.tiles = [*loose_tiles(question.hand), *(tile for each in question.hand.declared for tile in each.tiles)]
        self.scorings_left = _MOST_SCORINGS

    def with_guesses(self, count: int) -> Iterator[Explanation]:
        """A guess is a yaku, a rule or a number of dora that the screen was not seen to print."""
        for cost, guess in self._guesses():
            if cost == count:
                for facts in self._with_open_facts(guess):
                    if (result := self._score(facts)) and self._agrees_with_the_screen(result):
                        yield Explanation(facts, result, self._guessed(facts))
            elif cost == count - 1:
                for facts in self._with_open_facts(guess):
                    yield from self._with_hidden_dora(facts)

    def _guessed(self, facts: WinFacts) -> frozenset[str]:
        events = facts.events - self.known.events
        return events if facts.honba == self.known.honba else events | {"honba"}

    def _guesses(self) -> Iterator[tuple[int, WinFacts]]:
        """Each with its cost. The scorer will refuse events that cannot go together."""
        known = self.known
        riichi = [""] if known.events & RIICHI or self.question.hand.is_open else ["", "riichi", "double_riichi"]
        ippatsu = [""] if "ippatsu" in known.events else ["", "ippatsu"]
        moments = [""] if known.events.intersection(_MOMENTS) else ["", *_MOMENTS]
        honba = [known.honba] if "honba" in self.said else range(_MOST_HONBA + 1)
        could_be_three = "players" not in self.said and NOT_IN_THREE_PLAYER.isdisjoint(map(kind, self.tiles))
        player_counts = {known.players, 3} if could_be_three else {known.players}
        for one, other, moment, rules, players, repeats in product(
            riichi, ippatsu, moments, CLIENT_RULES, player_counts, honba
        ):
            events = frozenset({one, other, moment} - {""})
            cost = len(events) + (rules != known.rules) + (players != known.players)
            cost += len(events & _RARE_EVENTS)
            if repeats != known.honba:
                cost += 2  # Mahjong Soul and Tenhou print the points without the honba
            yield cost, replace(known, events=known.events | events, rules=rules, players=players, honba=repeats)

    def _with_open_facts(self, guess: WinFacts) -> Iterator[WinFacts]:
        """Every win has these, so choosing one is no guess."""
        way_is_known = self.question.self_drawn is not None or self.screen.tsumo is not None
        ways = [guess.tsumo] if way_is_known else [False, True]
        norths = range(1, 5) if "kita" in self.screen.yaku and not guess.kita else [guess.kita]
        for tsumo, seat, round_, kita, winning in product(
            ways, self._seats(), self._rounds(), norths, self._winning_tiles()
        ):
            yield replace(guess, tsumo=tsumo, seat=seat, round=round_, kita=kita, winning=winning)

    def _seats(self) -> Sequence[Wind | None]:
        if self.known.seat:
            return [self.known.seat]
        seats: list[Wind | None] = [None]  # which is scored as South
        if not WINDS.isdisjoint(self.tiles):
            seats += [Wind.WEST, Wind.NORTH]
        return seats if self.said.get("dealer") is False else [*seats, DEALER]

    def _rounds(self) -> Sequence[Wind | None]:
        if self.known.round or WINDS.isdisjoint(self.tiles):
            return [self.known.round]
        return [None, Wind.SOUTH, Wind.WEST]  # the first is scored as East

    def _winning_tiles(self) -> Sequence[Tile | None]:
        hand = self.question.hand
        if hand.winning is not None:
            return [None]
        return list(dict.fromkeys(reversed(hand.concealed)))  # the clients put it last

    def _with_hidden_dora(self, facts: WinFacts) -> Iterator[Explanation]:
        """Tries more and more dora of a kind that was not seen, until the hand is worth too much."""
        if facts.dora is None and "dora" not in self.said:
            option = "dora"
        elif facts.ura is None and "ura" not in self.said and facts.events & RIICHI:
            option = "ura"
        else:
            return
        for count in range(1, _MOST_HIDDEN_DORA + 1):
            with_dora = replace(facts, dora=count) if option == "dora" else replace(facts, ura=count)
            result = self._score(with_dora)
            if not result or not result.value or result.value.yakuman:
                return
            settlement = _without_honba(result).settlement
            if not settlement or settlement.total > (self.screen.total or 0):
                return
            if self._agrees_with_the_screen(result):
                yield Explanation(with_dora, result, self._guessed(facts) | {option})

    def _score(self, facts: WinFacts) -> Result | None:
        self.scorings_left -= 1
        if self.scorings_left < 0:
            return None
        try:
            return judge(case_of(request_for(facts.applied_to(self.question), RiichiHand)))
        except ScoringError:
            return None

    def _agrees_with_the_screen(self, result: Result) -> bool:
        screen, value = self.screen, result.value
        if not value or not screen.points or not gives(result, screen.points):
            return False
        if value.yakuman:
            return True
        has_its_winds = screen.yaku & {"seat_wind", "round_wind"} <= result.working.best.items.keys()
        return has_its_winds and screen.han in (None, value.han) and screen.fu in (None, value.fu)
