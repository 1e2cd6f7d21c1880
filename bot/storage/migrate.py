"""Brings a database up to this release, safely when several processes start together."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.storage.errors import NewerDatabaseError

_MIGRATIONS = Path(__file__).with_name("migrations")
_LOCK = 0x4D61686A  # any number that every process of this bot agrees on


def newest_revision() -> str:
    """Each migration's file is named after its revision: `0002_games.py`."""
    return max(file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


def migrate(connection: Connection) -> None:
    if _version(connection) == newest_revision():  # then Alembic, which is slow to load, has nothing to do
        return
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _LOCK})
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if (found := _version(connection)) and found not in known:
        raise NewerDatabaseError(found)
    command.upgrade(config, "head")


def _version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version
