"""A tour of every command's examples, their buttons and the reference, taken in each language."""

import pytest

from bot import app
from bot.app import COMMANDS
from bot.core.context import Click, Context
from bot.core.house import AT_THE_TERMINAL
from bot.core.reply import Reply
from bot.core.variants import GAMES
from bot.gateway.message import Message, drawings_of
from bot.locales import LOCALES, use_language
from bot.reference.entry import entries, entries_of
from bot.storage.storage import Storage
from tests.bot.asking import answer, ask, press
from tests.bot.locales.english import english_in
from tests.support.limits import message_faults
from tools.translation.catalogues import TRANSLATED

each_translation = pytest.mark.parametrize("language", TRANSLATED)

EXAMPLES = [
    f"/{request.NAME} {example}"
    for name in COMMANDS.names
    for request, _ in COMMANDS.listed(name).values()
    for example in request.EXAMPLES
]
WITH_THEIR_BUTTONS = [line for line in EXAMPLES if not line.startswith(("/game", "/league", "/houserules", "/privacy"))]
LINES = [
    *WITH_THEIR_BUTTONS,
    *(line for line in EXAMPLES if line not in WITH_THEIR_BUTTONS),
    *(f"/help {name}" for name in COMMANDS.names),
    *(f"/rule {id_} game:{game}" for game in GAMES for id_ in entries(game)),
    *("/riichi 1 20", "/riichi-hand 123m", "/hk zzzz", "/riichi honitsu", "/riichi 3 40 ron west", "/nothing"),
]


async def tour(language, folder):
    """Each line or click, and its reply."""
    storage = Storage(f"sqlite:///{folder}/{language}.db", patient=True)
    context = Context(AT_THE_TERMINAL._replace(language=language), storage)
    seen = []
    for line in LINES:
        reply = await app.answer(line, context)
        seen.append((line, reply))
        for button in reply.buttons if line in WITH_THEIR_BUTTONS else ():
            click = Click(reply.footer.rpartition("\n")[2], button.action)
            seen.append((f"{line} [{button.action}]", await app.press(click, context)))
    await storage.close()
    return [(asked, reply) for asked, reply in seen if isinstance(reply, Reply)]


def results(replies):
    return [(asked, reply.tone, reply.result) for asked, reply in replies]


def english_left(replies, language):
    return {text for asked, reply in replies if reply.language == language for text in english_in(reply, asked)}


def faults(reply):
    """What would not fit Discord's limits, or a phone's width."""
    message = Message(reply, dict.fromkeys(drawings_of(reply), b""))
    sent = {"embeds": [embed.to_dict() for embed in message.embeds], "components": message.view.to_components()}
    grids = [section.grid for section in reply.sections if section.grid and not section.grid.pictured]
    too_wide = [grid.lines for grid in grids if not grid.fits()]
    return [*message_faults(sent, {file.filename: b"" for file in message.files()}), *too_wide]


async def test_the_tour(subtests, folder, monkeypatch):
    """It is one test with parts, because each worker that got a separate test would take the tour again."""
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)  # /quiz deals the same hand each time
    tours = {language: await tour(language, folder) for language in LOCALES}
    for language, replies in tours.items():
        with subtests.test("replies fit Discord and a phone", language=language):
            assert {asked: found for asked, reply in replies if (found := faults(reply))} == {}
    for language in TRANSLATED:
        with subtests.test("results are the same as in English", language=language):
            assert results(tours[language]) == results(tours["en"])
        with subtests.test("no English is left", language=language):
            assert english_left(tours[language], language) == set()
    with subtests.test("English would be noticed"):
        assert all(english_in(reply) for _, reply in tours["en"][:20])


@each_translation
def test_a_button_keeps_its_replys_language(language):
    assert press(answer(f"/riichi 3 40 language:{language}"), "tsumo").language == language


@each_translation
@pytest.mark.parametrize("game", GAMES)
def test_an_item_is_read_back_by_the_name_that_is_shown(language, game):
    def asked(name):
        reply = ask(f"/{game} {name}")
        return reply.result or reply.lead[0]

    with use_language(language):
        names = {entry.name: entry.id for entry in entries_of(game, "items").values()}
    assert [name for name, id_ in names.items() if asked(name) != asked(id_)] == []
