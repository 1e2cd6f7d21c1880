import pytest

from scoring import Drawn, parse_hand, parse_tiles, riichi
from scoring.riichi.rules import LOCAL_YAKU, NOT_KNOWN
from scoring.rulebook import Layer, Ruleset
from tests.scoring.support import refusal, rules_of

TABLE = """
switch               tenhou         majsoul        mleague    wrc        ema        ema2016    jpml
kiriage              off            off            on         on         on         off        off
counted_yakuman      on             on             off        on         off        off        ?
double_yakuman       off            on             off        off        off        off        off
stack_yakuman        on             on             on         on         off        off        ?
double_wind_fu       4              4              2          2          2          4          ?
red_fives            on             on             on         off        off        off        off
kuitan               on             on             on         on         on         on         on
renhou               off            off            ?          mangan     mangan     mangan     ?
pao_suukantsu        off            off            on         on         off        off        on
pao_scope            whole          own            own        own        whole      whole      ?
pao_honba            liable         liable         liable     discarder  discarder  discarder  ?
honba_value          300            300            300        300        300        300        300
tsumo_loss           on             on             on         on         on         on         on
nagashi              on             on             off        off        off        off        off
start                25             25             25         30         30         30         30
return               30             25             30         30         30         30         30
uma                  20,10          15,5           30,10      15,5       15,5       15,5       floating
ties                 seat           seat           split      split      split      split      split
leftover_sticks      first          first          first      lost       first      first      ?
sanma_start          35             35             ?          ?          ?          ?          ?
sanma_return         40             35             ?          ?          ?          ?          ?
sanma_uma            20             15             ?          ?          ?          ?          ?
sanma_target         40             40             ?          ?          ?          ?          ?
tie_remainder        off            off            on         off        off        off        off
rounding             tenths         tenths         tenths     tenths     tenths     tenths     tenths
length               south          south          south      south      south      south      south
abortive_draws       on             on             off        off        off        off        ?
bust                 on             on             off        off        off        off        off
dealer_stops         on             on             off        off        off        off        off
sudden_death         on             on             off        off        off        off        off
target               30             30             30         30         30         30         30
multiple_ron         double         all            nearest    nearest    all        all        nearest
multiple_ron_honba   nearest        nearest        nearest    nearest    each       each       nearest
multiple_ron_sticks  nearest        nearest        nearest    nearest    own        own        nearest
chombo               ?              ?              20         30         20         20         20
riichi_points        on             on             off        off        off        off        ?
riichi_wall          4              4              1          1          1          4          ?
riichi_kan           wait           wait           readings   strict     readings   readings   ?
fifth_tile_wait      on             on             off        off        off        off        on
ippatsu              on             on             on         on         on         on         off
ura                  on             on             on         on         on         on         off
pao                  on             on             on         on         on         on         on
noten_payments       on             on             on         on         on         on         on
kuikae_ban           on             on             on         on         on         on         on
pao_tsumo_honba      liable         liable         liable     shared     liable     liable     liable
kan_dora             after_discard  after_discard  at_once    at_once    at_once    at_once    off
rob_concealed_kan    off            on             off        off        on         ?          ?
"""
SWITCHES, *COLUMNS = zip(*map(str.split, TABLE.strip().splitlines()), strict=True)


@pytest.mark.parametrize("column", COLUMNS, ids=lambda column: column[0])
def test_rule_sets(column):
    (_, name), *values = zip(SWITCHES, column, strict=True)
    standard = riichi.Rules().spelled()
    expected = {s: standard[s] if v == "?" else v for s, v in values} | dict.fromkeys(LOCAL_YAKU, "off")
    assert riichi.Rules.named(name).spelled() == expected
    assert NOT_KNOWN.get(name, set()) == {switch for switch, value in values if value == "?"}


def test_standard_is_tenhou():
    assert riichi.Rules.named("standard") == riichi.Rules.named("tenhou")


def test_a_name_starts_afresh_and_switches_add():
    below = Layer("wrc", (("kuitan", "off"),))
    assert (
        str(Ruleset.of(riichi.Rules, [below, Layer(None, (("nagashi", "yes"),))]).layer) == "wrc kuitan=off nagashi=on"
    )
    assert str(Ruleset.of(riichi.Rules, [below, Layer("ema", (("kiriage", "on"),))]).layer) == "ema"


@pytest.mark.parametrize("text", ["uma=30,10", "uma=10-30", "uma=30/10/-10/-30 start=25000"])
def test_ways_of_writing_values(text):
    assert rules_of(riichi, text) == riichi.Rules(uma=(30, 10))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("club", "unknown_rule_set"),
        ("luck=on", "unknown_switch"),
        ("double_wind_fu=3", "bad_switch_value"),
        ("honba_value=1000", "honba_in_thirds"),
        ("uma=much", "bad_switch_value"),
        ("uma=30,5,-10,-20", "uma_unbalanced"),
        ("chombo=lots", "bad_switch_value"),
        ("return=0", "bad_switch_value"),
        ("start=35", "return_below_start"),
    ],
)
def test_refusals(text, code):
    assert refusal(rules_of, riichi, text) == code


@pytest.mark.parametrize(
    ("points", "rules", "scores"),
    [
        ((41000, 29000, 27000, 23000), "jpml", [23, -2, -6, -15]),
        ((36000, 34000, 28000, 22000), "jpml", [14, 8, -6, -16]),
        ((40000, 31000, 30000, 19000), "jpml", [18, 4, 1, -23]),
        ((30000, 30000, 30000, 30000), "jpml", [0, 0, 0, 0]),
        ((50000, 35000, 20000), "sanma_uma=20,-5,-15", [45, -10, -35]),
    ],
)
def test_floating_uma_and_uma_for_each_of_three(points, rules, scores):
    assert [standing.score for standing in riichi.final_scores(points, rules_of(riichi, rules)).standings] == scores


def test_an_uma_for_three_must_balance():
    assert refusal(rules_of, riichi, "sanma_uma=20,5,-15") == "uma_unbalanced"


def test_jpml_has_no_ippatsu_ura_or_kan_dora():
    hand = parse_hand("123m 456p 23789s 99m +4s")
    at = riichi.Situation(events={"riichi", "ippatsu"}, dora=parse_tiles("1m8m"), ura=parse_tiles("4p"))
    assert riichi.score(hand, at, rules_of(riichi, "jpml")).best.items == {"riichi": 1, "pinfu": 1, "dora": 1}
    named = {"riichi": 1, "ippatsu": 1, "pinfu": 1, "ura_dora": 1}
    assert riichi.count_names(named, riichi.Win(), rules_of(riichi, "jpml")).dropped == ("ippatsu", "ura_dora")


@pytest.mark.parametrize(
    ("rules", "discarder", "south_west_north"),
    [
        ("wrc", "west", [24000, 72600, 0]),
        ("wrc", None, [64200, 16200, 16200]),
        ("mleague", None, [64600, 16000, 16000]),
        ("pao=off", None, [32200, 32200, 32200]),
    ],
)
def test_liability_for_one_of_two_yakuman_with_two_honba(rules, discarder, south_west_north):
    win = riichi.Win(tsumo=not discarder, seat="east", discarder=discarder, liable="south", honba=2)
    paid = riichi.settle(16000, win, rules_of(riichi, rules), liable_base=8000)
    assert [payment.amount for payment in paid.payments] == south_west_north


def test_without_noten_payments_a_draw_moves_nothing():
    game = riichi.new_game(rules_of(riichi, "noten_payments=off")).after(Drawn(ready=frozenset({0})))
    assert game.state.scores == (25000,) * 4
