"""Turns a command's answer into a whole reply: its view's words, then notes on the reading, and the footer."""

from contextlib import AbstractContextManager
from typing import Any, TypeVar

from bot.core.command import Answer, Command
from bot.core.reply import Reply
from bot.locales import current_language, tr, use_terms_of
from bot.reading.language import with_language
from bot.wording.notes import word_notes
from bot.wording.rules import damaged_warning, rules_footer

A = TypeVar("A")


def reply_for(command: Command[Any, A], answer: Answer[A], pressed: str = "") -> Reply:
    """`pressed` is the action of the button that led here, if one did."""
    with _in_its_terms(answer):
        reply = command.view(answer.content)
        if pressed and command.press_note and (note := command.press_note(answer.content, pressed)):
            reply.lead.append(note)
    reply.lead += word_notes(answer.request.notes)
    footer = [with_language(answer.request.line(), current_language())] if answer.repeatable else []
    if used := answer.rules:
        footer.insert(0, rules_footer(used.game, used.ruleset, used.origins))
        if used.house_unread:
            reply.lead.insert(0, unread_warning())
        if used.house_damaged:
            reply.lead.insert(0, damaged_warning())
    reply.footer = "\n".join(footer) or reply.footer  # a view that wraps another's reply keeps its footer
    return reply


def preview_of(command: Command[Any, A], answer: Answer[A]) -> str:
    """The answer in a few words, for autocomplete."""
    with _in_its_terms(answer):
        if command.preview:
            return command.preview(answer.content)
        reply = command.view(answer.content)
    return reply.headline or reply.title


def headline_of(command: Command[Any, A], answer: Answer[A]) -> str:
    """What the reply would say first, for the button that offers it."""
    with _in_its_terms(answer):
        reply = command.view(answer.content)
    return reply.headline or reply.title


def label_of(command: Command[Any, A], answer: Answer[A]) -> str | None:
    """The question and its answer as one phrase that reads back as the question, where a view has such."""
    label = command.label
    asked_plainly = answer.rules is None or "command" not in answer.rules.origins
    return label(answer.content) if label and asked_plainly and current_language() == "en" else None


def unread_warning() -> str:
    return tr("⚠️ **The house rules could not be read just now, so they are not applied.** Add `rules:` to be sure.")


def _in_its_terms(answer: Answer[object]) -> AbstractContextManager[None]:
    return use_terms_of(answer.rules.game if answer.rules else "")
