"""What to draw, described without Pillow."""

from typing import NamedTuple

FACE_NAMES = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(10)),
    *(f"{rank}z" for rank in range(1, 8)),
    *(f"{rank}f" for rank in range(1, 9)),
    "back",
)


class Face(NamedTuple):
    """One tile as it lies on the table: `name` is one of FACE_NAMES, where rank 0 is a red five."""

    name: str
    sideways: bool = False
    winning: bool = False
    doubtful: bool = False  # read from a picture, and perhaps wrongly


Cluster = tuple[Face, ...]
"""Tiles that touch: one set."""
