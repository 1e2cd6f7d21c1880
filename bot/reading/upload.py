"""An option that takes a file: an attachment in Discord, and a path in the terminal."""

from bot.reading.option import Option


class Upload(Option):
    """It is no part of the line. The command finds the file in `Context.attachment`."""
