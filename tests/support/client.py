"""What Discord's client lets a person send, and the data that it sends for them."""

import re
from collections.abc import Mapping, Sequence

from tests.support.model import APP, ATTACHMENT, ON_A_MESSAGE, SLASH, STRING, SUBCOMMAND, Json, Reply, Who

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
    resolved = _mentioned(" ".join(with_lists), who)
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
    """A field that is not given stays as the form had it."""
    if unknown := given.keys() - form.components.keys():
        raise ClientRejectsError(f"the form has no {unknown}, only {list(form.components)}")
    fields = []
    for name, part in form.components.items():
        field, required = {"type": part["type"], "custom_id": name}, part.get("required", True)
        if "options" in part:
            values = given.get(name, [option["value"] for option in part["options"] if option.get("default")])
            field["values"] = _picked(part, [values] if isinstance(values, str) else values)
        else:
            field["value"] = given.get(name, part.get("value", ""))
            if not required <= len(field["value"]) <= part.get("max_length", 4000):
                raise ClientRejectsError(f"{name} is empty or too long")
        fields.append({"type": 18, "component": field})
    return {"custom_id": form.payload["custom_id"], "components": fields}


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


def _mentioned(text: str, who: Who) -> Json:
    ids = re.findall(r"<@!?([0-9]+)>", text)
    members = {key: member(int(key)) for key in ids if who.guild}
    return {"users": {key: user(int(key)) for key in ids}, "members": members} if ids else {}


def _picked(select: Json, values: Sequence[str]) -> list[str]:
    """Each is an option's value or its label."""
    offered = {option[key]: option["value"] for key in ("label", "value") for option in select["options"]}
    if not select.get("min_values", 1) <= len(values) <= select.get("max_values", 1) or set(values) - set(offered):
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
