"""What Discord's client lets a person send, and the data that it sends for them."""

from collections.abc import Mapping, Sequence

from tests.support.model import Json, Reply, Who

SUBCOMMAND, _STRING, _LONGEST_STRING = 1, 3, 6000


class ClientRejectsError(Exception):
    """The client would stop this, and the bot would hear nothing."""


def command_data(
    commands: list[Json], name: str, boxes: Mapping[str, str], who: Who, focused: str | None = None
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
    if not focused and (missing := [s["name"] for s in specs if s.get("required") and s["name"] not in boxes]):
        raise ClientRejectsError(f"missing options {missing}")
    options = [_box(named(specs, box), text, focused=box == focused) for box, text in boxes.items()]
    for subcommand in path[1:]:
        options = [{"name": subcommand["name"], "type": SUBCOMMAND, "options": options}]
    return {"id": root["id"], "name": root["name"], "type": 1, "options": options}


def click_data(reply: Reply, custom_id: str, values: Sequence[str], who: Who) -> Json:
    part = reply.components.get(custom_id)
    if not part or part.get("disabled") or (reply.private and who.user != reply.who.user):
        raise ClientRejectsError(f"{custom_id!r} is missing, disabled or hidden from this user")
    data = {"custom_id": custom_id, "component_type": part["type"]}
    if "options" not in part:
        return data
    offered = {option["value"] for option in part["options"]}
    if not part.get("min_values", 1) <= len(values) <= part.get("max_values", 1) or not offered.issuperset(values):
        raise ClientRejectsError(f"{values!r} cannot be picked")
    return data | {"values": list(values)}


def context(who: Who) -> int:
    """A server, the bot's own DM, or another DM."""
    return 0 if who.guild else 1 + who.user_install


def named(specs: list[Json], name: str) -> Json:
    for spec in specs:
        if spec["name"] == name:
            return spec
    raise ClientRejectsError(f"no command or option {name!r}")


def _box(spec: Json, text: str, *, focused: bool) -> Json:
    if spec["type"] != _STRING or spec.get("choices"):
        raise ClientRejectsError(f"{spec['name']} does not take free text")
    box = {"name": spec["name"], "type": _STRING}
    if focused:
        if not spec.get("autocomplete"):
            raise ClientRejectsError(f"{spec['name']} has no autocomplete")
        return box | {"value": text, "focused": True}
    if not 0 < len(text := text.strip()) <= spec.get("max_length", _LONGEST_STRING):
        raise ClientRejectsError(f"{spec['name']} is empty or too long")
    return box | {"value": text}
