"""Discord's documented limits. Each function yields the ones that are broken."""

import base64
import json
import re
from collections.abc import Container, Iterator, Mapping, Sized

from tests.support.model import (
    BUTTON,
    CHECKBOXES,
    LABEL,
    ON_A_MESSAGE,
    RADIO_GROUP,
    ROW,
    SELECT,
    TEXT_DISPLAY,
    TEXT_INPUT,
    USER_SELECT,
    Json,
    walk,
)

MAX_FILE = 10 << 20
RESPONSE_SECONDS = 3.0
#: The fewest and the most options that each kind of control holds.
_OPTIONS = {SELECT: (1, 25), RADIO_GROUP: (2, 10), CHECKBOXES: (1, 10)}
_MARKUP = re.compile(r"<:\w+:[0-9]+>|</[-\w ]+:[0-9]+>")  # an emoji, or a command's mention


def message_faults(message: Json, files: Mapping[str, bytes]) -> Iterator[str]:
    embeds = message.get("embeds") or []
    if not (message.get("content") or embeds or message.get("components") or files):
        yield "empty message"
    yield from _size("content", message.get("content"), 2000)
    yield from _embed_faults(embeds)
    yield from _component_faults(message)
    yield from _size("files", files, 10)
    yield from (f"{name} is too large" for name, data in files.items() if len(data) > MAX_FILE)
    for attachment in message.get("attachments") or []:
        yield from _size("alt text", attachment.get("description"), 1024)
    for name in re.findall(r'"attachment://([^"]+)"', json.dumps(embeds, ensure_ascii=False)):
        if name not in files:
            yield f"attachment://{name} was not uploaded"


def form_faults(form: Json) -> Iterator[str]:
    yield from _size("form title", form.get("title"), 45, 1)
    yield from _size("form custom_id", form.get("custom_id"), 100, 1)
    yield from _size("form fields", form.get("components"), 5, 1)
    for label in form.get("components", []):
        if label["type"] == TEXT_DISPLAY:
            yield from _size("form text", label.get("content"), 4000, 1)
            continue
        if label["type"] != LABEL:
            yield "a form's field has no label"
            continue
        yield from _size("field label", label.get("label"), 45, 1)
        yield from _size("field description", label.get("description"), 100)
        part = label["component"]
        yield from _markup_shown_raw(label["label"], label.get("description"))
        if part.get("disabled"):
            yield "a form's field is disabled"
        if part["type"] == TEXT_INPUT:
            yield from _size("field text", part.get("value"), part.get("max_length", 4000))
        elif part.get("required", True) and part.get("min_values") == 0:
            yield "a required choice may be left empty"
        elif part["type"] in (SELECT, USER_SELECT) and not part.get("required", True) and part.get("min_values") != 0:
            yield "an optional select cannot be cleared on a phone"
    yield from _component_faults(
        {"components": [label["component"] for label in form["components"] if "component" in label]}
    )


def choice_faults(choices: list[Json]) -> Iterator[str]:
    yield from _size("choices", choices, 25)
    for choice in choices:
        yield from _size("choice name", choice["name"], 100, 1)
        yield from _markup_shown_raw(choice["name"])
        yield from _size("choice value", str(choice["value"]), 100)


def emoji_faults(emoji: Json, taken: Container[str]) -> Iterator[str]:
    if not re.fullmatch(r"[A-Za-z0-9_]{2,32}", emoji["name"]) or emoji["name"] in taken:
        yield f"bad or repeated emoji name {emoji['name']!r}"
    yield from _size("emoji image", base64.b64decode(emoji["image"].partition(",")[2]), 256 << 10, 1)


