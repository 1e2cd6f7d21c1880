"""A picture, sent with /read or chosen from a message's menu."""

import pytest

from bot.core.markup import without_markup
from bot.features.picture.vision import MAX_BYTES
from tests.bot.features.picture.vision.scenes import alone, in_play, saved, table
from tests.live.reading import refused, score
from tests.live.test_mangled import MARKDOWN, check
from tests.support.model import RESET, Upload, Who

pytestmark = pytest.mark.asyncio(loop_scope="session")


PINFU = Upload("hand.png", saved(alone("12399m456p23789s 4s")))


async def test_a_picture_is_scored_and_a_tile_is_fixed(discord):
    call = await discord.send_line("/read with:riichi", attachment=PINFU)
    reply = await discord.response(call)
    assert call.deferral
    assert (score(reply), reply.private, list(reply.files)) == ([2000], False, ["tiles.png"])

    form = await discord.press(reply, "read:menu", "fix")
    assert "riichi" in form.components["with"]["value"]
    tiles = form.components["hand"]["value"]
    assert await discord.submit(form, hand=tiles.replace("456p", "406p")) is reply
    assert score(reply) == [3900]

    downloads = len(discord.downloads)
    assert score(await discord.press(reply, "Tsumo")) == [1300, 2600]
    assert len(discord.downloads) == downloads


async def test_a_furiten_table_gets_its_tile_named(discord):
    screenshot = Upload("table.png", saved(in_play("12399m456p23789s", ["19p27z8m1s", "9p3z"])))
    reply = await discord.ask_about("why can't I ron?", screenshot)
    assert "Furiten: you discarded 1s" in without_markup(reply.text, "")


async def test_a_picture_leaves_no_trace(discord):
    def kept():
        return {file: file.read_bytes() for file in discord.folder.rglob("*") if file.is_file()}

    await discord.paste("/read", attachment=PINFU)
    before = kept()  # the database and the log among them
    assert score(await discord.paste("/read", attachment=PINFU._replace(name="mine.png"))) == [1000]
    changed = b"".join(now.removeprefix(before.get(file, b"")) for file, now in kept().items())
    assert changed == b""


@pytest.mark.parametrize("forwarded", [False, True])
async def test_a_posted_picture_is_read_with_its_text(discord, forwarded):
    notes = Upload("notes.txt", b"", "text/plain")
    reply = await discord.ask_about("riichi tsumo", notes, PINFU, forwarded=forwarded)
    assert (score(reply), reply.private) == ([700, 1300], False)


async def test_anyone_elses_fix_is_a_private_copy(discord):
    reply = await discord.paste("/read", attachment=PINFU)
    before = reply.text
    copy = await discord.submit(await discord.press(reply, "read:menu", "fix", who=Who(user=999)), **{"with": "riichi"})
    assert (score(copy), copy.private, reply.text) == ([2000], True, before)


async def test_a_private_reading_stays_private_though_its_deferral_is_lost_on_the_way(discord):
    reply = await discord.response(await discord.send_line("/read with:private", faults=[RESET], attachment=PINFU))
    assert (score(reply), reply.private) == ([1000], True)


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (PINFU._replace(content=PINFU.content[:2000]), "picture_unreadable"),
        (PINFU._replace(content=b"%PDF-1.7"), "picture_unreadable"),
        (PINFU._replace(content=None), "download_failed"),
        (Upload("felt.png", saved(table())), "picture_without_a_hand"),
    ],
    ids=["cut off", "mislabelled", "gone", "no hand"],
)
async def test_a_bad_picture_gets_a_plain_private_message(discord, upload, cause):
    assert refused(await discord.paste("/read", attachment=upload), cause)


async def test_a_file_past_the_limit_is_not_fetched(discord):
    reply = await discord.paste("/read", attachment=PINFU._replace(name="large.png", size=MAX_BYTES + 1))
    assert refused(reply, "picture_too_many_bytes")
    assert "large.png" not in discord.downloads


async def test_the_words_beside_a_picture_are_suggested_and_stay_text(discord):
    assert "riichi" in [choice["value"] for choice in await discord.autocomplete("read", {"with": "rii"})]
    for markdown in MARKDOWN[::5]:
        check(await discord.ask_about(markdown, PINFU), markdown)


async def test_a_typed_path_is_never_opened(discord):
    (discord.folder / "hand.png").write_bytes(PINFU.content)
    form = await discord.press(await discord.paste("/riichi 1 20"), "Edit")
    assert refused(await discord.submit(form, line=f"/read picture:{discord.folder}/hand.png"), "picture_needed")
