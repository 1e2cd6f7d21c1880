"""Tiles as emoji, and where they must stay text."""

from io import BytesIO

from PIL import Image

from bot.core.markup import Markup, command_in_text, tiles_in_text, use_markup, without_markup
from bot.core.reply import Button, Reply, Section
from bot.drawing.face import FACE_NAMES
from bot.drawing.tiles import draw_emoji
from bot.gateway.message import Message
from scoring.notation import parse_tiles
from tests.support.limits import message_faults

MARKUP = Markup({name: 10**18 + place for place, name in enumerate(FACE_NAMES)}, {"game": 7})


def sent(reply):
    message = Message(reply, {})
    payload = {"embeds": [embed.to_dict() for embed in message.embeds], "components": message.view.to_components()}
    assert list(message_faults(payload, {})) == []
    return payload


def test_without_emoji_tiles_and_commands_are_code():
    assert tiles_in_text(parse_tiles("14m0p369s")) == "`14m 0p 369s`"
    assert command_in_text("game start") == "`/game start`"


def test_emoji_turn_back_into_the_same_text():
    with use_markup(MARKUP):
        text = f"Waits on {tiles_in_text('14m 369s')}. Try {command_in_text('game start')}."
    assert text.count("<:") == 5
    assert "</game start:7>" in text
    assert without_markup(text) == "Waits on `14m 369s`. Try `/game start`."


async def test_emoji_stay_out_of_titles_labels_and_footers():
    with use_markup(MARKUP):
        tile = tiles_in_text("3m")
        payload = sent(Reply(tile, lead=[tile], footer=tile, buttons=[Button("a", f"Discard {tile}", tile="3m")]))
    [embed], [button] = payload["embeds"], payload["components"][0]["components"]
    assert (embed["title"], embed["description"], embed["footer"]["text"]) == ("`3m`", tile, "3m")
    assert (button["label"], button["emoji"]["name"]) == ("Discard 3m", "3m")


async def test_a_reply_with_no_room_for_emoji_is_all_text():
    with use_markup(MARKUP):
        nine = tiles_in_text("123456789m")
        split, long_line, too_many = ([nine] * 10, [" ".join([nine] * 5)], [nine] * 30)
        payloads = [
            str(sent(Reply("Waits", sections=[Section("Tiles", lines)]))) for lines in (split, long_line, too_many)
        ]
    assert [payload.count("<:") for payload in payloads] == [90, 0, 0]
    assert [payload.count("123456789m") for payload in payloads] == [0, 5, 30]


def test_an_emoji_is_a_whole_tile_on_a_clear_square():
    for name in FACE_NAMES:
        alpha = Image.open(BytesIO(draw_emoji(name))).getchannel("A")
        left, top, right, bottom = alpha.getbbox()
        assert alpha.width == alpha.height == bottom - top
        assert alpha.getpixel((0, 0)) == 0
        assert alpha.crop((left + 8, top + 8, right - 8, bottom - 8)).getextrema() == (255, 255), name
