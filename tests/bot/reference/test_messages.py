from gettext import NullTranslations

import pytest

from bot.core.variants import GAMES
from bot.locales import use_language
from bot.reference import entry as entry_module
from bot.reference.entry import entries, item
from bot.reference.messages import messages
from bot.reference.values import rule_in_words


class Marking(NullTranslations):
    """Knows only the messages that would be extracted."""

    def __init__(self):
        super().__init__()
        self.known = set(messages())

    def pgettext(self, context, message):
        assert (context, message) in self.known
        return f"«{context} {message}»"


@pytest.fixture
def translated(monkeypatch):
    marking = Marking()
    monkeypatch.setattr(entry_module, "catalogue", lambda language, domain: marking)
    with use_language("ja"):
        yield


@pytest.mark.usefixtures("translated")
def test_all_that_is_shown_is_extracted_and_translated():
    for entry in (entry for game in GAMES for entry in entries(game).values()):
        assert all(shown.startswith("«") for shown in (entry.name, *entry.prose.messages()))
    assert rule_in_words("riichi", "chombo", "30") == "«riichi A chombo is −30 on the final score»"


@pytest.mark.usefixtures("translated")
def test_a_translated_title_has_no_gloss_and_the_names_that_are_read_stay():
    pinfu = item("riichi", "pinfu")
    assert pinfu.title == "«riichi Pinfu»"
    assert pinfu.names[:4] == ("pinfu", "All sequences", "Pinfu", "平和")


def test_no_message_comes_twice():
    assert len([*messages()]) == len(set(messages()))
