"""Refusals in words: the cause, and a line that would work."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import Any

from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Offer, Reply, quoted
from bot.core.variants import Game
from bot.locales import all_of, either, tr
from bot.reading.lexicon import nearest
from bot.reference.entry import entries_of
from bot.wording.riichi_table import limit_name, limit_words
from bot.wording.scoring_errors import CLASHES, SENTENCES
from bot.wording.winds import player_name, wind_name
from scoring import AmbiguousError, ScoringError, Wind
from scoring.errors import ErrorCode
from scoring.riichi import Value

_TYPED = {"place", "word", "one", "other", "value", "switch", "tile", "tiles", "name", "nearest", "option"}
_MOST_LISTED = 8


def sentence_of(code: ErrorCode | Enum) -> str:
    """In English, with its gaps still open."""
    return str(code.value) if isinstance(code, Enum) else SENTENCES[code]


def cause(error: ScoringError, game: Game) -> str:
    code, facts = error.code, dict(error.facts)
    known = facts.get("known")
    if code == "unknown_switch" and isinstance(known, tuple) and (near := nearest(str(facts["switch"]), known)):
        code, facts["nearest"] = CommonCause.MISSPELT_SWITCH, near
    return tr(sentence_of(code), **{name: _worded(name, fact, game) for name, fact in facts.items()})


def short_cause(error: ScoringError, game: Game) -> str:
    """For autocomplete, which shows no Markdown."""
    if error.code in ("too_few_tiles", "too_many_tiles"):
        return tr("{counted} of {size} tiles", **error.facts)
    return re.sub(r"[`*]", "", cause(error, game))


def refusal_reply(error: ScoringError, game: Game = "riichi", offers: Sequence[Offer] = (), example: str = "") -> Reply:
    """A question, where the line only needs one of its readings chosen. An example is for when nothing is offered."""
    is_a_question = offers and isinstance(error, RefusalError | AmbiguousError)
    lead = [cause(error, game)]
    if example and not offers:
        lead += ["", tr("An example:"), f"`{example}`"]
    return Reply(
        tr("Just to be sure") if is_a_question else tr("I can't answer that"),
        lead=lead,
        offers=list(offers),
        tone="question" if is_a_question else "refusal",
        private=True,
    )


def offer_lines(reply: Reply) -> list[str]:
    """For where there are no buttons."""
    return ["", tr("Did you mean"), *(f"`{offer.line}`" for offer in reply.offers)] if reply.offers else []


def _worded(name: str, fact: Any, game: Game) -> str:
    if name in _TYPED:
        return quoted(fact)
    match name, fact:
        case _, ScoringError():
            return cause(fact, game)
        case _, Value():
            return limit_words(fact)
        case "read" | "unread", _:
            return all_of(map(quoted, fact))
        case "item", _:
            entry = entries_of(game, "items").get(fact)
            return entry.name if entry else quoted(fact)
        case "items", _:
            return all_of(_worded("item", item, game) for item in fact)
        case "usual" | "known", _:
            return either(f"`{value}`" for value in (fact[:_MOST_LISTED] if name == "usual" else fact))
        case "aspect", _:
            return tr(CLASHES[fact])
        case "seat", _:
            return player_name(Wind(fact))
        case "round", Wind():
            return wind_name(fact)
        case "limit", _:
            return limit_name(fact)
    return f"{fact:,}" if isinstance(fact, int) else str(fact)
