"""The real bot under a memory cap, with the costliest pictures: `python -m tools.benchmarks.costly_pictures`.

It needs Linux, and an empty control group that you may write to, with its memory limit already set. The bot and every
process that it starts run in that group. The screenshot that you give is enlarged to each format's limit, and each
file is sent again padded to the most bytes that are accepted.
"""

import argparse
import asyncio
import math
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
import pillow_heif
import psutil
from PIL import Image

from bot.features.picture.vision import MAX_BYTES
from bot.features.picture.vision.decoder import MAX_MEGAPIXELS
from tests.support.model import Upload, Who
from tests.support.standin import StandIn

_JOIN_THE_GROUP_AND_SERVE = """
import os, pathlib
pathlib.Path(os.environ["GROUP"], "cgroup.procs").write_text(str(os.getpid()))
from bot.__main__ import main
exit(main())
"""
_LOCALES = ("ja", "zh-TW", "zh-CN")
_FAST_HEIC = {"quality": 50, "enc_params": {"preset": "ultrafast"}}

# A name, the megapixels, the colour mode, the format, and how to save it.
_FILES: list[tuple[str, float, str, str, dict[str, Any]]] = [
    ("48 MP JPEG", 48.8, "RGB", "JPEG", {"quality": 95}),
    ("JPEG, colour at full detail", MAX_MEGAPIXELS["JPEG"], "RGB", "JPEG", {"quality": 95, "subsampling": 0}),
    ("progressive JPEG", MAX_MEGAPIXELS["JPEG"], "RGB", "JPEG", {"quality": 90, "progressive": True}),
    ("PNG with transparency", MAX_MEGAPIXELS["PNG"], "RGBA", "PNG", {"compress_level": 3}),
    ("WebP", MAX_MEGAPIXELS["WEBP"], "RGBA", "WEBP", {"lossless": True, "method": 0, "quality": 0}),
    ("AVIF", MAX_MEGAPIXELS["AVIF"], "RGBA", "AVIF", {"speed": 10, "subsampling": "4:4:4"}),
    ("HEIC in one piece", MAX_MEGAPIXELS["HEIF"], "RGB", "HEIF", _FAST_HEIC),
    ("HEIC in a grid, as phones save it", MAX_MEGAPIXELS["HEIF"], "RGB", "HEIF", {**_FAST_HEIC, "tile_size": 512}),
    ("HEIC, colour at full detail", MAX_MEGAPIXELS["HEIF"], "RGBA", "HEIF", {**_FAST_HEIC, "chroma": 444}),
    # The largest that are decoded while the reader stays loaded.
    ("small PNG", MAX_MEGAPIXELS["PNG"] / 7.5, "RGBA", "PNG", {"compress_level": 3}),
    ("small WebP", MAX_MEGAPIXELS["WEBP"] / 6.5, "RGBA", "WEBP", {"lossless": True, "method": 0, "quality": 0}),
    ("small HEIC", MAX_MEGAPIXELS["HEIF"] / 6.2, "RGB", "HEIF", _FAST_HEIC),
]


def _with_grain(picture: Image.Image) -> Image.Image:
    """A camera's noise makes a file larger, and slower to decode."""
    levels = np.random.default_rng(0).integers(0, 256, (picture.height, picture.width), np.uint8)
    return Image.blend(picture, Image.fromarray(levels).convert("RGB"), 0.05)


def costly_files(screenshot: Path) -> Iterator[tuple[str, bytes]]:
    pillow_heif.register_heif_opener()
    original = Image.open(screenshot).convert("RGB")
    for name, megapixels, mode, file_format, options in _FILES:
        scale = math.sqrt(megapixels * 10**6 / (original.width * original.height))
        size = int(original.width * scale), int(original.height * scale)
        if file_format == "PNG":  # with grain, or enlarged smoothly, it would be too many bytes
            picture = original.resize(size, Image.Resampling.NEAREST)
        else:
            picture = _with_grain(original.resize(size))
        file = BytesIO()
        picture.convert(mode).save(file, file_format, **options)
        yield name, file.getvalue()


def _processor_seconds(bot: psutil.Process) -> float:
    """Of the bot and of the processes that it starts, running or ended."""
    return sum(sum(process.cpu_times()[:4]) for process in (bot, *bot.children()))


def _group_figures(group: Path) -> str:
    """The two versions of control groups name their files differently."""
    is_version_2 = (group / "memory.max").exists()
    peak = group / ("memory.peak" if is_version_2 else "memory.max_usage_in_bytes")
    events = group / ("memory.events" if is_version_2 else "memory.oom_control")
    kills = dict(line.split() for line in events.read_text().splitlines())["oom_kill"]
    return f"peak so far {int(peak.read_text()) >> 20} MiB, {kills} killed"


async def measure(group: Path, screenshot: Path, files: list[tuple[str, bytes]]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(Path(folder)) as discord:
            bot = await discord.start(("-c", _JOIN_THE_GROUP_AND_SERVE, "serve"), GROUP=str(group.resolve()))
            process = psutil.Process(bot.pid)
            await discord.until(lambda: "tiles as emoji" in discord.log, "upload its emoji")
            for locale in _LOCALES:
                await discord.paste("/riichi-hand 123m 456p 23789s 99m +4s", Who(locale=locale))
            print("before any picture:", _group_figures(group))
            padded = [(f"{name}, padded", data.ljust(MAX_BYTES, b"\0")) for name, data in files]
            for name, data in files + padded:
                # An ordinary picture goes first, so that the reader is loaded.
                await discord.paste("/read", attachment=Upload(screenshot.name, screenshot.read_bytes()))
                began = _processor_seconds(process)
                reply = await discord.paste("/read", attachment=Upload("picture.jpg", data))
                seconds = _processor_seconds(process) - began
                outcome = "REFUSED" if reply.private else "read"
                print(f"{name}, {len(data) / 2**20:.1f} MiB: {outcome} in {seconds:.1f} s;", _group_figures(group))
            uploads = [Upload("picture.jpg", data) for _, data in padded[:6]]
            replies = await asyncio.gather(
                *(discord.paste("/read", Who(user=300 + number), upload) for number, upload in enumerate(uploads))
            )
            refused = sum(reply.private for reply in replies)
            print(f"six at once: {refused} refused;", _group_figures(group))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", type=Path, help="the control group's folder, under /sys/fs/cgroup")
    parser.add_argument("screenshot", type=Path, help="a result screen costs most, since it has the most text")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments.group, arguments.screenshot, list(costly_files(arguments.screenshot))))


if __name__ == "__main__":
    main()
