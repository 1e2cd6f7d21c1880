"""A form as a Discord modal, and the values that come back when it is sent."""

import secrets
from collections.abc import Mapping
from typing import Any

import discord
from discord import ui

from bot.core.reply import Field, Form
from bot.gateway.components import ITEM_LENGTH, as_label, custom_id_of, select_option

_NUMBER_MARK = "~"
_HEADING_LENGTH = 45


def modal_for(form: Form) -> ui.Modal:
    # Phones remember a form by its id and show what it held before, so each opening has an id of its own.
    custom_id = f"{custom_id_of(form.action)}{_NUMBER_MARK}{secrets.token_urlsafe(5)}"
    modal = ui.Modal(title=as_label(form.title, _HEADING_LENGTH), custom_id=custom_id)
    modal.stop()  # or discord.py would keep it
    if form.note:
        modal.add_item(ui.TextDisplay(form.note))
    for field in form.fields:
        hint = as_label(field.hint, ITEM_LENGTH) or None
        modal.add_item(
            ui.Label(text=as_label(field.label, _HEADING_LENGTH), description=hint, component=_control(field))
        )
    return modal


def without_form_number(action: str) -> str:
    return action.rsplit(_NUMBER_MARK, 1)[0]


def fields_sent(data: Mapping[str, Any]) -> dict[str, list[str]]:
    """The values of each field, by name. A field that was left empty has none."""
    fields = {}
    for label in data.get("components", ()):
        if control := label.get("component"):  # a note has none
            values = control.get("values") or [control.get("value")]
            fields[control["custom_id"]] = [value for value in values if value]
    return fields


def _control(field: Field) -> ui.Item[ui.Modal]:
    match field.control:
        case "radio":
            return _radio_group(field)
        case "checkboxes":
            return _checkbox_group(field)
        case "users":
            return _user_select(field)
        case "box":
            return _dropdown(field) if field.items else _text_box(field)


def _radio_group(field: Field) -> ui.RadioGroup[ui.Modal]:
    group: ui.RadioGroup[ui.Modal] = ui.RadioGroup(custom_id=field.name, required=field.least > 0)
    _add_items(group, field)
    return group


def _checkbox_group(field: Field) -> ui.CheckboxGroup[ui.Modal]:
    most = min(field.most, len(field.items))
    group: ui.CheckboxGroup[ui.Modal] = ui.CheckboxGroup(
        custom_id=field.name, required=field.least > 0, min_values=field.least, max_values=most
    )
    _add_items(group, field)
    return group


def _add_items(group: ui.RadioGroup[ui.Modal] | ui.CheckboxGroup[ui.Modal], field: Field) -> None:
    for item in field.items:
        group.add_option(
            label=as_label(item.label, ITEM_LENGTH),
            value=item.value,
            description=as_label(item.detail, ITEM_LENGTH) or None,
            default=item.value in field.filled,
        )


def _user_select(field: Field) -> ui.UserSelect[ui.Modal]:
    return ui.UserSelect(
        custom_id=field.name,
        required=field.least > 0,
        min_values=field.least,
        max_values=field.most,
        default_values=[discord.Object(int(user)) for user in field.filled],
    )


def _dropdown(field: Field) -> ui.Select[ui.Modal]:
    return ui.Select(
        custom_id=field.name,
        required=field.least > 0,
        min_values=field.least,
        max_values=min(field.most, len(field.items)),
        options=[select_option(item, chosen=item.value in field.filled) for item in field.items],
    )


def _text_box(field: Field) -> ui.TextInput[ui.Modal]:
    text = "".join(field.filled)
    # On a phone, a short box shows only the start of a hand.
    style = discord.TextStyle.paragraph if text else discord.TextStyle.short
    return ui.TextInput(custom_id=field.name, style=style, default=text or None, required=field.least > 0)
