"""A command: a request's options, and the functions that answer it. An answer is data, which a view puts into words."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.context import Click, Context
from bot.core.house import House, Origin
from bot.core.refusal import RefusalError
from bot.core.request import Request, RuledRequest
from bot.core.variants import Game
from scoring import ScoringError
from scoring.rulebook import Ruleset

R = TypeVar("R", bound=Request)
Ruled = TypeVar("Ruled", bound=RuledRequest)


class RulesUsed(NamedTuple):
    game: Game
    ruleset: Ruleset[Any]
    origins: list[Origin]
    house_unread: bool
    house_damaged: bool = False


@dataclass(frozen=True, slots=True)
class Answer:
    content: Any  # for the view of the request's command
    request: Request  # as it should be asked again
    rules: RulesUsed | None = None
    repeatable: bool = True  # whether the reply ends in the request's line, which its buttons read back


def _no_buttons(request: Request, click: Click) -> Request:
    raise RefusalError("unknown_button")


def _no_offers(request: Request, error: ScoringError) -> Iterable[Request]:
    return ()


@dataclass(frozen=True, slots=True)
class Command(Generic[R]):
    request: type[R]
    #: Reads and writes nothing, so it also serves autocomplete and checks what a refusal offers.
    answer: Callable[[R, House], Answer]
    #: Takes the place of `answer` when the command is sent, for one that uses storage or a file.
    run: Callable[[R, House, Context], Awaitable[Answer]] | None = None
    #: The request that a button on the reply asks for.
    press: Callable[[R, Click], Request] = _no_buttons
    #: The requests or lines that may have been meant, where the command knows better than to leave out one option.
    offers: Callable[[R, ScoringError], Iterable[Request | str]] = _no_offers
    #: The class that should read the text, where that depends on the text.
    reader: Callable[[str, House], type[Request]] | None = None
    #: The line of another command that answers in this one's place, from the text as it was typed.
    route: Callable[[str, House], str] | None = None


def under_rules(work: Callable[[Ruled], object]) -> Callable[[Ruled, House], Answer]:
    """A command's `answer`, from a function of the request with the rules in force spelled out in it."""

    def answer(request: Ruled, house: House) -> Answer:
        spelled, game = request.under(house), request.game_played()
        unread = house.unread and not request.rules.name  # a name starts afresh, so the house has no say
        damaged = house.is_damaged(game) and not request.rules.name
        used = RulesUsed(game, spelled.ruleset, house.origins(game, request.rules), unread, damaged)
        answered = Answer(work(spelled), spelled, used)
        # Spelled out, these rules would pass for the house's. Left as asked, a click reads the house's again.
        return replace(answered, request=request) if unread or damaged else answered

    return answer
