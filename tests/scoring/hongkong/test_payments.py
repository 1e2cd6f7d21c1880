import pytest

from scoring import Chombo, Wind, hongkong
from scoring.hongkong import Win, settle, share
from scoring.rulebook import Layer, Ruleset
from tests.scoring.support import refusal, rules_of

EAST, SOUTH, WEST, NORTH = Wind
DISCARD, SELF_DRAW = {"discarder": WEST}, {"self_draw": True}


@pytest.mark.parametrize(
    ("rules", "shares"),
    [
        ("cap=13", [4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192]),
        ("cap=13 payout=spicy", [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]),
        ("min=0 cap=3", [0.5, 1, 2, 4]),
        ("min=0 cap=5 scale=4", [2, 4, 8, 16, 32, 48]),
        ("cap=5 payout=5,10,20", [5, 10, 20]),
        ("cap=4 payout=1,2,3,5,8 scale=2", [10, 16]),
    ],
)
def test_shares(rules, shares):
    rules = rules_of(hongkong, rules)
    assert [share(faan, rules) for faan in range(rules.min, rules.cap + 1)] == shares


@pytest.mark.parametrize(
    ("faan", "rules", "facts", "east_west_north"),
    [
        (9, "", DISCARD, [0, 144, 0]),
        (4, "", SELF_DRAW, [8, 8, 8]),
        (4, "discard=half", DISCARD, [8, 16, 8]),
        (4, "discard=two", DISCARD, [0, 16, 0]),
        (4, "", SELF_DRAW | {"liable": NORTH}, [0, 0, 24]),
        (4, "discard=half", DISCARD | {"liable": NORTH}, [0, 0, 32]),
        (0, "min=0", DISCARD, [0, 1.5, 0]),
        (0, "min=0 discard=half", DISCARD, [0.5, 1, 0.5]),
        (0, "min=0 discard=two_shared", DISCARD, [0.25, 0.5, 0.25]),
        (0, "min=0", SELF_DRAW | {"liable": EAST}, [1.5, 0, 0]),
        (0, "min=0 round_up=on", DISCARD, [0, 2, 0]),
        (0, "min=0 round_up=on discard=half", DISCARD, [1, 1, 1]),
        (0, "min=0 round_up=on", SELF_DRAW | {"liable": EAST}, [3, 0, 0]),
    ],
)
def test_who_pays(faan, rules, facts, east_west_north):
    paid = settle(faan, Win(seat=SOUTH, **facts), rules_of(hongkong, rules))
    assert paid == (tuple(zip((EAST, WEST, NORTH), east_west_north, strict=True)), sum(east_west_north))


def test_a_whole_amount_is_an_int():
    paid = settle(1, Win(), rules_of(hongkong, "min=0 discard=two_shared"))
    assert [str(amount) for amount in (*paid.amounts, paid.total)] == ["0.5", "0.5", "1", "2"]
    assert type(paid.total) is int


@pytest.mark.parametrize(
    ("layers", "discard"),
    [
        (["stake=on"], "two"),
        (["pays=half"], "half"),
        (["pays=half", "stake=on"], "two_shared"),
        (["discard=two_shared", "pays=half"], "two_shared"),
        (["discard=two_shared", "pays=all"], "two"),
        (["discard=two_shared", "stake=off"], "half"),
        (["stake=on pays=half", "discard=all"], "all"),
        (["discard=all pays=half", "discard=two"], "two"),
        (["discard=two", "discard=half"], "half"),
    ],
)
def test_naming_the_stake_or_who_pays_keeps_the_other(layers, discard):
    layers = [Layer(None, tuple(tuple(switch.split("=")) for switch in layer.split())) for layer in layers]
    ruleset = Ruleset.of(hongkong.Rules, layers)
    assert ruleset.rules.discard == discard
    assert Ruleset.of(hongkong.Rules, [ruleset.layer]) == ruleset


@pytest.mark.parametrize(
    ("rules", "each"), [("", 64), ("cap=8", 32), ("false_win=50", 50), ("false_win=1", 1), ("false_win=off", 0)]
)
def test_a_false_win(rules, each):
    game = hongkong.new_game(rules_of(hongkong, rules)).after(Chombo(3))
    assert game.state.scores == (each, each, each, -3 * each)


def test_the_dealer_gets_no_more():
    assert settle(4, Win(seat=EAST, self_draw=True), rules_of(hongkong)).amounts == (8, 8, 8)


@pytest.mark.parametrize("faan", [2, 11])
def test_only_the_table_is_paid(faan):
    assert refusal(share, faan, rules_of(hongkong)) == "faan_out_of_range"


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("pays=most", "bad_switch_value"),
        ("discard=most pays=all", "bad_switch_value"),
        ("false_win=-5", "bad_switch_value"),
        ("min=11", "min_above_cap"),
        ("cap=14", "cap_past_table"),
        ("payout=1,2", "share_count"),
        ("cap=4 payout=2,1", "shares_fall"),
        ("all_pongs=21", "bad_switch_value"),
    ],
)
def test_rules_that_do_not_hold_together(rules, code):
    assert refusal(rules_of, hongkong, rules) == code
