"""The overview. `test_examples.py` runs every example that the pages give."""

import pytest

from bot.app import COMMANDS
from bot.core.house import House
from bot.core.markup import Markup, use_markup
from tests.bot.asking import reply_in


def test_every_command_can_be_clicked_and_has_examples():
    with use_markup(Markup(commands=dict.fromkeys(COMMANDS.names, 7))):
        overview = reply_in(House(), "/help")
    others = set(COMMANDS.names) - {"help"}
    assert {name for name in others if f"</{name}:7>" in overview.text() or f"</{name} " in overview.text()} == others
    assert {item.value for item in overview.menus[0].items} == {*others, "tiles"}


@pytest.mark.parametrize(("usual", "other"), [("hk", "riichi"), ("riichi", "hk")])
def test_the_game_that_is_not_played_here_is_left_out(usual, other):
    overview = reply_in(House(usual_game=usual), "/help")
    assert f"/{usual}-hand" in overview.text()
    assert f"/{other}" not in overview.text()
    assert other not in [item.value for item in overview.menus[0].items]


@pytest.mark.parametrize("label", ["Build a hand", "Quiz"])
async def test_its_buttons_open_a_private_screen(phone, label):
    await phone.send("/help")
    screen = await phone.tap(label)
    assert screen.buttons
    assert screen.private
    assert screen.stands_apart
