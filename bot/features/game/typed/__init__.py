"""Reads the words of a typed entry into values. Nothing else in /game looks at free words.

Each reader takes the text as it was typed, and the `Table`. It raises `RefusalError` for what it does not understand.
The error's `fixes` are the text as it may have been meant, and the caller offers those that work.
"""

from bot.features.game.typed.readers import (
    read_abort,
    read_chasers,
    read_chombo,
    read_draw,
    read_hand,
    read_win,
    write_name,
    write_win,
)

__all__ = ["read_abort", "read_chasers", "read_chombo", "read_draw", "read_hand", "read_win", "write_name", "write_win"]
