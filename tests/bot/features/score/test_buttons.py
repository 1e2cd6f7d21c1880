"""Properties of the buttons on a scored win."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot import app
from bot.core.context import Click
from bot.core.house import House, HouseRule
from bot.core.reply import opening
from bot.storage.database import now
from bot.wording.replies import unread_warning
from scoring.rulebook import Layer
from tests.bot.asking import CONTEXT, actions, amounts, answer, ask, press

WINS = [
    *("/riichi 3 40", "/riichi yakuman", "/riichi daisangen", "/riichi honitsu open 30 fu", "/riichi 2", "/hk 5"),
    *("/hk half flush", "/hk-hand 222p 55p 99p (333z) (777z) +9p", "/hk-hand 123m 456p 78s 222z 55s +9s flowers:2f"),
    *("/riichi-hand 234m 567p 78s 22s 333z +9s riichi", "/riichi-hand 234m 5p (555z) (666z) (777z) +5p"),
]
FIX = opening("build", "fix")  # it leads to another screen
UNDONE_BY = {"honba+": "honba-", "honba-": "honba+"}


def undoable(reply):
    """The buttons that a second press takes back."""
    if "working" in reply.footer or "compare" in reply.footer:
        return []
    return [action for action in actions(reply) if action != FIX and "fu" not in action]


def seated(label):
    return st.sampled_from(["", "", *(f"{label}:{wind}" for wind in ("east", "south", "west", "north"))])


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.sampled_from(WINS),
    seated("seat"),
    seated("from"),
    seated("liable"),
    st.sampled_from(["", "", "tsumo"]),
    st.data(),
)
def test_a_button_changes_the_answer_and_a_second_press_gives_the_first_again(win, seat, discarder, liable, how, data):
    first = ask(" ".join([win, seat, discarder, liable, how]))
    assume(first.result)
    first = press(first, data.draw(st.sampled_from(undoable(first))))  # so that one flip may lie on another
    for action in undoable(first):
        once = press(first, action)
        assert (once.title, once.headline, once.text().rpartition("\n\n")[0]) != (
            first.title,
            first.headline,
            first.text().rpartition("\n\n")[0],
        )
        twice = press(once, UNDONE_BY.get(action, action))
        assert (twice.title, twice.headline, twice.result) == (first.title, first.headline, first.result)


def test_a_self_draw_keeps_the_seat_that_the_discarder_made_it_assume():
    first = answer("/hk-hand 222p 55p 99p (333z) (777z) +9p from:south")
    drawn = press(first, "self_draw")
    assert (amounts(first), amounts(drawn), amounts(press(drawn, "self_draw"))) == ([144], [64, 64, 64], [144])


@pytest.mark.parametrize(
    ("line", "useless"),
    [("/riichi tenhou", "dealer"), ("/riichi 2", "tsumo"), ("/riichi 2", "honba+"), ("/hk 2", "self_draw")],
)
def test_no_button_is_offered_that_changes_nothing(line, useless):
    assert useless not in actions(answer(line))


class Flaky:
    """House rules that play kiriage, when they can be read."""

    readable = False

    async def house(self, asker):
        rules = {(0, "riichi"): HouseRule(Layer("wrc"), 1, now())}
        return House(asker, rules) if self.readable else House(asker, unread=True)


def test_a_click_warns_again_until_the_house_rules_can_be_read():
    store = Flaky()
    context = replace(CONTEXT, storage=SimpleNamespace(house_rules=store))
    first = asyncio.run(app.answer("/riichi 4 30", context))
    click = Click(first.footer.rpartition("\n")[2], "dealer")
    still_down = asyncio.run(app.press(click, context))
    assert (amounts(still_down), unread_warning() in still_down.lead) == ([11600], True)
    store.readable = True
    back = asyncio.run(app.press(click, context))
    assert (amounts(back), unread_warning() in back.lead) == ([12000], False)


@pytest.mark.parametrize("line", [*WINS, "/riichi 3 2 honba claim:8300", "/riichi 3 40 1 honba claim:8000"])
def test_a_reply_has_one_row_of_buttons_and_one_menu_at_most(line):
    first = answer(line)
    for reply in [first, *(press(first, action) for action in actions(first) if action not in ("count-fu", FIX))]:
        assert len(reply.buttons) <= 5
        assert len(reply.menus) <= 1
