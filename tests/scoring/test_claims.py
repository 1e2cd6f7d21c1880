import pytest

from scoring import Wind
from scoring.claims import CountClaim, PointsClaim
from scoring.riichi import Rules, Win, settle

RON, TSUMO, DEALER_TSUMO = Win(sticks=1), Win(tsumo=True), Win(tsumo=True, seat=Wind.EAST)


@pytest.mark.parametrize(
    ("claim", "win", "matched"),
    [
        (PointsClaim((8000,)), RON, "payments"),
        (PointsClaim((9000,)), RON, "total"),
        (PointsClaim((8000,), each=True), RON, None),
        (PointsClaim((2000, 4000)), TSUMO, "payments"),
        (PointsClaim((8000,)), TSUMO, "total"),
        (PointsClaim((4000,), each=True), TSUMO, None),
        (PointsClaim((4000,), each=True), DEALER_TSUMO, "payments"),
        (PointsClaim((12000,), each=True), DEALER_TSUMO, None),
    ],
)
def test_claims_on_a_mangan(claim, win, matched):
    assert claim.match(settle(2000, win, Rules())) == matched


def test_every_claimed_count_must_be_right():
    claim = CountClaim((("han", 3), ("fu", 40)))
    assert (claim.match(han=3, fu=40), claim.match(han=3, fu=30)) == ("count", None)
