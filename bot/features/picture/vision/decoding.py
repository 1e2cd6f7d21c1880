"""Runs the decoder on a file's bytes."""

import subprocess
import sys
from io import BytesIO

from PIL import Image

from bot.features.picture.vision import decoder
from bot.features.picture.vision.decoder import Exit
from bot.features.picture.vision.errors import PictureError

_MOST_SECONDS = 20  # by the clock, for systems that do not limit processor time


def decode(data: bytes) -> Image.Image:
    """An upright, opaque picture of a few megapixels at most."""
    program = [sys.executable, "-P", decoder.__file__]
    try:
        finished = subprocess.run(program, input=data, capture_output=True, timeout=_MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise PictureError("too_large") from None
    if finished.returncode == Exit.DECODED:
        return Image.open(BytesIO(finished.stdout), formats=["PPM"]).copy()
    if finished.returncode == Exit.TOO_LARGE or finished.returncode < 0:  # below zero, the system ended it
        raise PictureError("too_large")
    raise PictureError("unreadable")