def manifest_faults(commands: list[Json]) -> Iterator[str]:
    yield from _size("commands", commands, 100)
    for command in commands:
        if command.get("type") == ON_A_MESSAGE:
            yield from _size("message command's name", command["name"], 32, 1)
            if command.get("description") or command.get("options"):
                yield "a message command has a description or options"
            continue
        for node in [command, *walk(command, "options")]:
            name = node["name"]
            if not re.fullmatch(r"[-'\w]{1,32}", name) or name != name.lower():
                yield f"bad name {name!r}"
            for description in _in_each_language(node, "description"):
                yield from _size(f"description of {name}", description, 100, 1)
            yield from _size(f"options of {name}", node.get("options"), 25)
            yield from choice_faults(node.get("choices", []))
            required = [bool(option.get("required")) for option in node.get("options", [])]
            if required != sorted(required, reverse=True):
                yield f"{name}: a required option after an optional one"
            if node.get("choices") and node.get("autocomplete"):
                yield f"{name}: both choices and autocomplete"
        nodes = [command, *walk(command, "options", "choices")]
        keys = ("name", "description", "value")
        text = "".join(max(_in_each_language(node, key), key=len) for node in nodes for key in keys)
        yield from _size(f"all text of /{command['name']}", text, 8000)


def _in_each_language(node: Json, key: str) -> list[str]:
    return [str(node.get(key, "")), *(node.get(f"{key}_localizations") or {}).values()]


def _embed_faults(embeds: list[Json]) -> Iterator[str]:
    yield from _size("embeds", embeds, 10)
    texts: list[tuple[str, str, int]] = []
    for embed in embeds:
        yield from _markup_shown_raw(embed.get("footer", {}).get("text"))
        yield from _size("embed fields", embed.get("fields"), 25)
        texts += [
            ("title", embed.get("title", ""), 256),
            ("description", embed.get("description", ""), 4096),
            ("footer", embed.get("footer", {}).get("text", ""), 2048),
            ("author", embed.get("author", {}).get("name", ""), 256),
        ]
        for part in embed.get("fields", []):
            texts += [("field name", part["name"], 256), ("field value", part["value"], 1024)]
    for what, text, most in texts:
        yield from _size(f"embed {what}", text.strip(), most)
    yield from _size("all embed text", "".join(text.strip() for _, text, _ in texts), 6000)


def _component_faults(message: Json) -> Iterator[str]:
    yield from _size("rows", message.get("components"), 5)
    parts = list(walk(message, "components"))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(ids) != len(set(ids)):
        yield "duplicate custom_id"
    for part in parts:
        if part["type"] == ROW:
            only_buttons = all(child["type"] == BUTTON for child in part["components"])
            yield from _size("row", part["components"], 5 if only_buttons else 1, 1)
            continue
        yield from _size("custom_id", part.get("custom_id"), 100, 1)
        yield from _size("label", part.get("label"), 80, part["type"] == BUTTON and "emoji" not in part)
        yield from _size("placeholder", part.get("placeholder"), 150)
        yield from _markup_shown_raw(part.get("label"), part.get("placeholder"))
        if part["type"] in _OPTIONS:
            yield from _option_faults(part)


def _option_faults(control: Json) -> Iterator[str]:
    options, (fewest, most) = control.get("options", []), _OPTIONS[control["type"]]
    yield from _size("options", options, most, fewest)
    most_chosen = control.get("max_values") or (len(options) if control["type"] == CHECKBOXES else 1)
    if not control.get("min_values", 1) <= most_chosen <= len(options):
        yield "a control asks for more choices than it has"
    if sum(bool(option.get("default")) for option in options) > most_chosen:
        yield "too many choices start chosen"
    if len({option["value"] for option in options}) != len(options):
        yield "duplicate option value"
    for option in options:
        yield from _markup_shown_raw(option.get("label"), option.get("description"))
        for key in ("label", "value", "description"):
            yield from _size(f"option {key}", option.get(key), 100, key != "description")


def _markup_shown_raw(*plain_texts: str | None) -> Iterator[str]:
    for text in plain_texts:
        if _MARKUP.search(text or ""):
            yield f"an emoji or a command would show as its code in {text!r}"


def _size(what: str, value: Sized | None, most: int, least: int = 0) -> Iterator[str]:
    if not least <= (size := len(value or "")) <= most:
        yield f"{what}: length {size} is outside {least}..{most}"
