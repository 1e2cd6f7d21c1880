"""A small program that turns an .xlsx or .ods file into lines of JSON: each tab's name, and then its rows.

It runs in a process of its own, because a workbook of a few hundred bytes, with one cell in the far corner, makes
the library ask for more memory than the host has. It imports nothing from the project, so that it starts quickly.
"""

import json
import sys
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

UNREADABLE = 3  # the exit status; any other failure means that a limit was reached
_TOO_LARGE = 4
_MOST_MEMORY = 100 * 2**20
_MOST_CPU_SECONDS = 10
_MOST_OUTPUT = 16_000_000  # characters; many cells can share one long text


def main() -> int:
    _limit_resources()
    written = 0
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
        for tab in workbook.sheets_metadata:
            if tab.typ != SheetTypeEnum.WorkSheet:
                continue
            print(json.dumps(tab.name))
            for row in workbook.get_sheet_by_name(tab.name).to_python(skip_empty_area=False):
                written += sys.stdout.write(json.dumps([_text(cell) for cell in row]) + "\n")
                if written > _MOST_OUTPUT:
                    return _TOO_LARGE
    except CalamineError as error:
        return _TOO_LARGE if "limit" in str(error) else UNREADABLE
    return 0


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.5f}".removesuffix(".00000")  # never three decimals, which would pass for a group of thousands
    return str(cell)


def _limit_resources() -> None:
    """Linux ends the process, or refuses it memory, at these limits. Other systems do not enforce them all."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (_MOST_CPU_SECONDS, _MOST_CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash must not write the file to disk


if __name__ == "__main__":
    sys.exit(main())
