"""`DATABASE_URL` as hosts hand it out, and as people mistype it."""

import asyncio

import pytest
from sqlalchemy import text

from bot.core.house import AT_THE_TERMINAL
from bot.storage.database import Database
from bot.storage.errors import DatabaseDownError
from bot.storage.storage import Storage
from bot.storage.url import checked_url
from scoring.rulebook import Layer
from tests.support.postgres import PASSWORD, guarded


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=require",
        "sslmode=verify-full&sslrootcert={certificate}",
        "connect_timeout=5&application_name=referee&options=-c%20statement_timeout%3D9000",
    ],
)
async def test_a_hosted_database_is_reached_over_tls(postgres, query):
    database = Database(
        checked_url(f"{guarded(postgres.new_database())}?{query.format(certificate=postgres.certificate)}")
    )
    async with database.transaction() as connection:
        assert await connection.scalar(text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))
    await database.close()


@pytest.mark.parametrize(
    ("password", "query", "cause"),
    [
        ("Sekr3t", "", "password authentication failed"),
        (PASSWORD, "sslmode=disable", "no encryption"),
        (PASSWORD, "sslmode=verify-full&sslrootcert=/no/such.crt", "/no/such.crt"),
        (PASSWORD, "sslmode=sometimes", "sometimes"),
        (PASSWORD, "connect_timeout=soon", "soon"),
    ],
)
async def test_a_failure_to_connect_gives_its_cause_and_no_password(postgres, password, query, cause):
    database = Database(f"{guarded(postgres.new_database(), password)}?{query}")
    with pytest.raises(DatabaseDownError, match=cause) as raised:
        await database.open()
    await database.close()
    assert "Sekr3t" not in str(raised.value)


@pytest.mark.parametrize(
    "password", ["x@y:Sekr3t", "x@Sekr3t", "Sekr3t/x", "1/Sekr3t", "x/y?Sekr3t=z", "x@y/Sekr3t", "Sekr3t%", "Sekr3t%ff"]
)
def test_a_password_that_was_not_escaped_is_refused_unseen(password):
    with pytest.raises(ValueError, match="%40") as raised:
        checked_url(f"postgresql://me:{password}@127.0.0.1/referee")
    assert "Sekr3t" not in str(raised.value)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://me:Sekr3t@127.0.0.1/referee?pgbouncer=true", "pgbouncer"),
        ("sqlite:///rules.db?mode=ro", "timeout"),
        ("sqlite:///rules.db?timeout=soon", "timeout"),
        ("sqlite:///", "path"),
        ("sqlite:///~nobody-at-all/rules.db", "home"),
        ("rules.db", "sqlite:///"),
    ],
)
def test_what_cannot_be_read_is_named(url, cause):
    with pytest.raises(ValueError, match=cause):
        checked_url(url)


@pytest.mark.parametrize(
    ("written", "file"),
    [
        ("~/a.db", "a.db"),
        ("{}/my%20rules.db", "my rules.db"),
        ("{}/my rules.db", "my rules.db"),
        ("a.db?timeout=30", "a.db"),
    ],
)
async def test_every_process_finds_the_sqlite_file_that_was_meant(tmp_path, monkeypatch, written, file):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    writer, reader = (Storage(f"sqlite:///{written.format(tmp_path)}", patient=True) for _ in range(2))
    for name in ("wrc", "ema"):  # the reader has the first in hand when the second is made
        await writer.house_rules.change(AT_THE_TERMINAL, 0, "riichi", lambda _, name=name: Layer(name))
        assert (await reader.house_rules.house(AT_THE_TERMINAL)).rules[0, "riichi"].layer.name == name
    await asyncio.gather(writer.close(), reader.close())
    assert [path.name for path in tmp_path.iterdir()] == [file]
