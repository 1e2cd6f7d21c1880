"""The changes that one tap makes to a question. Each is written as its name and a value: `seat west`, `riichi on`."""

from dataclasses import replace

from bot.core.refusal import CommonCause, RefusalError
from bot.core.variants import SELF_DRAW_OPTIONS
from bot.features.picture.question import Question
from scoring import Wind
from scoring.riichi.situation import ONLY_RON, ONLY_TSUMO, RIICHI
from scoring.seats import DEALER, SEATS

_IN_BOTH_GAMES = ("seat", "dealer", "round", "from_")


def corrected(question: Question, correction: str) -> Question:
    match correction.split():
        case ["seat", wind] if wind in SEATS:
            return question.with_options(seat=Wind(wind), dealer=None, from_=None)
        case ["round", wind] if wind in SEATS:
            return question.with_options(round=Wind(wind))
        case ["dealer", "on"]:
            return corrected(question, f"seat {DEALER}")
        case ["dealer", "off"]:
            return question.with_options(seat=None, dealer=False)
        case ["drawn", "on" | "off" as drawn]:
            return _with_self_drawn(question, drawn == "on")
        case ["riichi" | "ippatsu" as event, "on"]:
            return question.with_events(add=frozenset({event}))
        case ["riichi", "off"]:
            question = question.with_events(remove=RIICHI | {"ippatsu"}).with_options(ura=None)
            return replace(question, denied=question.denied | {"riichi"})
        case ["ippatsu", "off"]:
            return question.with_events(remove=frozenset({"ippatsu"}))
        case ["dora" | "ura" | "honba" | "players" as option, count] if count.isdecimal():
            return question.with_options(**{option: int(count)})
        case ["discards", "off"]:
            return question.with_options(discards=None)
        case ["game", "other"]:
            return _in_the_other_game(question)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def _with_self_drawn(question: Question, drawn: bool) -> Question:
    question = question.with_events(remove=ONLY_RON if drawn else ONLY_TSUMO | {"menzen_tsumo"})
    if question.move in ("ron", "tsumo"):
        question = replace(question, move="win")
    return question.with_options(**{SELF_DRAW_OPTIONS[question.game]: drawn}, from_=None)


def _in_the_other_game(question: Question) -> Question:
    """The rules, dora and flowers belong to one game, so they are left behind."""
    kept = {name: value for name, value in question.options.items() if name in _IN_BOTH_GAMES}
    other = replace(question, game="hk" if question.game == "riichi" else "riichi", options=kept)
    return other.with_options(**{SELF_DRAW_OPTIONS[other.game]: question.self_drawn})
