"""The limits on a picture, and why one is refused."""

from typing import Literal

MAX_BYTES = 32 * 2**20

Code = Literal["too_many_bytes", "too_large", "unreadable", "no_hand", "not_installed"]


class PictureError(Exception):
    def __init__(self, code: Code) -> None:
        super().__init__(code)
        self.code = code
