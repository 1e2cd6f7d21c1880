"""A picture to tiles. Importing this is cheap: numpy, ONNX Runtime and the nets load at the first picture."""

from bot.features.picture.vision.errors import MAX_BYTES, PictureError
from bot.features.picture.vision.sighting import Sighting

__all__ = ["MAX_BYTES", "PictureError", "Sighting", "read_picture"]


def read_picture(data: bytes) -> Sighting:
    """The hand in a picture file, or `PictureError`. It blocks, and calls from several threads take turns."""
    if len(data) > MAX_BYTES:
        raise PictureError("too_many_bytes")
    from bot.features.picture.vision.reader import read

    return read(data)
