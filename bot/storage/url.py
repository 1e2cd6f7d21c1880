"""Reads `DATABASE_URL`. No message from here repeats it, since it may hold a password."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

if TYPE_CHECKING:
    from sqlalchemy import URL

_SQLITE_OPTIONS = {"timeout", "check_same_thread"}
_ESCAPE = "In a user name or password, write @ as %40, / as %2F, ? as %3F and % as %25"


def is_postgresql(url: str) -> bool:
    return url.startswith(("postgres://", "postgresql://"))


def sqlite_file(url: str) -> Path | None:
    """None for PostgreSQL. An empty URL means a file in the user's data folder."""
    if not url:
        return user_data_path("mahjong-referee") / "house-rules.db"
    if is_postgresql(url):
        return None
    try:
        return Path(sqlite_url(url).database or "").expanduser()
    except RuntimeError:
        raise ValueError("its path begins with ~, and there is no such home folder") from None


def sqlite_url(url: str) -> "URL":
    from sqlalchemy import make_url  # slow to load, and the default file does without it

    if url and not url.startswith("sqlite:///"):
        raise ValueError("it must begin with sqlite:/// or postgresql://")
    parsed = make_url(url or "sqlite://")
    has_usable_timeout = str(parsed.query.get("timeout", "5")).replace(".", "", 1).isdecimal()
    if parsed.database == "" or parsed.query.keys() - _SQLITE_OPTIONS or not has_usable_timeout:
        raise ValueError("a SQLite URL takes a file's path, and at most ?timeout=SECONDS")
    return parsed


def postgresql_settings(url: str) -> dict[str, str]:
    """Its settings, as PostgreSQL's own library reads them."""
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    try:
        settings = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (ProgrammingError, UnicodeError) as error:
        unknown = re.search(r'query parameter: "(\w+)"', str(error))
        if unknown and "@" not in url.partition("?")[2]:  # with an @ after it, it may be part of a password
            raise ValueError(f"PostgreSQL has no setting called {unknown[1]}. Take it out") from None
        raise ValueError(f"PostgreSQL cannot read it. {_ESCAPE}") from None
    # A password that was not escaped spills into these, and a failure to connect would quote them.
    if "@" in settings.get("host", "") + settings.get("dbname", "") or settings.get("port", "").strip("0123456789,"):
        raise ValueError(f"its host, port or database does not look like one. {_ESCAPE}")
    return settings


def checked_url(url: str) -> str:
    """Raises ValueError, with what to mend."""
    if is_postgresql(url):
        postgresql_settings(url)
    else:
        sqlite_file(url)
    return url
