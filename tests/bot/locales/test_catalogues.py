import subprocess
import sys
from typing import get_args

import pytest
from babel.messages import Catalog
from fontTools.ttLib import TTFont

from bot.locales import Domain
from tests.bot.asking import answer
from tools.art.subset_fonts import FOLDER, pictured_words
from tools.translation.catalogues import TRANSLATED, faults, read
from tools.translation.extract import ROOT, template

each_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.mark.parametrize("domain", get_args(Domain))
def test_nothing_is_missing_stale_or_mismatched(domain):
    english = template(domain)
    found = [(language, fault) for language in TRANSLATED for fault in faults(read(language, domain), english)]
    assert found == [], "run: python -m tools.translation"


@pytest.mark.parametrize(
    ("translations", "fault"),
    [
        ({}, "missing"),
        ({"Try `/hk {faan:,}`": ""}, "missing"),
        ({"Try `/hk {faan:,}`": "試試 `/hk {faan:,}`", "Gone": "沒有了"}, "stale"),
        ({"Try `/hk {faan:,}`": "試試 `/hk {fan:,}`"}, "placeholders"),
        ({"Try `/hk {faan:,}`": "試試 `/hk {faan}`"}, "placeholders"),
        ({"Try `/hk {faan:,}`": "試試 `/riichi {faan:,}`"}, "placeholders"),
        ({"Try `/hk {faan:,}`": "**試試 `/hk {faan:,}`"}, "placeholders"),
    ],
)
def test_each_kind_of_fault_is_found(translations, fault):
    english, translated = Catalog(), Catalog()
    english.add("Try `/hk {faan:,}`")
    for message, translation in translations.items():
        translated.add(message, translation)
    [found] = faults(translated, english)
    assert found.startswith(fault)


@each_language
def test_the_font_has_every_character_of_the_pictured_tables(language):
    drawn = {*map(chr, TTFont(FOLDER / f"{language}.otf").getBestCmap()), "\n"}
    words = pictured_words(language)
    assert not words.isascii()
    assert set(words) - drawn == set(), "run: python -m tools.art.subset_fonts"


_OPENED = """
import sys
from tests.bot.asking import answer
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".po") and print(args[0]))
for line in ("/riichi-hand 234m 40p 11z (789s) [7777z] +6p", "/rule furiten game:riichi", "/help"):
    answer(f"{line} language:{sys.argv[1]}")
"""


@pytest.mark.parametrize(("language", "loaded"), [("en", set()), ("zh-TW", {"zh-TW"})])
def test_one_language_does_not_load_the_others(language, loaded):
    opened = subprocess.check_output([sys.executable, "-c", _OPENED, language], cwd=ROOT, text=True)
    assert {path.split("/")[-2] for path in opened.splitlines()} == loaded


def test_a_games_own_wording_is_kept_and_checked():
    english, translated = Catalog(), Catalog()
    english.add("{player} deals in")
    translated.add("{player} deals in", "{player}放銃")
    translated.add("{player} deals in", "{player}出銃", context="hk")
    assert [*faults(translated, english)] == []
    translated.get("{player} deals in", "hk").string = "出銃"
    assert len([*faults(translated, english)]) == 1


def test_each_game_is_spoken_of_in_its_own_terms():
    riichi, hong_kong = (answer(f"{line} language:zh-TW").text() for line in ("/riichi 3 40", "/hk 5 from:west"))
    assert ("放銃" in riichi, "出銃" in riichi) == (True, False)
    assert "放銃" not in hong_kong
