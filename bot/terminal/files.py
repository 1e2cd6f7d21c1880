"""The terminal's stand-ins for attachments: a path in the line, and a reply's file saved beside it."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.app import COMMANDS
from bot.core.context import Attachment
from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import File
from bot.reading.upload import Upload
from scoring import ScoringError

_QUOTED = re.compile(r""""([^"]+)"|'([^']+)'""")
_NEXT_OPTION = re.compile(r"\s+[a-z_]{2,}:|\s*$", re.IGNORECASE)


def split_file(line: str) -> tuple[str, Attachment | None]:
    """The line without the path that it gives to a command's file option, and that file."""
    try:
        request, text = COMMANDS.find(line)
    except ScoringError:
        return line, None
    options = COMMANDS.listed(request.NAME.split()[0])[request.NAME].options
    name = next((name for name, kind in options.items() if isinstance(kind, Upload)), None)
    if name is None:
        return line, None
    label = re.search(rf"(?<!\S){name}\s?[:：]\s*", text, re.IGNORECASE) or re.match(r"\s*", text)
    assert label
    path, rest = _leading_path(text[label.end() :])
    if not path:
        return line, None
    return f"{line.removesuffix(text)} {text[: label.start()]} {rest}", _attached(path)


def save(file: File) -> Path:
    """In the working folder, and never over another file."""
    wanted = Path(file.name)
    for number in count(1):
        path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
        with suppress(FileExistsError), path.open("xb") as opened:
            opened.write(file.content)
            break
    return path


def _leading_path(text: str) -> tuple[str, str]:
    """A path may hold spaces, so unless it is quoted it is the most words that name a file."""
    if quoted := _QUOTED.match(text):
        return quoted[1] or quoted[2], text[quoted.end() :]
    for word in reversed(list(re.finditer(r"\S+", text))):
        typed = text[: word.end()]
        for path in (typed, typed.replace("\\ ", " ")):  # as a file dragged into a terminal is written
            if _file_at(path):
                return path, text[word.end() :]
    end = _NEXT_OPTION.search(f" {text}")
    assert end
    return text[: end.start()].strip(), text[end.start() :]


def _file_at(path: str) -> Path | None:
    with suppress(OSError, RuntimeError):
        if (file := Path(path).expanduser()).is_file():
            return file
    return None


def _attached(path: str) -> Attachment:
    file = _file_at(path)

    async def read() -> bytes:
        with suppress(OSError):
            if file:
                return file.read_bytes()
        raise RefusalError(CommonCause.NO_SUCH_FILE, place=path)

    return Attachment(Path(path).name, file.stat().st_size if file else 0, read)
