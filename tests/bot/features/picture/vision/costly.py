"""Small picture files that would cost a great deal to decode."""

import struct
import zlib

from PIL import Image

from tests.bot.features.picture.vision.scenes import saved


def png_claiming(width, height):
    """Its pixels are missing, so only a refusal from the header can call it too large."""
    data = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def webp_claiming(width, height):
    data = saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    return data[:21] + struct.pack("<I", (width - 1) | (height - 1) << 14) + data[25:]


def avif_claiming(width, height):
    data = saved(Image.new("RGB", (16, 16)), "AVIF")
    at = data.index(b"ispe") + 8
    return data[:at] + struct.pack(">II", width, height) + data[at + 8 :]


def jpeg_with_endless_scans():
    """Its size is allowed, but the decoder goes over the whole picture again for each scan."""
    data = saved(Image.new("L", (4000, 4000)), "JPEG", progressive=True)
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    return data[:-2] + last_scan * 20_000 + data[-2:]
