import pytest

from tests.bot.asking import actions, amounts, answer, press, refusal


def hand(text):
    return answer(f"/riichi-hand {text}")


def test_the_working_ties_each_fu_to_its_set():
    reply = hand("345m 79p 22s (555z) [1111s] +8p dora:1m working")
    fu = next(section for section in reply.sections if section.heading.startswith("Fu"))
    assert fu.grid.rows == (
        ("for winning", "20"),
        ("555z open triplet", "4"),
        ("1111s concealed kong", "32"),
        ("79p closed wait", "2"),
        ("58, rounded up", "60"),
    )
    assert "Haku · White dragon\n" in reply.text()
    assert "`1m` → `2m`" in reply.text()


def test_the_picture_shows_the_hand_as_it_was_read():
    [row] = hand("22s 340m 79p (555z) [1111s] +8p").picture.rows
    assert [[face.name for face in cluster] for cluster in row] == [
        ["3m", "4m", "0m"],
        ["7p", "9p"],
        ["2s", "2s"],
        ["5z", "5z", "5z"],
        ["back", "1s", "1s", "back"],
        ["8p"],
    ]
    assert row[3][0].sideways
    assert row[5][0].winning


@pytest.mark.parametrize(
    "text",
    [
        "567m,23p,11s,789s,777z,+4p",
        "567 m 23 p 11 789 s RRR + 4 p",
        "dora:9p 567m 23p 11789s CCC 4p",
        "m567 p23 s11789 z777 +p4",
        "567c 23d 11789b 中中中 +4d",
        "５６７ｍ２３ｐ１１７８９ｓ７７７ｚ＋４ｐ south 2",
    ],
)
def test_ways_of_typing_a_hand(text):
    assert hand(text).result["items"] == {"chun": 1}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("123m 46p 234789s 99m +5p riichi", "`5p` filled a closed wait"),
        ("111m 222p 456s 77s 99s +7s riichi", "the ron tile completed `777s`"),
        ("223344m 67p 55s (555z) +8p", "Not iipeikou:** it needs a concealed hand"),
    ],
)
def test_why_not(text, reason):
    assert reason in press(press(hand(text), "working"), "why-not").text()


def test_other_readings_are_shown_with_their_prices():
    reply = hand("222333444p 67s 11m +8s riichi")
    assert reply.result["items"] == {"riichi": 1, "sanankou": 2}
    shown = press(press(reply, "working"), "readings").sections[0].lines
    assert [line.split("**")[1] for line in shown] == ["6,400", "3,900"]


def test_no_yaku_says_what_would_have_given_one():
    reply = hand("123m 46p 234789s 99m +5p")
    assert reply.result["win"] is False
    assert "By tsumo" in reply.text()
    assert "With riichi" in reply.text()


def test_what_would_have_won_names_no_tile_that_the_hand_was_not_waiting_on():
    lines = hand("234m 567p 78s 22s (345s) +9s").sections[1].lines
    assert [line for line in lines if "`" in line] == ["• Waiting for `6s` instead: **1,000** (1 han 30 fu)."]
    assert "Won on" not in hand("234m 567p 234s 67s 22s +8s discards:5s").text()


def test_an_incomplete_hand_says_what_it_was_waiting_on():
    assert "waiting on `1s` or `4s`" in hand("123m 456p 23789s 99m +5s").text()


def test_an_assumption_that_decides_the_win_is_in_the_headline():
    reply = hand("123m 45p 99s 678s (444z) +6p round:east")
    assert reply.headline == "No yaku, if the winner sits South"
    assert "In the North seat: **1,000** (1 han 30 fu)" in reply.text()
    assert amounts(press(reply, "wind", "seat north")) == [1000]


def test_an_unmarked_winning_tile_is_named_only_where_it_matters():
    assert "`5p` came last" in hand("123m 234789s 99m 465p riichi").text()
    assert "Assumed" not in hand("1133m 5577p 2299s 66z").text()


def test_furiten_names_the_tile():
    reply = hand("123m 456p 23789s 99m +4s discards:1s9p")
    assert (reply.result["win"], reply.result["reason"]) == (False, "furiten")
    assert "`1s`" in reply.lead[0]
    assert press(reply, "tsumo").result["win"]


def test_a_named_yaku_that_the_tiles_lack_is_explained():
    assert "Not pinfu" in hand("123m 46p 234789s 99m +5p riichi pinfu").text()


def test_ron_is_not_offered_on_a_win_that_must_be_self_drawn():
    assert "tsumo" not in actions(hand("123m 456p 23789s 99m +4s haitei"))


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("123m 456p 23789s 9m +4s", "13 tiles"),
        ("123m 456p 789s 11111z", "`1z`"),
        ("123m 23789s 99m (457p) +4s", "`457p`"),
        ("123m 23789s 99m (456p +4s", "`(456p`"),
        ("123m 456p 23789s 99 +4s", "`99`"),
        ("123m 456p 23789s 99m +4s dora:9m9m9m", "`9m`"),
    ],
)
def test_a_refusal_points_at_the_place(text, place):
    assert place in refusal(f"/riichi-hand {text}")


def test_the_menu_opens_an_entry_privately_under_the_same_rules():
    entry = press(hand("234m 456p 23678s 88m +4s working rules:kuitan=off"), "entry", "tanyao")
    assert (entry.headline, entry.private) == ("1 han, concealed only", True)


def test_a_robbed_tile_that_is_also_an_indicator_is_pointed_out():
    assert "Check the indicators" in hand("123m 456p 23789s 99m +4s chankan dora:4s").lead[0]


def test_a_hand_gives_its_fu_in_a_line_until_the_working_is_asked_for():
    brief = hand("123m 46p 234789s 99m +5p riichi")
    assert "20 (for winning) + 10 (concealed ron) + 2 (46p closed wait) = 32" in brief.text()
    assert "2³" not in brief.text()
    assert "40 × 2³ = 320 base" in press(brief, "working").text()


def test_why_not_names_the_tile_that_spoils_a_yaku_and_the_wait_that_would_have_won():
    why_not, rescues = hand("234m 567p 78s 22s (345s) +9s").sections
    assert why_not.lines[0] == "**Not tanyao:** only the `9s` in `789s` spoils it."
    assert rescues.lines[0] == "• Waiting for `6s` instead: **1,000** (1 han 30 fu)."


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("891m", "from 9 to 1"),
        ("912m", "from 9 to 1"),
        ("124z", "make no runs"),
        ("567z", "make no runs"),
        ("135m", ""),
    ],
)
def test_what_was_taken_for_a_run_is_named(tiles, cause):
    lead = " ".join(answer(f"/riichi-hand {tiles} 456p 789s 234s 99p").lead)
    assert cause in lead
    assert ("is not a set" in lead) == bool(cause)
