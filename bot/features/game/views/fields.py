"""The two kinds of question that a game's forms ask most."""

from collections.abc import Sequence

from bot.core.reply import Field, MenuItem

_RADIO_SIZES = range(2, 11)  # Discord's


def one_of(name: str, label: str, items: Sequence[MenuItem], hint: str = "") -> Field:
    """A radio group takes one tap where a dropdown takes two, so it is used wherever the items fit."""
    if len(items) in _RADIO_SIZES:
        return Field(name, label, items=items, hint=hint, control="radio")
    only_choice = [items[0].value] if len(items) == 1 else []
    return Field(name, label, only_choice, items, hint=hint)


def any_of(name: str, label: str, items: Sequence[MenuItem], hint: str = "") -> Field:
    return Field(name, label, items=items, least=0, most=len(items), hint=hint, control="checkboxes")
