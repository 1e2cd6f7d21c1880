"""A temporary folder for databases, in memory where there is room."""

import shutil
import tempfile
from pathlib import Path

_MEMORY = Path("/dev/shm")
_ROOM = 2**31


def fast_folder() -> tempfile.TemporaryDirectory[str]:
    """On a disk, SQLite waits at each commit, and PostgreSQL's thousands of files can take a minute to delete."""
    has_room = _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > _ROOM
    return tempfile.TemporaryDirectory(prefix="referee-", dir=_MEMORY if has_room else None)
