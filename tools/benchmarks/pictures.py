"""The picture reader's accuracy, time and memory: `python -m tools.benchmarks.pictures FOLDER`.

The folder holds pictures and a `labels.jsonl`, whose lines give each one's file, kind, concealed, melds and dora.
"""

import argparse
import json
import resource
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from bot.features.picture.vision import PictureError, Sighting, read_picture
from scoring.notation import parse_tiles
from scoring.tiles import Tile

Label = dict[str, Any]


def _saved(picture: Image.Image, quality: int) -> bytes:
    file = BytesIO()
    picture.convert("RGB").save(file, "JPEG", quality=quality)
    return file.getvalue()


VERSIONS: dict[str, Callable[[Path], bytes]] = {
    "as they are": Path.read_bytes,
    "halved, JPEG quality 60": lambda path: _saved(Image.open(path).reduce(2), 60),
}


def _hand(concealed: Iterable[Tile], sets: Iterable[Iterable[Tile]]) -> tuple[list[Tile], list[list[Tile]]]:
    return sorted(concealed), sorted(map(sorted, sets))


def is_exact(seen: Sighting | None, label: Label) -> bool:
    if seen is None or not label["concealed"]:
        return seen is None and not label["concealed"]
    concealed = seen.tiles[: len(seen.concealed) + (seen.winning is not None)]
    wanted = _hand(parse_tiles(label["concealed"]), map(parse_tiles, label["melds"]))
    return _hand(concealed, (on_table.tiles for on_table in seen.declared)) == wanted


def _read(data: bytes) -> Sighting | None:
    try:
        return read_picture(data)
    except PictureError:
        return None


def measure(folder: Path, labels: list[Label], version: Callable[[Path], bytes]) -> None:
    kinds, counts, times = defaultdict[str, list[bool]](list), Counter[str](), []
    for label in labels:
        data = version(folder / label["file"])
        started = time.process_time()
        seen = _read(data)
        times.append(time.process_time() - started)
        kinds[label["kind"]].append(exact := is_exact(seen, label))
        if not exact:
            print(f"  {label['file']}: {seen and seen.notated}, not {label['concealed']} {label['melds']}")
        if seen:
            counts["sure"] += seen.sure
            counts["sure and wrong"] += seen.sure and not exact
        if seen and "dora" in label:
            right = seen.dora == parse_tiles(label["dora"])
            counts["dora right" if right else "dora wrong" if seen.dora else "dora not given"] += 1
    print(" ", ", ".join(f"{kind} {sum(exact)}/{len(exact)}" for kind, exact in kinds.items()))
    print(" ", ", ".join(f"{what} {count}" for what, count in counts.items()))
    print(
        f"  processor time: first {times[0]:.2f} s, then median {median(times[1:]):.2f} s, most {max(times[1:]):.2f} s"
    )


def _peak_mebibytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text("utf-8").splitlines()]
    before = _peak_mebibytes()
    for title, version in VERSIONS.items():
        print(title)
        measure(folder, labels, version)
    print(f"peak memory: {_peak_mebibytes() - before:.0f} MiB more than before the first picture")


if __name__ == "__main__":
    main()
