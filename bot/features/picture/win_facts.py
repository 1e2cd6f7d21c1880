"""What a win's tiles do not show, in a form that a button can carry."""

from dataclasses import dataclass, replace
from typing import Self

from bot.core.refusal import CommonCause, RefusalError
from bot.features.picture.question import Question, won_on
from scoring import Wind
from scoring.riichi.situation import EVENTS
from scoring.rulebook import Layer
from scoring.tiles import Tile

#: Tenhou plays the standard rules. A server's own rules have no say in an online game.
CLIENT_RULES = ("standard", "majsoul")


@dataclass(frozen=True, slots=True)
class WinFacts:
    """One way that the win may have gone."""

    tsumo: bool = False
    seat: Wind | None = None  # None is a non-dealer whose wind does not count
    round: Wind | None = None
    events: frozenset[str] = frozenset()
    dora: int | None = None  # these two are counts, for where the indicators were not seen
    ura: int | None = None
    kita: int = 0
    honba: int = 0
    players: int = 4
    rules: str = CLIENT_RULES[0]
    winning: Tile | None = None  # where the picture does not set the winning tile apart

    def applied_to(self, question: Question) -> Question:
        """`question` may hold other facts already, which these replace."""
        question = question.with_events(add=self.events, remove=EVENTS - self.events)
        rules = question.options.get("rules") or Layer()
        if rules.name in (None, *CLIENT_RULES):
            rules = Layer(self.rules, rules.switches)
        question = question.with_options(
            tsumo=self.tsumo,
            seat=self.seat,
            dealer=None if self.seat else False,
            round=self.round,
            kita=self.kita,
            honba=self.honba or None,  # a screen's points leave them out, so they may still explain what was paid
            players=self.players,
            rules=rules,
        )
        for option, count in (("dora", self.dora), ("ura", self.ura)):
            if not isinstance(question.options.get(option), tuple):
                question = question.with_options(**{option: count or 0})
        question = replace(question, denied=frozenset({"riichi", "ippatsu"}) - self.events)
        if self.winning is not None:
            question = replace(question, hand=won_on(question.hand, self.winning))
        return question

    def written(self) -> str:
        values = [int(self.tsumo), self.seat, self.round, "+".join(sorted(self.events)), self.dora, self.ura]
        values += [self.kita, self.honba, self.players, self.rules, self.winning]
        return ",".join("" if value is None else str(value) for value in values)

    @classmethod
    def from_written(cls, text: str) -> Self:
        try:
            tsumo, seat, round_, events, dora, ura, kita, honba, players, rules, winning = text.split(",")
            return cls(
                tsumo == "1",
                Wind(seat) if seat else None,
                Wind(round_) if round_ else None,
                frozenset(events.split("+")) & EVENTS,
                int(dora) if dora else None,
                int(ura) if ura else None,
                int(kita),
                int(honba),
                int(players),
                rules,
                int(winning) if winning else None,
            )
        except ValueError:
            raise RefusalError(CommonCause.UNKNOWN_BUTTON) from None
