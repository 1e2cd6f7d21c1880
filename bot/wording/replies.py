"""Answers put into words, tables and pictures. A command's view is the module of the same name, and its `VIEW`."""

from contextlib import AbstractContextManager
from importlib import import_module
from typing import Any

from bot.core.command import Answer
from bot.core.reply import Reply, View
from bot.locales import current_language, in_the_terms_of, tr
from bot.locales.choice import with_language
from bot.wording.notes import reading_notes
from bot.wording.rules import damaged_warning, rules_footer

_MODULES = {
    "can": "play.views.can",
    "draw": "settle.views.draw",
    "final": "settle.views.final",
    "game": "game.views.scoreboard",
    "help": "help.view",
    "hk": "score.views.hk",
    "hk-hand": "score.views.hk_hand",
    "houserules": "houserules.view",
    "league": "league.view",
    "need": "settle.views.need",
    "points": "score.views.points",
    "privacy": "privacy.view",
    "read": "picture.view",
    "riichi": "score.views.riichi",
    "riichi-hand": "score.views.riichi_hand",
    "rule": "rule.view",
    "table": "score.views.table",
    "waits": "play.views.waits",
}


def reply_for(answer: Answer, pressed: str = "") -> Reply:
    """`pressed` is the action of the button that led here, if one did."""
    view = _view_of(answer)
    with _in_its_terms(answer):
        reply = view.reply(answer.content)
        if pressed and view.press_note and (note := view.press_note(answer.content, pressed)):
            reply.lead.append(note)
    reply.lead += reading_notes(answer.request)
    footer = [with_language(answer.request.line(), current_language())] if answer.repeatable else []
    if used := answer.rules:
        footer.insert(0, rules_footer(used.game, used.ruleset, used.origins))
        if used.house_unread:
            reply.lead.insert(0, unread_warning())
        if used.house_damaged:
            reply.lead.insert(0, damaged_warning())
    reply.footer = "\n".join(footer) or reply.footer  # a view that wraps another's reply keeps its footer
    return reply


def preview_of(answer: Answer) -> str:
    """The answer in a few words, for autocomplete."""
    view = _view_of(answer)
    with _in_its_terms(answer):
        if view.preview:
            return view.preview(answer.content)
        reply = view.reply(answer.content)
    return reply.headline or reply.title


def label_of(answer: Answer) -> str | None:
    """The question and its answer as one phrase that reads back as the question, where a view has such."""
    label = _view_of(answer).label
    asked_plainly = answer.rules is None or "command" not in answer.rules.origins
    return label(answer.content) if label and asked_plainly and current_language() == "en" else None


def unread_warning() -> str:
    return tr("⚠️ **The house rules could not be read just now, so they are not applied.** Add `rules:` to be sure.")


def _in_its_terms(answer: Answer) -> AbstractContextManager[None]:
    return in_the_terms_of(answer.rules.game if answer.rules else "")


def _view_of(answer: Answer) -> View[Any]:
    view: View[Any] = import_module(f"bot.features.{_MODULES[answer.request.NAME.split()[0]]}").VIEW
    return view
