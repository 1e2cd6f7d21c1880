from hypothesis import given
from hypothesis import strategies as st

from bot.drawing.face import Cluster, Face
from bot.drawing.layout import MAX_LINE_WIDTH, line_width, wrap_row

TILE = Face("1m")
CALLED_SET = (Face("1m", sideways=True), TILE, TILE)
FACES = st.builds(Face, st.sampled_from(["1m", "2p", "back"]), st.booleans(), st.booleans())


def wrapped_sizes(row: list[Cluster]) -> list[list[int]]:
    return [[len(cluster) for cluster in line] for line in wrap_row(row)]


def test_a_hand_wraps_between_sets_into_balanced_lines() -> None:
    assert wrapped_sizes([(TILE,) * size for size in (3, 3, 2, 3, 2, 1)]) == [[3, 3, 2], [3, 2, 1]]


def test_four_called_sets_fit_two_lines() -> None:
    assert len(wrap_row([*[CALLED_SET] * 4, (TILE, TILE), (Face("1m", winning=True),)])) == 2


def test_only_a_cluster_too_wide_for_a_line_is_split() -> None:
    assert wrapped_sizes([(TILE,) * 10, (TILE,)]) == [[10], [1]]
    assert wrapped_sizes([(TILE,) * 14]) == [[7], [7]]


def test_thirteen_waits_are_balanced() -> None:
    assert sorted(map(len, wrap_row([(TILE,)] * 13))) == [6, 7]


@given(st.lists(st.lists(FACES, max_size=14).map(tuple), max_size=13))
def test_wrapping_keeps_every_tile_in_order_and_within_the_width(row: list[Cluster]) -> None:
    lines = wrap_row(row)
    assert [face for line in lines for cluster in line for face in cluster] == [
        face for cluster in row for face in cluster
    ]
    assert all(0 < line_width(line) <= MAX_LINE_WIDTH for line in lines)
