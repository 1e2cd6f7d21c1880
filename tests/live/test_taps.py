"""The builder, the quiz and the tile emoji, as Discord shows them."""

import pytest

from tests.support.model import BLOCKED, Who

pytestmark = pytest.mark.asyncio(loop_scope="session")

WAITS = "/waits 123m 456m 789m 11p 45p"
OTHER = Who(user=202)


async def test_the_builder_is_one_private_message_and_its_score_is_public(discord):
    overview = await discord.paste("/help")
    assert "</game start:" in overview.text
    page = await discord.press(overview, "Build a hand", who=OTHER)
    assert page.private
    for label in ("234", "Dots", "456", "Bamboo", "234", "678", "55", "4p", "Riichi"):
        assert await discord.press(page, label) is page
    scored = await discord.press(page, "Score it")
    assert "3,900" in scored.text
    assert not scored.private
    assert "1,300" in (await discord.press(scored, "Tsumo")).text


async def test_anyone_answers_a_quiz_in_private_and_the_question_stays(discord):
    question = await discord.paste("/quiz hk faan")
    asked = question.text
    marked = [await discord.press(question, label, who=OTHER) for label in question.buttons]
    assert all(reply.private for reply in marked)
    assert sum("✅" in reply.text for reply in marked) == 1
    assert question.text == asked
    assert not (await discord.press(question, "Another hand…", "Only the payment", who=OTHER)).private


async def test_tiles_are_text_until_their_emoji_are_uploaded_which_happens_once(own):
    own.rest.emoji_faults.append(BLOCKED)
    bot = await own.start()
    await own.until(lambda: "until their emoji" in own.log, "give up on its emoji")
    assert "<:" not in (await own.paste(WAITS)).text
    await bot.stop()

    bot = await own.start()
    await own.until(lambda: "Uploaded 45 tiles" in own.log, "upload its emoji")
    emoji = f"<:3p:{own.rest.emoji['3p']['id']}>"
    assert emoji in (await own.paste(WAITS)).text
    await bot.stop()

    del own.rest.emoji["8f"]
    await own.start()
    await own.until(lambda: "Uploaded 1 tiles" in own.log, "upload the missing one")
    assert emoji in (await own.paste(WAITS)).text
