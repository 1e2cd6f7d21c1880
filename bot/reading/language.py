"""Which language to answer in: a line's `language:`, or a locale's name."""

import re

from bot.core.refusal import CommonCause, RefusalError
from bot.locales import Language
from scoring.spelling import half_width, plain_text

_NAMES: dict[Language, str] = {
    "en": "en eng english 英語 英文 英语",
    "ja": "ja jp jpn japanese 日本語 日文 日语 日語",
    "zh-TW": "zh-tw zh-hk zh-mo zh-hant tw traditional cantonese yue 繁體 繁體中文 繁中 正體中文 廣東話 粵語",
    "zh-CN": "zh-cn zh-sg zh-hans cn simplified 简体 简体中文 简中",
}
_BY_NAME = {name: language for language, names in _NAMES.items() for name in names.split()}
_SAID = re.compile(r"(?<![a-z])lang(?:uage)?\s?[:=]\s?([\w-]*)", re.IGNORECASE)


def language_named(name: str) -> Language | None:
    """From a name or a locale: `ja`, `zh_TW.UTF-8`, `en-US`."""
    parts = re.split(r"[-_.@]", plain_text(name).lower())
    return _BY_NAME.get("-".join(parts[:2])) or _BY_NAME.get(parts[0])


def split_language(line: str) -> tuple[Language | None, str]:
    """The language that a line asks for, and the rest of the line."""
    said = _SAID.search(half_width(line))
    if not said:
        return None, line
    language = language_named(said[1])
    if language is None:
        raise RefusalError(CommonCause.UNKNOWN_LANGUAGE, place=said[1], known=tuple(_NAMES))
    return language, f"{line[: said.start()]} {line[said.end() :]}"


def with_language(line: str, language: Language) -> str:
    """A line that is read back keeps its reply's language."""
    return line if language == "en" else f"{line} language:{language}"


def keeping_language(offer: str, asked_for: Language | None) -> str:
    """An offer is sent as if typed, so without the line's own `language:` it would be answered in the house's."""
    return f"{offer} language:{asked_for}" if asked_for and not re.search(r"\blanguage\b", offer) else offer
