"""What follows a line that got no answer: offers, and editing."""

import pytest

from tests.live.reading import refused, score

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_refused_line_is_edited_until_it_is_answered_in_public(discord):
    refusal = await discord.slash("riichi", {"han": "1", "fu": "20", "honba": "1"})
    form = await discord.press(refusal, "Edit")
    typed = form.components["line"]["value"]
    assert typed.split() == ["/riichi", "1", "fu:20", "honba:1"]
    again = await discord.submit(form, line=typed.replace("20", "2000"))
    assert again.private
    form = await discord.press(again, "Edit")
    reply = await discord.submit(form, line=form.components["line"]["value"].replace("2000", "30"))
    assert (score(reply), reply.private) == ([1300], False)
    assert await discord.press(reply, "Dealer") is reply


async def test_an_edited_line_that_says_private_stays_private(discord):
    form = await discord.press(await discord.paste("/riichi 1 20"), "Edit")
    assert (await discord.submit(form, line="/riichi 1 30 private")).private


async def test_editing_gives_no_more_power_than_typing(discord, manager):
    form = await discord.press(await discord.paste("/riichi 1 20", manager._replace(permissions=0)), "Edit")
    assert (await discord.submit(form, line="/houserules set riichi rules:wrc")).private
    assert score(await discord.paste("/riichi 4 30", manager)) == [7700]


async def test_a_question_is_private_and_each_reading_posts_its_answer(discord):
    question = await discord.paste("/riichi 3 40 ron east")
    offers = [custom_id for custom_id in question.components if "offer" in custom_id]
    answers = [await discord.click(question, offer) for offer in offers]
    assert (question.private, any(answer.private for answer in answers)) == (True, False)
    assert sorted(map(score, answers)) == [[5200], [7700]]
    assert score(await discord.press(answers[0], "+ honba")) in ([5500], [8000])


async def test_a_posted_question_is_answered_as_ask_would_and_an_empty_message_is_not(discord):
    question = "<@900> how much is 3 han 40 fu, dealer tsumo?"
    reply = await discord.ask_about(question)
    assert (score(reply), reply.text) == ([2600], (await discord.paste(f"/ask {question}")).text)
    assert score(await discord.press(reply, "Ron")) == [7700]
    assert refused(await discord.ask_about(""), "empty_message")


async def test_a_posted_message_that_cannot_be_scored_opens_for_editing(discord):
    form = await discord.press(await discord.ask_about("how much is 1 han 20 fu?"), "Edit")
    assert score(await discord.submit(form, line=form.components["line"]["value"].replace("20", "30"))) == [1000]


@pytest.mark.parametrize("text", ["/houserules set riichi rules:wrc", "houserules set riichi rules:wrc"])
async def test_a_posted_message_never_changes_anything(discord, manager, text):
    await discord.ask_about(text, who=manager)
    assert score(await discord.paste("/riichi 4 30", manager)) == [7700]


async def test_the_longest_posted_message_is_refused(discord):
    assert refused(await discord.ask_about("3 han " * 666), "too_long")


async def test_a_second_edit_form_shows_its_own_line(discord):
    for line in ("/riichi 1 20", "/riichi 1 25"):
        form = await discord.press(await discord.paste(line), "Edit")
        assert form.components["line"]["value"] == line
