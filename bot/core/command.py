"""A command: its request, the function that answers it with data, and the view that puts the answer into words."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.context import Click, Context
from bot.core.house import House, Origin
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Reply
from bot.core.request import Request, RuledRequest
from bot.core.variants import Game
from scoring import ScoringError
from scoring.rulebook import Ruleset

R = TypeVar("R", bound=Request)
A = TypeVar("A")
A_co = TypeVar("A_co", covariant=True)
Ruled = TypeVar("Ruled", bound=RuledRequest)


class RulesUsed(NamedTuple):
    game: Game
    ruleset: Ruleset[Any]
    origins: list[Origin]
    house_unread: bool
    house_damaged: bool = False


@dataclass(frozen=True, slots=True)
class Answer(Generic[A_co]):
    content: A_co  # what the command's view is given
    request: Request  # as it should be asked again
    rules: RulesUsed | None = None
    repeatable: bool = True  # whether the reply ends in the request's line, which its buttons read back


def _no_buttons(request: Request, click: Click) -> Request:
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def _no_offers(request: Request, error: ScoringError) -> Iterable[Request]:
    return ()


@dataclass(frozen=True, slots=True)
class Command(Generic[R, A]):
    request: type[R]
    #: Reads and writes nothing, so it also serves autocomplete and checks what a refusal offers.
    answer: Callable[[R, House], Answer[A]]
    view: Callable[[A], Reply]
    _: KW_ONLY
    #: Takes the place of `answer` when the command is sent, for one that uses storage or a file.
    run: Callable[[R, House, Context], Awaitable[Answer[A]]] | None = None
    #: The request that a button on the reply asks for.
    press: Callable[[R, Click], Request] = _no_buttons
    #: The request that a control on another command's reply asks for (see `reply.opening`). It is given the request
    #: at the foot of that reply, or None if there is none that can be read.
    open: Callable[[Request | None, Click], R] | None = None
    #: The requests that may have been meant, where the command knows better than to leave out one option.
    offers: Callable[[R, ScoringError], Iterable[Request]] = _no_offers
    #: The request's class, where that depends on the text: `/riichi` with tiles is read as `/riichi-hand`.
    choose_request: Callable[[str, House], type[Request]] | None = None
    #: The request of another command that answers in this one's place, and its text, from the text as it was typed.
    route: Callable[[str, House], tuple[type[Request], str]] | None = None
    #: Whole values to suggest for an option and its text so far, where the request's class cannot know them.
    completions: Callable[[str, str, House], Sequence[str] | None] | None = None
    #: Values from the database, such as a league's names, to suggest for the text in the first box.
    stored_completions: Callable[[str, Context], Awaitable[Sequence[str]]] | None = None
    #: The answer in a few words, for autocomplete, where the reply's headline will not do.
    preview: Callable[[A], str] | None = None
    #: The question and its answer as one phrase that reads back as the question, for autocomplete.
    label: Callable[[A], str | None] | None = None
    #: What to say of the change that a button made, given the button's action.
    press_note: Callable[[A, str], str] | None = None


AnyCommand = Command[Any, Any]


def under_rules(work: Callable[[Ruled], A]) -> Callable[[Ruled, House], Answer[A]]:
    """A command's `answer`, from a function of the request with the rules in force spelled out in it."""

    def answer(request: Ruled, house: House) -> Answer[A]:
        game = request.game_played()
        spelled = request.under(house)
        unread = house.unread and not request.rules.name  # a name starts afresh, so the house has no say
        damaged = house.is_damaged(game) and not request.rules.name
        used = RulesUsed(game, spelled.ruleset, house.origins(game, request.rules), unread, damaged)
        # Where the house's rules are missing, the reply keeps the line as it was asked, so a click reads them again.
        return Answer(work(spelled), request if unread or damaged else spelled, used)

    return answer
