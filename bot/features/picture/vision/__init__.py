"""From a picture file to what it shows. The work is done in other processes, so importing this is cheap."""

from importlib.util import find_spec

from bot.features.picture.vision.errors import MAX_BYTES, PictureError
from bot.features.picture.vision.sighting import ResultScreen, Sighting, Table

__all__ = ["MAX_BYTES", "PictureError", "ResultScreen", "Sighting", "Table", "read_picture"]


def read_picture(data: bytes) -> Sighting:
    """What a picture file shows, or `PictureError`. It blocks, and calls from several threads take turns."""
    if find_spec("onnxruntime") is None:  # it is not installed where it has no wheel
        raise PictureError("not_installed")
    if len(data) > MAX_BYTES:
        raise PictureError("too_many_bytes")
    from bot.features.picture.vision.processes import read  # here, because it imports Pillow

    return read(data)
