"""What Discord's client lets a person send, and the data that it sends for them."""

import re
from collections.abc import Mapping, Sequence

from tests.support.model import (
    APP,
    ATTACHMENT,
    CHECKBOXES,
    LABEL,
    ON_A_MESSAGE,
    RADIO_GROUP,
    SLASH,
    STRING,
    SUBCOMMAND,
    TEXT_DISPLAY,
    TEXT_INPUT,
    USER_SELECT,
    Json,
    Reply,
    Who,
)

_LONGEST_STRING = 6000


class ClientRejectsError(Exception):
    """The client would stop this, and the bot would hear nothing."""


def command_data(
    commands: list[Json],
    name: str,
    boxes: Mapping[str, str],
    who: Who,
    focused: str | None = None,
    attachment: Json | None = None,
) -> Json:
    """A command as it is sent, or as it stands while the `focused` box is being typed in."""
    path, specs = [], commands
    for word in name.split():
        path.append(named(specs, word))
        specs = path[-1].get("options", [])
    root = path[0]
    if context(who) not in root.get("contexts", [0, 1]) or who.user_install not in root.get("integration_types", [0]):
        raise ClientRejectsError(f"/{name} is not offered here")
    if any(spec["type"] == SUBCOMMAND for spec in specs):
        raise ClientRejectsError(f"/{name} needs a subcommand")
    options = [_box(named(specs, box), text, focused=box == focused) for box, text in boxes.items()]
    with_lists = [option["value"] for option in options if not named(specs, option["name"]).get("autocomplete")]
    resolved = _users(re.findall(r"<@!?([0-9]+)>", " ".join(with_lists)), who)
    if attachment:
        if not (takers := [spec["name"] for spec in specs if spec["type"] == ATTACHMENT]):
            raise ClientRejectsError(f"/{name} takes no file")
        options.append({"name": takers[0], "type": ATTACHMENT, "value": attachment["id"]})
        resolved["attachments"] = {attachment["id"]: attachment}
    given = {option["name"] for option in options}
    if not focused and (missing := [s["name"] for s in specs if s.get("required") and s["name"] not in given]):
        raise ClientRejectsError(f"missing options {missing}")
    for subcommand in path[1:]:
        options = [{"name": subcommand["name"], "type": SUBCOMMAND, "options": options}]
    return {"id": root["id"], "name": root["name"], "type": SLASH, "options": options, "resolved": resolved}


def message_command_data(commands: list[Json], message: Json) -> Json:
    """The app's entry in a message's menu."""
    [command] = [command for command in commands if command["type"] == ON_A_MESSAGE]
    target = {"target_id": message["id"], "resolved": {"messages": {message["id"]: message}}}
    return {"id": command["id"], "name": command["name"], "type": ON_A_MESSAGE} | target


def form_data(form: Reply, given: Mapping[str, str | Sequence[str]]) -> Json:
    """A field that is not given stays as the form had it. A user is given by id."""
    if unknown := given.keys() - form.components.keys():
        raise ClientRejectsError(f"the form has no {unknown}, only {list(form.components)}")
    sent, picked_users = [], []
    for label in form.payload["components"]:
        if label["type"] == TEXT_DISPLAY:
            sent.append({"type": TEXT_DISPLAY})
            continue
        part = label["component"]
        field = {"type": part["type"], "custom_id": part["custom_id"]} | _filled_in(part, given.get(part["custom_id"]))
        sent.append({"type": LABEL, "component": field})
        if part["type"] == USER_SELECT:
            picked_users += field["values"]
    return {"custom_id": form.payload["custom_id"], "components": sent, "resolved": _users(picked_users, form.who)}


def _filled_in(part: Json, given: str | Sequence[str] | None) -> Json:
    required = part.get("required", True)
    if part["type"] == TEXT_INPUT:
        text = part.get("value", "") if given is None else given
        if not required <= len(text) <= part.get("max_length", 4000):
            raise ClientRejectsError(f"{part['custom_id']} is empty or too long")
        return {"value": text}
    if given is None:
        given = [option["value"] for option in part.get("options", []) if option.get("default")]
        given += [str(default["id"]) for default in part.get("default_values", [])]
    values = [given] if isinstance(given, str) else list(given)
    if values or required:
        values = _picked(part, values)
    if part["type"] == RADIO_GROUP:
        return {"value": values[0] if values else None}
    return {"values": values}


def click_data(reply: Reply, custom_id: str, values: Sequence[str], who: Who) -> Json:
    part = reply.components.get(custom_id)
    if not part or part.get("disabled") or (reply.private and who.user != reply.who.user):
        raise ClientRejectsError(f"{custom_id!r} is missing, disabled or hidden from this user")
    data = {"custom_id": custom_id, "component_type": part["type"]}
    if "options" not in part:
        return data
    return data | {"values": _picked(part, values)}


def control_named(reply: Reply, name: str) -> str:
    """The custom id of the button or menu with that label, prompt or action."""
    for custom_id, part in reply.components.items():
        if name in (part.get("label"), part.get("placeholder"), custom_id.partition(":")[2]):
            return custom_id
    raise ClientRejectsError(f"no {name!r} among {reply.buttons} or {list(reply.components)}")


def context(who: Who) -> int:
    """A server, the bot's own DM, or another DM."""
    return 0 if who.guild else 1 + who.user_install


def named(specs: list[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise ClientRejectsError(f"no command or option {name!r}")


def user(user_id: int) -> Json:
    name = f"user{user_id}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": user_id == APP}


def member(user_id: int) -> Json:
    """Without its `user`, as in `resolved`."""
    return {"nick": f"Nick{user_id}", "roles": [], "flags": 0}


def _users(ids: Sequence[str], who: Who) -> Json:
    """As `resolved` has them."""
    members = {key: member(int(key)) for key in ids if who.guild}
    return {"users": {key: user(int(key)) for key in ids}, "members": members} if ids else {}


def _picked(control: Json, values: Sequence[str]) -> list[str]:
    """Each is an option's value or its label, or a user's id."""
    options = control.get("options", [])
    most = control.get("max_values") or (len(options) if control["type"] == CHECKBOXES else 1)
    if not control.get("min_values", 1) <= len(values) <= most:
        raise ClientRejectsError(f"{control['custom_id']} does not take {len(values)} choices")
    if control["type"] == USER_SELECT:
        return list(values)
    offered = {option[key]: option["value"] for key in ("label", "value") for option in options}
    if set(values) - set(offered):
        raise ClientRejectsError(f"{values!r} cannot be picked from {list(offered)}")
    return [offered[value] for value in values]


def _box(spec: Json, text: str, *, focused: bool) -> Json:
    if spec["type"] != STRING or spec.get("choices"):
        raise ClientRejectsError(f"{spec['name']} does not take free text")
    box = {"name": spec["name"], "type": STRING}
    if focused:
        if not spec.get("autocomplete"):
            raise ClientRejectsError(f"{spec['name']} has no autocomplete")
        return box | {"value": text, "focused": True}
    if not 0 < len(text := text.strip()) <= spec.get("max_length", _LONGEST_STRING):
        raise ClientRejectsError(f"{spec['name']} is empty or too long")
    if not spec.get("autocomplete"):  # or the @ and # lists never open, and these stay as they were typed
        text = re.sub(r"@Nick([0-9]+)", r"<@\1>", text)
        text = re.sub(r"#channel([0-9]+)", r"<#\1>", text)
    return box | {"value": text}
