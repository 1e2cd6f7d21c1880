"""The picture reader's accuracy and time: `python -m tools.benchmarks.pictures FOLDER`.

The folder holds pictures and a `labels.jsonl`, whose lines give each one's file, kind, concealed, melds and dora, and
for a screenshot its `table`: discards, seat, round, riichi or points.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import Any

import psutil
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
    "halved, JPEG quality 85": lambda path: _saved(Image.open(path).reduce(2), 85),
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


def table_fact(seen: Sighting | None, fact: str, labelled: Any) -> str:
    """Whether that fact of the table was read right, read wrong or not read."""
    if fact == "points":
        read = seen.result_screen.total if seen and seen.result_screen else None
    else:
        read = getattr(seen.table, fact) if seen and seen.table else None
    if read is None:
        return "not read"
    if isinstance(read, tuple):
        return "right" if sorted(read) == sorted(parse_tiles(labelled)) else "wrong"
    return "right" if read == labelled else "wrong"


def _processor_seconds() -> float:
    """Of this process and of those that it starts, running or ended."""
    this = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in (this, *this.children()))


def _read(data: bytes) -> Sighting | None:
    try:
        return read_picture(data)
    except PictureError:
        return None


def measure(folder: Path, labels: list[Label], version: Callable[[Path], bytes]) -> None:
    kinds, counts, times = defaultdict[str, list[bool]](list), Counter[str](), []
    for label in labels:
        data = version(folder / label["file"])
        started = _processor_seconds()
        seen = _read(data)
        times.append(_processor_seconds() - started)
        kinds[label["kind"]].append(exact := is_exact(seen, label))
        if not exact:
            print(f"  {label['file']}: {seen and seen.notated}, not {label['concealed']} {label['melds']}")
        if seen:
            counts["sure"] += seen.sure
            counts["sure and wrong"] += seen.sure and not exact
        for fact, labelled in label.get("table", {}).items():
            counts[f"{fact} {table_fact(seen, fact, labelled)}"] += 1
        if seen and "dora" in label:
            right = seen.dora == parse_tiles(label["dora"])
            counts["dora right" if right else "dora wrong" if seen.dora else "dora not given"] += 1
    print(" ", ", ".join(f"{kind} {sum(exact)}/{len(exact)}" for kind, exact in kinds.items()))
    print(" ", ", ".join(f"{what} {count}" for what, count in sorted(counts.items())))
    print(
        f"  processor time: first {times[0]:.2f} s, then median {median(times[1:]):.2f} s, most {max(times[1:]):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text("utf-8").splitlines()]
    for title, version in VERSIONS.items():
        print(title)
        measure(folder, labels, version)


if __name__ == "__main__":
    main()
