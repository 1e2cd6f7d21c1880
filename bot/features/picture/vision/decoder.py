"""A small program that turns a picture file into an upright, opaque PPM of a size worth reading.

It runs in a process of its own, because a file's header does not tell all that the file costs to decode,
and because a decoder can crash. It imports nothing else from the project, so that it starts quickly.
"""

import math
import signal
import sys
from contextlib import suppress
from enum import IntEnum
from io import BytesIO

from PIL import AvifImagePlugin, Image, ImageOps, JpegImagePlugin, UnidentifiedImageError

# Each limit is what fits in `MAX_MEMORY`: a decoder needs from 3 bytes for a pixel (JPEG) to 16 (WebP).
MAX_MEGAPIXELS = {"JPEG": 52, "PNG": 36, "GIF": 36, "WEBP": 13, "AVIF": 13, "HEIF": 26}
MAX_SIDE = 16_384
MAX_MEMORY = 280 * 2**20
MAX_CPU_SECONDS = 2.3  # starting the reader and reading take as long again
# While the reader is loaded there is less memory to spare, which is enough for a sixth of those pixels.
_MEMORY_BESIDE_READER = 112 * 2**20
_SHARE_BESIDE_READER = 1 / 6

_ENOUGH_PIXELS = 2_000_000
_ENOUGH_SIDE = 4096
_BACKGROUND = (200, 200, 200)  # shows up both white tiles and black ink
_BAND_HEIGHT = 32
_SUBSAMPLING_420 = 2


class Exit(IntEnum):
    """The program's exit status. Python itself uses 1 and 2."""

    DECODED = 0
    UNREADABLE = 3
    TOO_LARGE = 4
    NEEDS_ROOM = 5  # it can be decoded, but not beside the reader


def main(*, beside_reader: bool) -> Exit:
    data = sys.stdin.buffer.read()
    held_by_the_bot = len(data)
    _limit_resources(MAX_MEMORY - held_by_the_bot)
    is_cramped = False
    try:
        with _open(data) as picture:
            if _is_too_large(picture):
                return Exit.TOO_LARGE
            if beside_reader:
                if _share_of_limit(picture, len(data)) > _SHARE_BESIDE_READER:
                    return Exit.NEEDS_ROOM
                # Not sooner, because opening a WebP reserves room for all its pixels.
                _limit_resources(_MEMORY_BESIDE_READER - held_by_the_bot)
                is_cramped = True
            small = _shrink(picture)
    except Image.DecompressionBombError:
        return Exit.TOO_LARGE
    except MemoryError:
        return Exit.NEEDS_ROOM if beside_reader else Exit.TOO_LARGE
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # each decoder has its own
        return Exit.NEEDS_ROOM if is_cramped else Exit.UNREADABLE  # some report a lack of memory as a broken file
    small.save(sys.stdout.buffer, "PPM")
    return Exit.DECODED


def _limit_resources(memory: int) -> None:
    """Linux ends the process, or refuses it memory, at these limits. Other systems do not enforce them all."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)  # unlike a resource limit, it takes fractions
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash must not write the picture to disk


def _open(data: bytes) -> Image.Image:
    """Reads the header only."""
    import pillow_heif  # here, so that the bot's own process never loads it

    # Each thread's stack would count against the memory limit.
    AvifImagePlugin.DEFAULT_MAX_THREADS = 1
    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False, decode_threads=1)
    for name, megapixels in MAX_MEGAPIXELS.items():
        Image.MAX_IMAGE_PIXELS = megapixels * 10**6 // 2  # Pillow refuses a picture at twice this number
        with suppress(UnidentifiedImageError):
            return Image.open(BytesIO(data), formats=[name])
    raise UnidentifiedImageError


def _is_too_large(picture: Image.Image) -> bool:
    # A progressive JPEG is held whole while it is decoded. With colour at full detail, that takes twice the memory.
    costs_double = picture.info.get("progressive") and JpegImagePlugin.get_sampling(picture) != _SUBSAMPLING_420
    if costs_double and 2 * picture.width * picture.height > MAX_MEGAPIXELS["JPEG"] * 10**6:
        return True
    return max(picture.size) > MAX_SIDE


def _share_of_limit(picture: Image.Image, file_size: int) -> float:
    share_for_bytes = 2 * file_size / MAX_MEMORY  # the bot holds a copy of the file too
    if not isinstance(picture, JpegImagePlugin.JpegImageFile):
        pixels_that_fit = MAX_MEGAPIXELS[picture.format or ""] * 10**6
    elif picture.info.get("progressive"):
        pixels_that_fit = MAX_MEGAPIXELS["JPEG"] * 10**6 // 2
    else:  # an ordinary JPEG is shrunk as it is decoded, so its size hardly matters
        return share_for_bytes
    return picture.width * picture.height / pixels_that_fit + share_for_bytes


def _shrink(picture: Image.Image) -> Image.Image:
    factor = _shrink_factor(picture)
    picture.draft(None, (math.ceil(picture.width / factor), math.ceil(picture.height / factor)))
    factor = _shrink_factor(picture)  # a JPEG has shrunk already
    small = Image.new("RGB", (math.ceil(picture.width / factor), math.ceil(picture.height / factor)), _BACKGROUND)
    # One band at a time, because each change of mode copies what it is given.
    for top in range(0, small.height, _BAND_HEIGHT):
        bottom = min((top + _BAND_HEIGHT) * factor, picture.height)
        band = picture.crop((0, top * factor, picture.width, bottom))
        if band.mode == "I;16":  # converting would clip it, not scale it
            band = band.point(lambda level: level / 257)
        band = band.convert("RGBA").reduce(factor)
        small.paste(band, (0, top), band)
    small.getexif().update(picture.getexif())
    picture.close()  # frees its pixels before the small one is copied
    return ImageOps.exif_transpose(small)


def _shrink_factor(picture: Image.Image) -> int:
    by_area = math.isqrt(picture.width * picture.height // _ENOUGH_PIXELS)
    by_side = math.ceil(max(picture.size) / _ENOUGH_SIDE)
    return max(by_area, by_side)


if __name__ == "__main__":
    sys.exit(main(beside_reader=sys.argv[1:] == ["beside-reader"]))
