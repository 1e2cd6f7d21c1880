"""Ask the referee, on messages as Discord really sends them."""

import pytest

from bot.features.picture.vision import MAX_BYTES
from tests.bot.features.picture.vision.scenes import saved, table
from tests.live.reading import refused, score
from tests.live.test_read import PINFU
from tests.support.model import Upload

pytestmark = pytest.mark.asyncio(loop_scope="session")

LINK = "https://pictures.invalid/hand.png"
NO_HAND = Upload("felt.png", saved(table()))
QUESTION = "3 han 40 fu, dealer tsumo"


def linked(proxy_url):
    return {"type": "image", "url": LINK, "thumbnail": {"url": LINK, "proxy_url": proxy_url}}


async def test_a_pasted_image_link_is_read(discord):
    assert score(await discord.ask_about(f"riichi {LINK}", embeds=[linked(discord.host(PINFU))])) == [2000]


async def test_a_picture_in_another_bots_message_is_read(discord):
    picture = {"url": LINK, "proxy_url": discord.host(PINFU)}
    assert score(await discord.ask_about("", embeds=[{"type": "rich", "title": "Hand", "image": picture}])) == [1000]
    assert score(await discord.ask_about("", components=[{"type": 12, "items": [{"media": picture}]}])) == [1000]


async def test_nothing_is_fetched_from_a_host_that_is_not_discords(discord):
    elsewhere = discord.host(PINFU._replace(name="elsewhere.png"), discord.origin)
    assert refused(await discord.ask_about(elsewhere, embeds=[linked(elsewhere)]), "empty_message")
    assert "elsewhere.png" not in discord.downloads


async def test_a_linked_picture_past_the_limit_is_refused(discord):
    large = discord.host(Upload("linked.png", bytes(MAX_BYTES + 1)))
    assert refused(await discord.ask_about(LINK, embeds=[linked(large)]), "picture_too_many_bytes")


async def test_each_picture_is_tried(discord):
    assert score(await discord.ask_about("riichi", NO_HAND, PINFU)) == [2000]
    assert refused(await discord.ask_about("riichi", NO_HAND, NO_HAND), "picture_without_a_hand")


@pytest.mark.parametrize(
    "parts",
    [
        {"embeds": [{"type": "rich", "description": QUESTION}]},
        {"embeds": [{"type": "rich", "title": "3 han 40 fu", "fields": [{"name": "dealer", "value": "tsumo"}]}]},
        {"components": [{"type": 17, "components": [{"type": 10, "content": QUESTION}]}]},
    ],
    ids=["description", "fields", "components"],
)
async def test_another_bots_text_is_read(discord, parts):
    assert score(await discord.ask_about("", **parts)) == [2600]


async def test_channels_times_and_the_preview_of_a_link_are_not_part_of_the_question(discord):
    preview = {"type": "article", "title": "5 han", "thumbnail": {"url": LINK, "proxy_url": discord.host(NO_HAND)}}
    reply = await discord.ask_about(f"<#7001> {QUESTION} <t:1767225600:R> {LINK}", embeds=[preview])
    assert score(reply) == [2600]
