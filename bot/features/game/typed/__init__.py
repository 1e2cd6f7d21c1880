"""Reads the words of a typed entry into values, with the reader that lookups use.

Each function takes the text as it was typed, and the `Table`. It raises `RefusalError` for what it does not understand.
The error's `fixes` are the text as it may have been meant, and the caller offers those that work.
"""

from bot.features.game.typed.naming import write_name
from bot.features.game.typed.others import read_abort, read_chasers, read_chombo, read_draw
from bot.features.game.typed.wins import read_hand, read_win, write_win

__all__ = ["read_abort", "read_chasers", "read_chombo", "read_draw", "read_hand", "read_win", "write_name", "write_win"]
