"""A palette picture as a PNG. Pillow's own encoder takes five times as long, which is a third of a hand's reply."""

import struct
from io import BytesIO

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])


def palette_png(picture: Image.Image, palette: bytes) -> bytes:
    # Each scanline starts with its filter, 0 for none: cropping from -1 adds just that column.
    scanlines = picture.crop((-1, 0, *picture.size)).tobytes()
    png = BytesIO()
    png.write(_SIGNATURE)
    putchunk(png, b"IHDR", struct.pack(">II", *picture.size), _EIGHT_BIT_PALETTE)
    putchunk(png, b"PLTE", palette)
    putchunk(png, b"IDAT", isal_zlib.compress(scanlines))
    putchunk(png, b"IEND")
    return png.getvalue()
