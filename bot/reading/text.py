"""A whole line: its limits, its ordinary form, and how Discord's option boxes become one."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from opencc import OpenCC

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.pastes import japanese_tiles
from scoring.spelling import plain_text

MAX_LENGTH = 1000
#: In an autocomplete label, what follows this mark is the answer, and is not read back.
ANSWER_MARK = "⇒"

_ANSWER = re.compile(rf"{ANSWER_MARK}.*")
# The same for the label that says a lookup in words: `3 han 40 fu, dealer tsumo: 2,600 all`.
_SPOKEN_ANSWER = re.compile(r"([0-9] han[ ,0-9a-z]{0,40}?, (?:non-)?dealer)\s+(tsumo|ron): ?[0-9][0-9,/]{2,}(?: all)?")
_SPACES = re.compile(r"[^\S\n]+")

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_WITHOUT_LENGTH_MARKS = str.maketrans("āīūēōâîûêô", "aiueoaiueo")
# Different characters that players write for each other, in simplified form: 食胡 is 食糊, and 出冲 is 出铳.
_STAND_INS = str.maketrans("胡幺冲枪枱砲俾着飜", "糊么铳抢台炮畀著翻")


def normalise(line: str, most: int = MAX_LENGTH) -> str:
    """Lower case, in ordinary forms. A line break only parts one option's text from the next."""
    if len(line) > most or len(line := plain_text(japanese_tiles(line))) > most:
        raise RefusalError(ReadingCause.TOO_LONG, most=most)
    line = _ANSWER.sub("", _SPACES.sub(" ", line.lower().replace("`", " ")))
    return _SPOKEN_ANSWER.sub(r"\1 \2", line).strip()


def one_script(text: str) -> str:
    """Makes traditional, simplified and Japanese characters alike, and both kinds of kana. The length is kept.

    The result is for comparing, and is never shown.
    """
    return text if text.isascii() else "".join(map(_one_form, text))


@lru_cache(maxsize=8192)
def _one_form(character: str) -> str:
    """One character at a time, so that its form never depends on its neighbours."""
    if not character.isalpha():
        return character
    for converter in _converters():
        character = converter.convert(character)
    return character.translate(_STAND_INS).translate(_KATAKANA_TO_HIRAGANA).translate(_WITHOUT_LENGTH_MARKS)


@cache
def _converters() -> list[OpenCC]:
    """Simplifying comes first as well as last, or 餅 would be taken for the Japanese form of the rare 餠."""
    to_simplified = OpenCC("t2s")
    return [to_simplified, OpenCC("jp2t"), to_simplified]


def joined(command: str, first: str, options: Mapping[str, str]) -> str:
    """The line that a command's option boxes amount to. `first` is the box that takes unlabelled text."""
    rest = (f"{name}:{text}" for name, text in options.items() if name != first and text.strip())
    return "\n".join([f"/{command} {options.get(first, '')}", *rest])
