"""Wrap a row of clusters into balanced lines."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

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


def _balanced_spans(widths: tuple[int, ...], gap: int) -> list[slice]:
    """Cut into the fewest lines that fit, then the most even ones (least sum of squared widths)."""
    offsets = [0, *accumulate(width + gap for width in widths)]
    # best[n] wraps the first n items: (line count, sum of squares, cut positions).
    best = [(0, 0, [0])]
    for end in range(1, len(offsets)):
        best.append(
            min(
                (count + 1, squares + width**2, [*cuts, end])
                for start, (count, squares, cuts) in enumerate(best)
                if (width := offsets[end] - offsets[start] - gap) <= MAX_LINE_WIDTH
            )
        )
    _, _, cuts = best[-1]
    return [slice(start, end) for start, end in pairwise(cuts)]
