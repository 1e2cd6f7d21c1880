"""The tables as this release has them. Changing one takes a migration."""

from fractions import Fraction

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    false,
)


class Hundredths(TypeDecorator[Fraction]):
    """An exact amount, stored as a whole number of hundredths. That holds both tenths and quarters."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: Fraction | None, dialect: Dialect) -> int | None:
        return None if value is None else round(value * 100)

    def process_result_value(self, value: int | None, dialect: Dialect) -> Fraction | None:
        return None if value is None else Fraction(int(value), 100)  # PostgreSQL gives a sum as a Decimal


metadata = MetaData()
_Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers rows only under that name

#: A server that has something stored. Its row is also the lock that changes to them take.
servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("removed_at", DateTime),  # UTC; when Discord said that the bot was removed
    Column("used_without_bot_at", DateTime),  # UTC; the last use, where the server has the commands but no bot member
    Column("last_game_number", Integer),  # the highest ever given, so that none is used twice
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),  # 0 for the whole server
    Column("game", String(16), primary_key=True),  # or "preferences", for what holds in both games
    Column("rule_set", String(32)),
    Column("switches", JSON, nullable=False),  # name to value, as typed
    Column("changed_by", BigInteger, nullable=False),
    Column("changed_at", DateTime, nullable=False),  # UTC
)

#: A name in a server's league. Several are one person when `same_as` leads from the others to one of them.
players = Table(
    "players",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("user_id", BigInteger),
    Column("same_as", BigInteger),
    Column("named_by_manager", Boolean, nullable=False, server_default=false()),  # so it does not follow a nickname
    Index("players_by_name", "server_id", "name_key", unique=True),
    Index("players_by_user", "user_id"),
)

games = Table(
    "games",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger),  # or a thread's; only while it is the latest game there
    Column("game", String(16), nullable=False),
    Column("rules", Text, nullable=False),  # as they are typed
    Column("switches", JSON),  # every one, so that a later release's rule sets cannot change a game under way
    Column("size", Integer),  # of a kept game: the seats at its table, which more players may take in turn
    Column("revision", Integer, nullable=False),
    Column("started_by", BigInteger),
    Column("number", Integer),  # in the server's league, from when it first ends
    Column("finished_at", DateTime),  # UTC; only if it counts for the league
    Column("local_date", Boolean, nullable=False, server_default=false()),  # `finished_at` is as written, not UTC
    Column("added_at", DateTime),  # UTC; when a game played elsewhere was added or imported
    Column("ended_at", DateTime),  # UTC; when a kept game last ended. An undo leaves it
    Column("season", Integer),  # in which a kept game first counted. An undo leaves it
    Column("undone_by", BigInteger),  # the user who last took something back
    Column("undone_at", DateTime),  # UTC
    Column("deleted_at", DateTime),  # UTC; when it was cancelled or removed. For a while it can be brought back
    Column("cancelled_in", BigInteger),  # the channel or thread where it was cancelled
    Index("games_by_deletion", "server_id", "deleted_at"),
    Index("games_by_channel", "server_id", "channel_id", unique=True),
    Index("games_by_number", "server_id", "number", unique=True),
    Index("games_by_date", "server_id", "finished_at", "number"),
    Index("games_by_starter", "started_by"),
    sqlite_autoincrement=True,  # an old button must never find another game under its number
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),  # from 0, at the start; then those who sat in later
    Column("player_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),  # as it was typed for this game
    Index("seats_by_player", "player_id"),
)

entries = Table(
    "entries",
    metadata,
    Column("game_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("entry", JSON, nullable=False),
    Column("counts", JSON, nullable=False),
    Column("entered_by", BigInteger),
    Column("entered_by_name", Text),
    Column("entered_at", DateTime, nullable=False),  # UTC
    Index("entries_by_user", "entered_by"),
)

#: A seat of a finished game. It repeats a little of the game, so that standings are read from one index.
results = Table(
    "results",
    metadata,
    Column("game_id", BigInteger, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("season", Integer, nullable=False),
    Column("game", String(16), nullable=False),
    Column("size", Integer, nullable=False),  # the seats at the table
    Column("player_id", BigInteger, nullable=False),
    Column("table_points", Hundredths),  # unknown, where a sheet gave only the result
    Column("place", Integer, nullable=False),
    Column("score", Hundredths, nullable=False),  # in riichi, after uma and penalties
    Index("results_for_standings", "server_id", "season", "game", "size", "player_id", "place", "score"),
)

#: A server is in its highest season. The first needs no row.
seasons = Table(
    "seasons",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("imported", Boolean, nullable=False, server_default=false()),  # then it exists only while it has games
)

#: A file that waits for a tap before it is imported.
uploads = Table(
    "uploads",
    metadata,
    Column("server_id", BigInteger, primary_key=True, autoincrement=False),
    Column("key", String(16), nullable=False),  # so that an older message's button does not import a newer file
    Column("content", LargeBinary, nullable=False),
    Column("at", DateTime, nullable=False),  # UTC
)

#: The latest interactions that changed something, in case Discord sends one again.
interactions = Table(
    "interactions",
    metadata,
    Column("server_id", BigInteger, primary_key=True),
    Column("id", BigInteger, primary_key=True),
    Column("at", DateTime, nullable=False),  # UTC
)
