"""The program as it is started from a shell."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from bot.core.house import House
from bot.settings import Settings
from bot.terminal.prompt import CommandCompleter, DiscreetHistory

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(tmp_path):
    def program(*arguments, typed=b"", python=(), **settings):
        inherited = {name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields}
        environment = inherited | {
            "DATABASE_URL": f"sqlite:///{tmp_path}/rules.db",
            "PYTHONPATH": str(ROOT),
            "PYTHONDONTWRITEBYTECODE": "",  # or each start compiles every library afresh
            **settings,
        }
        done = subprocess.run(
            [sys.executable, *python, "-m", "bot", *arguments],
            input=typed,
            capture_output=True,
            cwd=tmp_path,
            env=environment,
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return program


def test_one_answer_quoted_or_not(run):
    status, shown, _ = run("/riichi", "han:3", "fu:40", "dealer", "tsumo")
    assert (status, shown) == run("/riichi han:3 fu:40 dealer tsumo")[:2]
    assert status == 0
    assert "2,600 all" in shown


def test_a_refusal_exits_non_zero(run):
    status, _, error = run("/riichi 1 20")
    assert status == 1
    assert "no ron at 20 fu" in error


def test_json_gives_one_object_a_line_whatever_the_line(run):
    typed = "\ufeff/hk 3\r\n\r\n/hk nonsense\r".encode() + b"\xff\xfe\n" + b"9" * 5_000_000 + "\n/hk ４".encode()
    status, shown, _ = run("--json", typed=typed)
    answers = [json.loads(line) for line in shown.splitlines()]
    assert status == 0
    assert [answer.get("result", {}).get("total") for answer in answers] == [12, None, None, None, None, 24]
    assert all(answer["ok"] or answer["error"] for answer in answers)


@pytest.mark.parametrize("encoding", ["shift_jis", "big5", "utf-16"])
def test_input_that_is_not_utf8_is_told_so(run, encoding):
    _, shown, _ = run("--json", typed="/hk 3 自摸\n/hk 4 自摸".encode(encoding))
    assert ["UTF-8" in json.loads(line)["error"] for line in shown.splitlines()] == [True, True]


def test_without_a_token_it_answers_here_and_says_how_to_go_live(run):
    _, shown, _ = run(typed=b"/hk 9\n")
    assert "DISCORD_TOKEN" in shown.splitlines()[0]
    assert "144 jade" in shown


def test_the_terminal_keeps_house_rules_of_its_own(run):
    assert run("/houserules set riichi rules:wrc")[0] == 0
    shown = run("/riichi 4 30")[1]
    assert "4 han 30 fu, mangan" in shown
    assert "this terminal" in shown


def test_one_answer_loads_only_what_it_uses(run, tmp_path):
    _, _, imports = run(
        "/riichi 3 40", python=["-X", "importtime"], DATABASE_URL="", HOME=str(tmp_path), XDG_DATA_HOME=""
    )
    loaded = set(re.findall(r"\| +(\w+)", imports))
    assert "pydantic" in loaded
    assert not loaded & {"discord", "sqlalchemy", "alembic", "PIL", "prompt_toolkit", "rapidfuzz", "aiohttp"}


@pytest.mark.parametrize(
    ("name", "value"), [("RATE_LIMIT", "many"), ("DATABASE_URL", "mysql://me:secret@db/x"), ("SHARD_IDS", "0,1")]
)
def test_a_bad_setting_is_named_and_not_echoed(run, name, value):
    status, _, error = run("/hk 3", **{name: value})
    assert status == 1
    assert name in error
    assert "secret" not in error
    assert "Traceback" not in error


def test_env_files_are_read_as_editors_save_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    Path(".env").write_bytes(
        '\ufeffdiscord_token = " abc "\r\nSHARD_COUNT=4\r\nSHARD_IDS=2, 3\r\nLOG_LEVEL=debug'.encode()
    )
    settings = Settings()
    assert (settings.discord_token.get_secret_value(), settings.shard_ids, settings.log_level) == (
        "abc",
        [2, 3],
        "DEBUG",
    )


def test_the_example_explains_every_setting():
    listed = re.findall(r"^(\w+)=$", (ROOT / ".env.example").read_text(), re.MULTILINE)
    assert {name.upper() for name in Settings.model_fields} <= set(listed)


def test_the_prompt_completes_commands_and_previews_answers():
    def completions(line):
        return list(CommandCompleter(House()).get_completions(Document(line), CompleteEvent()))

    assert [found.text for found in completions("/hk")] == ["/hk ", "/hk-hand "]
    assert completions("/hk 9")[0].display_meta_text == "9 faan: 144 jade"


def test_the_prompts_history_keeps_no_privacy_line(tmp_path):
    history = DiscreetHistory(tmp_path / "history")
    for line in ("/riichi 3 40", "/privacy forget confirm 123456789012345678", "Privacy 123456789012345678"):
        history.append_string(line)
    assert list(DiscreetHistory(tmp_path / "history").load_history_strings()) == ["/riichi 3 40"]
