"""Every example in /help, the docs and the catalogues is run."""

import doctest
import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot import app
from bot.app import COMMANDS
from bot.core.context import Context
from bot.core.house import AT_THE_TERMINAL
from bot.core.variants import RULES
from bot.locales import LOCALES
from bot.storage.storage import Storage
from scoring.hongkong.rules import REVALUED
from scoring.riichi.rules import LOCAL
from tests.bot.asking import answer
from tests.support.club import lines_before

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")), *sorted((ROOT / "bot/locales").rglob("*.po"))]
# A command with something after it; in a table, the next cell may give its answer in bold.
EXAMPLE = re.compile(rf"`(/(?:{'|'.join(COMMANDS.names)}) [^`{{]+)`(?: \| \*\*([^*]+)\*\*)?")
CLUB_COMMANDS = [f"/{name}" for group in ("game", "league") for name in COMMANDS.listed(group)]
ONLY_NAMED = {"/houserules set", "/houserules reset", "/can kan", "/can riichi", "/can ron", *CLUB_COMMANDS}


@pytest.fixture
async def context(sqlite_url):
    context = Context(AT_THE_TERMINAL, Storage(sqlite_url, patient=True))
    yield context
    await context.storage.close()


@pytest.mark.parametrize("name", ["", *COMMANDS.names])
def test_help_has_examples(name):
    assert EXAMPLE.search(answer(f"/help {name}").text())


@pytest.mark.parametrize(
    "source", ["", *COMMANDS.names, *PAGES], ids=lambda source: str(source).removeprefix(f"{ROOT}/")
)
async def test_examples_are_answered_as_shown(context, source):
    text = (
        source.read_text("utf-8") if isinstance(source, Path) else (await app.answer(f"/help {source}", context)).text()
    )
    folder = source.parent.name if isinstance(source, Path) else ""
    context = replace(context, asker=context.asker._replace(language=folder if folder in LOCALES else "en"))
    for line, shown in dict.fromkeys(EXAMPLE.findall(text)):
        reply = await app.answer(line, context)
        if reply.is_unanswered and lines_before(line):
            for each in (*lines_before(line), line):
                reply = await app.answer(each, context)
        assert not reply.is_unanswered or line in ONLY_NAMED or "picture:" in line, (line, reply.lead)
        assert shown in ("", reply.headline), line
        for game in ("riichi", "hk") if line.startswith("/houserules") else ():
            await app.answer(f"/houserules reset {game}", context)


def test_the_library_page_runs():
    outcome = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 5
    assert outcome.failed == 0


def test_ci_runs_the_readmes_test_command():
    [command] = [line for line in (ROOT / "README.md").read_text("utf-8").splitlines() if line.endswith(" pytest")]
    assert command in (ROOT / ".ci/run").read_text("utf-8")


@pytest.mark.parametrize("rules", RULES.values())
def test_the_house_rules_page_has_every_switch_as_the_code_describes_it(rules):
    page = (ROOT / "docs/house-rules.md").read_text("utf-8")
    for switch, standard in rules.named("standard").spelled().items():
        if rules.meaning(switch) not in (REVALUED, LOCAL):
            assert f"| `{switch}` | {rules.meaning(switch)} | `{standard}` |" in page
