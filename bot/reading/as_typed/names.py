"""Players' names as they are listed: in seat order, beside their scores, or two at a time."""

import re

from bot.core.refusal import RefusalError
from bot.reading.as_typed.causes import NamesCause
from scoring.spelling import half_width

MENTION = re.compile(r"<@!?([0-9]{1,19})>")
_QUOTED = r'["“”「«][^"“”」»\n]*["“”」»]'
_TOKEN = re.compile(rf"{_QUOTED}|{MENTION.pattern}|(?:(?!<@)[^\s,;、，；])+")
_COMMA = re.compile(r"[,;、，；\n]")
_ANDS = ("and", "&", "と", "和", "同")
_LAST_AND = re.compile(rf"(?:^|\s+)(?:{'|'.join(_ANDS)})\s+")
_NUMBER = r"[-+−–▲]?[0-9]+(?:[,.][0-9]+)*k?"
_NAME_AND_SCORE = re.compile(
    rf"[\s,;、]*(?P<name>{_QUOTED}|.+?)(?:[\s:=,、]+|(?=[-+−–▲])|(?<![0-9a-zA-Z_+−–▲,.-]))(?P<score>{_NUMBER})点?"
    rf"(?=$|[\s,;、])(?!\s+{_NUMBER}(?:$|[\s,;、]))"
)
_WINDS = {
    word: seat
    for seat, words in enumerate(
        ("東家 东家 東位 起家 east e 東 东", "南家 南位 south s 南", "西家 西位 west w 西", "北家 北位 north n 北")
    )
    for word in words.split()
}
_WIND_LABEL = re.compile(rf"(?<![^\s,;、，])({'|'.join(_WINDS)}) ?[:：]", re.IGNORECASE)
_BARE_WIND = re.compile(rf"(?<![^\s,;、，])({'|'.join(_WINDS)})(?:(?<=[家位])|[\s=]+)(?=[^\s,;、，])", re.IGNORECASE)
_PLACE = re.compile(
    r"(?<![^\s,;、，])(?:#(?=[1-4]\s+[^\s#]))?([1-4])(?:[.):]|st|nd|rd|th|[位着]|(?=\s))[.:]?\s*(?=[^\s0-9,;、+−-])"
)


def words_in(text: str) -> list[str]:
    """A mention, or anything in quotes, is one word."""
    return [token[0] for token in _TOKEN.finditer(text)]


def unquoted(name: str) -> str:
    return name[1:-1] if re.fullmatch(_QUOTED, name) else name


def typed_names(text: str, expected: int) -> list[str]:
    """Spaces part names, unless commas, with an `and` before the last, part at least as many as are expected."""
    *earlier, last = [part.strip() for part in _COMMA.split(text) if part.strip()] or [""]
    parts = [*earlier, *filter(None, _LAST_AND.split(last, maxsplit=1))]
    if len(parts) >= expected and not re.search(_QUOTED, text) and all(len(MENTION.findall(p)) < 2 for p in parts):
        return parts
    return [word for word in words_in(text) if word not in _ANDS]


def seat_order(text: str) -> list[str]:
    """Names from East, or each after its wind: `East: Ann South: Bo`."""
    return _by_wind(text) or _by_place(text) or typed_names(text, 3)


def _by_wind(text: str) -> list[str]:
    """Without colons the winds may be names, unless there are enough of them, each with a name after it."""
    is_labelled = _WIND_LABEL.search(text)
    before, *parts = (_WIND_LABEL if is_labelled else _BARE_WIND).split(text)
    seats = {_WINDS[wind.lower()]: name.strip(" ,;、，\n") for wind, name in zip(parts[::2], parts[1::2], strict=True)}
    if not is_labelled and (len(parts) < 6 or not all(seats.values())):
        return []
    if before.strip() or sorted(seats) != list(range(len(parts) // 2)):
        raise RefusalError(NamesCause.EACH_WIND_ONCE)
    return [name for _, name in sorted(seats.items())]


def _by_place(text: str) -> list[str]:
    """What follows each number of `1. Ann 2. Bo 3. Cy`."""
    marks: list[re.Match[str]] = []
    for mark in _PLACE.finditer(half_width(text)):
        is_like_the_first = not marks or mark[0].strip().isdecimal() == marks[0][0].strip().isdecimal()
        if int(mark[1]) == len(marks) + 1 and is_like_the_first:
            marks.append(mark)
    if len(marks) < 3 or text[: marks[0].start()].strip():
        return []
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    return [text[mark.end() : end].strip(" ,;、，\n") for mark, end in zip(marks, ends, strict=True)]


def names_and_scores(text: str) -> list[tuple[str, str]]:
    """Each may be headed by its wind or its place."""
    text = ", ".join(_by_wind(text) or _by_place(text)) or text
    if not text:
        raise RefusalError(NamesCause.SCORES_NEEDED)
    pairs: list[tuple[str, str]] = []
    at, plain = 0, half_width(text).rstrip(" ,;、")
    while at < len(plain) or not pairs:
        if not (pair := _NAME_AND_SCORE.match(plain, at)):
            raise RefusalError(NamesCause.NAMES_AND_SCORES, place=text[at:])
        name = text[pair.start("name") : pair.end("name")].strip()
        pairs.append((re.sub("^(?:and|&) ", "", name), pair["score"]))
        at = pair.end()
    return pairs


def ways_to_part(text: str) -> list[tuple[str, str]]:
    """Each pair of names that the text could be: `Di Diana`, `Di to Diana`, `Mary Jane MJ`."""
    names = typed_names(text, 2)
    links = [at for at, word in enumerate(names[1:-1], 1) if word in ("to", "as", "into", "with", "→", "->", "=>", "=")]
    if len(links) == 1:
        return [(" ".join(names[: links[0]]), " ".join(names[links[0] + 1 :]))]
    if len(names) > 2 and (_COMMA.search(text) or MENTION.search(text) or re.search(_QUOTED, text)):
        return []
    return [(" ".join(names[:at]), " ".join(names[at:])) for at in range(1, len(names))]
