"""The health check: the bot keeps a file fresh while every one of its shards is connected."""

import sys
import time
from pathlib import Path

BEAT_SECONDS = 5
_STALE_SECONDS = 4 * BEAT_SECONDS


def record(file: Path | None, *, connected: bool) -> None:
    if file and connected:
        file.touch()
    elif file:
        file.unlink(missing_ok=True)


def check(file: Path | None) -> int:
    """The exit status of `mahjong-referee health`."""
    if file is None:
        sys.exit("Set HEALTH_FILE, for the bot and for this check.")
    try:
        if time.time() - file.stat().st_mtime < _STALE_SECONDS:
            return 0
    except FileNotFoundError:
        pass
    sys.exit("The bot is not connected to Discord.")
