"""Reads, checks and rewrites a language's `.po` files."""

import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message, pofile

from bot.core.variants import GAMES
from bot.locales import LOCALES, Domain, Language
from tools.translation.extract import ROOT

TRANSLATED: list[Language] = [language for language in LOCALES if language != "en"]

_COMMAND_LINE = re.compile(r"`(/[a-z-]+)")


def path_of(language: Language, domain: Domain) -> Path:
    return ROOT / "bot" / "locales" / language / f"{domain}.po"


def read(language: Language, domain: Domain) -> Catalog:
    path = path_of(language, domain)
    if not path.exists():
        return Catalog(locale=LOCALES[language], fuzzy=False)
    with path.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def updated(language: Language, domain: Domain, template: Catalog) -> Catalog:
    """With the template's messages and no others. One whose English has changed starts empty."""
    known, catalogue = read(language, domain), Catalog(locale=LOCALES[language], fuzzy=False)
    for message in filter(_is_a_message, template):
        old = known.get(message.id, message.context)
        catalogue.add(message.id, old.string if old else None, message.locations, context=message.context).flags.clear()
        for variant in _variants(known, message):
            catalogue.add(message.id, variant.string, message.locations, context=variant.context).flags.clear()
    return catalogue


def write(language: Language, domain: Domain, catalogue: Catalog) -> None:
    path = path_of(language, domain)
    path.parent.mkdir(exist_ok=True)
    catalogue.header_comment = "# Model-written. docs/languages.md says how to correct it."
    catalogue.project, catalogue.version = "Mahjong Referee", ""
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    catalogue.creation_date = catalogue.revision_date = read(
        language, domain
    ).creation_date  # so a rerun changes nothing
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    for message in filter(_is_a_message, catalogue):
        is_a_variant = message.context in GAMES and template.get(message.id) is not None
        if template.get(message.id, message.context) is None and not is_a_variant:
            yield f"stale: {message.id!r}"
    for message in filter(_is_a_message, template):
        translated = catalogue.get(message.id, message.context)
        if translated is None or translated.fuzzy or not all(_forms(translated.string)):
            yield f"missing: {message.id!r}"
            continue
        forms = [form for one in (translated, *_variants(catalogue, message)) for form in _forms(one.string)]
        if any(_kept(form) != _kept(_forms(message.id)[-1]) for form in forms):
            yield f"placeholders, commands or marks differ: {message.id!r}"


def _variants(catalogue: Catalog, message: Message) -> list[Message]:
    """Its translations in one game's own terms."""
    found = (catalogue.get(message.id, game) for game in GAMES if not message.context)
    return [variant for variant in found if variant]


def _is_a_message(message: Message) -> bool:
    return bool(message.id)  # the header has an empty id


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _kept(text: str) -> tuple[object, ...]:
    """What a translation must share with its English."""
    gaps = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    return gaps, set(_COMMAND_LINE.findall(text)), text.count("`") % 2, text.count("**") % 2
