"""A line, however it arrives, and wherever it is asked."""

import io
import re

import pytest
from PIL import Image

from tests.live.reading import HAND, PASTED, lines_offered, refused, score
from tests.support.model import COMMAND, MEMBER, Who

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_pasted_line_gets_every_payment_the_table_row_and_the_rules(discord):
    reply = await discord.paste(PASTED)
    assert score(reply) == [2600]
    assert re.findall(r"[+−][\d,]+", reply.text) == ["+7,800", "−2,600", "−2,600", "−2,600"]
    assert all(cell in reply.text for cell in ("2,000", "3,900", "7,700", "12,000", "▶2,600"))
    assert "rules:standard" in reply.footer
    assert not reply.private


@pytest.mark.parametrize(
    "boxes",
    [
        {"han": "3 fu:40 dealer tsumo"},
        {"han": "han:3 fu:40 dealer tsumo"},
        {"han": PASTED},
        {"han": "3", "fu": "40", "dealer": "True", "tsumo": "True"},
        {"han": "親 ３翻４０符 ツモ"},
    ],
)
async def test_the_boxes_are_read_as_one_line(discord, boxes):
    assert (await discord.slash("riichi", boxes)).text == (await discord.paste(PASTED)).text


async def test_hong_kong_payments(discord):
    assert score(await discord.paste("/hk faan:9")) == [3 * 48]
    assert (await discord.paste("/hk faan:9 self-draw")).text.count("−48") == 3


async def test_autocomplete_shows_the_answer_and_its_label_reads_back(discord):
    first = (await discord.autocomplete("riichi", {"han": "3 40 dealer tsumo"}))[0]
    assert (first["name"], first["value"]) == ("3 han 40 fu, dealer tsumo: 2,600 all", "3 40 dealer tsumo")
    for sent in (first["name"], first["value"]):
        assert (await discord.slash("riichi", {"han": sent})).text == (await discord.paste(PASTED)).text


@pytest.mark.parametrize(("locale", "han"), [("ja", "翻"), ("zh-TW", "飜|番"), ("zh-CN", "番")])
async def test_autocomplete_answers_in_the_askers_language_and_its_label_reads_back(discord, locale, han):
    who = Who(locale=locale)
    first = (await discord.autocomplete("riichi", {"han": "3 40 dealer tsumo"}, who))[0]
    assert re.search(rf"3 ?({han}).*2,600", first["name"])
    assert score(await discord.slash("riichi", {"han": first["name"]}, who)) == [2600]


async def test_autocomplete_offers_nothing_that_would_cut_the_text_short(discord):
    assert await discord.autocomplete("riichi", {"han": "riichi " * 15}) == []


@pytest.mark.parametrize(
    "who",
    [Who(guild=None), Who(guild=None, user_install=True), Who(guild=7 << 22, user_install=True)],
    ids=["the bot's DM", "another DM", "a server without the bot"],
)
async def test_it_works_away_from_its_servers(discord, who):
    reply = await discord.paste(PASTED, who)
    assert score(reply) == [2600]
    assert score(await discord.click(reply, "1:tsumo")) == [7700]
    assert "2,600" in (await discord.autocomplete("riichi", {"han": "3 40 dealer tsumo"}, who))[0]["name"]


@pytest.mark.parametrize("word", ["private", "private:True"])
async def test_private_hides_a_reply(discord, word):
    reply = await discord.paste(f"{PASTED} {word}")
    assert reply.private
    assert score(reply) == [2600]


@pytest.mark.parametrize(
    ("line", "in_alt_text"),
    [(HAND, "789s"), ("/hk-hand 222p 55p 99p (111z) (777z) +9p", "777z"), ("/table riichi", "7,700")],
)
async def test_a_picture_is_a_png_with_alt_text(discord, line, in_alt_text):
    reply = await discord.paste(line)
    [(name, png)], [attachment] = reply.files.items(), reply.payload["attachments"]
    assert Image.open(io.BytesIO(png)).format == "PNG"
    assert reply.embeds[0]["image"]["url"] == f"attachment://{name}"
    assert in_alt_text in attachment["description"]


async def test_bad_input_is_refused_privately_with_a_line_that_works(discord):
    reply = await discord.paste("/riichi 3 40 dealer tsunami")
    assert reply.private
    assert "tsunami" in reply.text
    # The unknown word may be about a dealer who is someone else, so the win is offered both ways.
    assert sorted([score(await discord.paste(line)) for line in lines_offered(reply)]) == [[5200], [7700]]
    slip = await discord.paste("/riichi 3 40 dealer tsumoo")
    assert slip.private
    assert score(await discord.paste(lines_offered(slip)[0])) == [2600]


async def test_input_far_past_the_limit_is_refused(discord):
    boxes = dict.fromkeys(["hand", "dora", "ura", "with", "discards"], "1" * 5999 + "m")
    assert refused(await discord.slash("riichi-hand", boxes), "too_long")


async def test_a_command_of_another_release_is_refused(discord):
    call = await discord.send(COMMAND, {"id": "1", "name": "retired", "type": 1}, MEMBER)
    assert refused(await discord.response(call), "outdated_command")
