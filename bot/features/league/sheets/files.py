"""A file's bytes as tabs of rows of text. A CSV file is one tab."""

import codecs
import csv
import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import charset_normalizer
import clevercsv

from bot.core.refusal import RefusalError
from bot.features.league.causes import LeagueCause
from bot.features.league.questions import Choice, QuestionError
from bot.features.league.sheets import limits, workbook

_ZIP_SIGNATURE = b"PK\x03\x04"
_UNICODE = ["utf_8", "utf_16"]
_USUAL_ENCODINGS = {"shift_jis": "日本語", "big5": "繁體中文", "gbk": "简体中文", "cp1252": "Windows, Western"}
#: What Excel saves under these names has more characters than the standard, such as 髙 and 﨑.
_AS_EXCEL_SAVES = {"shift_jis": "cp932", "big5": "cp950", "gbk": "gb18030", "gb2312": "gb18030"}
_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE_LENGTH = 4000
_MOST_SECONDS = 30  # by the clock, for systems that do not limit processor time


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Tab(NamedTuple):
    name: str
    rows: list[Row]  # those that are not empty


def tabs_in(content: bytes, encoding: str = "") -> list[Tab]:
    lines = _workbook_lines(content) if content.startswith(_ZIP_SIGNATURE) else _csv_lines(content, encoding)
    return _within_limits(lines)


def _within_limits(lines: Iterable[str | list[str]]) -> list[Tab]:
    """A line is the name of the tab that follows, or a row."""
    tabs: list[Tab] = []
    number = rows_read = cells_read = 0
    for line in lines:
        if isinstance(line, str):
            tabs.append(Tab(line, []))
            number = 0
            continue
        number += 1
        while line and not line[-1].strip():
            line.pop()
        if len(line) > limits.MOST_COLUMNS:
            raise RefusalError(LeagueCause.TOO_MANY_COLUMNS, most=limits.MOST_COLUMNS)
        if line:
            tabs[-1].rows.append(Row(number, [cell[: limits.LONGEST_CELL].strip() for cell in line]))
            rows_read += 1
            cells_read += len(line)
        if rows_read > limits.MOST_ROWS or cells_read > limits.MOST_CELLS:
            raise RefusalError(LeagueCause.TOO_MANY_CELLS)
    return tabs


def _csv_lines(content: bytes, encoding: str) -> Iterator[str | list[str]]:
    text = io.TextIOWrapper(io.BytesIO(content), _encoding_of(content, encoding), newline="")
    sample = text.read(_SAMPLE_LENGTH)
    text.seek(0)
    yield ""
    try:
        dialect = clevercsv.Detector().detect(sample, delimiters=_SEPARATORS)
        separator = dialect.delimiter if dialect and dialect.delimiter else ","
        yield from csv.reader(_checked_lines(text), delimiter=separator, skipinitialspace=True)
    except (csv.Error, clevercsv.Error):
        raise RefusalError(LeagueCause.NOT_A_SHEET) from None


def _checked_lines(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if "\0" in line:
            raise RefusalError(LeagueCause.NOT_A_SHEET)
        if len(line) > limits.MOST_COLUMNS * limits.LONGEST_CELL:  # refused before it is split into cells
            raise RefusalError(LeagueCause.TOO_MANY_COLUMNS, most=limits.MOST_COLUMNS)
        yield line.removeprefix("\ufeff")


def _encoding_of(content: bytes, encoding: str) -> str:
    """Only Unicode shows what it is. The older encodings pass for each other, so they have to be named."""
    allowed = [_codec_named(encoding)] if encoding else _UNICODE
    found = charset_normalizer.from_bytes(content, cp_isolation=allowed, threshold=1).best()
    if found is not None:
        return found.encoding
    if b"\0" in content:
        raise RefusalError(LeagueCause.NOT_A_SHEET)
    choices = [Choice(script, {"encoding": name}) for name, script in _USUAL_ENCODINGS.items() if name != encoding]
    if encoding:
        raise QuestionError(LeagueCause.WRONG_ENCODING, choices, place=encoding)
    raise QuestionError(LeagueCause.WHICH_ENCODING, choices)


def _codec_named(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name.removesuffix("-sig")
    except (LookupError, ValueError):
        raise RefusalError(LeagueCause.UNKNOWN_ENCODING, place=encoding) from None
    return _AS_EXCEL_SAVES.get(name, name)


def _workbook_lines(content: bytes) -> Iterator[str | list[str]]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise RefusalError(LeagueCause.NOT_A_SHEET) from None
    if unpacked > limits.MOST_UNPACKED_BYTES:
        raise RefusalError(LeagueCause.WORKBOOK_TOO_BIG)
    program = [sys.executable, "-P", workbook.__file__]
    try:
        finished = subprocess.run(program, input=content, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise RefusalError(LeagueCause.WORKBOOK_TOO_BIG) from None
    if finished.returncode == workbook.UNREADABLE:
        raise RefusalError(LeagueCause.NOT_A_SHEET)
    if finished.returncode:
        raise RefusalError(LeagueCause.WORKBOOK_TOO_BIG)
    return (json.loads(line) for line in io.BytesIO(finished.stdout))
