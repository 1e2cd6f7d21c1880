"""Wrap a row of clusters into balanced lines."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from bot.drawing.face import Cluster
from bot.drawing.sheet import sprite_width

CLUSTER_GAP = 18
# Room for three called sets, so that nearly every hand takes two lines.
MAX_LINE_WIDTH = 630

Line = Sequence[Cluster]


def line_width(line: Line) -> int:
    return sum(map(_cluster_width, line)) + CLUSTER_GAP * (len(line) - 1)


def wrap_row(row: Sequence[Cluster]) -> list[Line]:
    """Break between clusters, and inside one only if it alone is too wide."""
    pieces = [piece for cluster in row if cluster for piece in _split_cluster(cluster)]
    widths = tuple(map(_cluster_width, pieces))
    return [pieces[span] for span in _balanced_spans(widths, CLUSTER_GAP)]


def _cluster_width(cluster: Cluster) -> int:
    return sum(map(sprite_width, cluster))


def _split_cluster(cluster: Cluster) -> list[Cluster]:
    if _cluster_width(cluster) <= MAX_LINE_WIDTH:
        return [cluster]
    return [cluster[span] for span in _balanced_spans(tuple(map(sprite_width, cluster)), gap=0)]


class _Wrapping(NamedTuple):
    """The better of two has fewer lines, and then more even ones."""

    lines: int
    squared_widths: int
    cuts: list[int]


def _balanced_spans(widths: tuple[int, ...], gap: int) -> list[slice]:
    offsets = [0, *accumulate(width + gap for width in widths)]
    best = [_Wrapping(0, 0, [0])]  # best[n] wraps the first n items
    for end in range(1, len(offsets)):
        ways = []
        for start, before in enumerate(best):
            width = offsets[end] - offsets[start] - gap
            if width <= MAX_LINE_WIDTH:
                ways.append(_Wrapping(before.lines + 1, before.squared_widths + width**2, [*before.cuts, end]))
        best.append(min(ways))
    return [slice(start, end) for start, end in pairwise(best[-1].cuts)]
