"""Games that can be brought back, numbers that are never used twice, and scores in hundredths."""

from datetime import time

import sqlalchemy as sa
from alembic import op

from bot.storage.migrations.hand_lines import store_hands_as_facts

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("servers", sa.Column("used_without_bot_at", sa.DateTime))
    op.add_column("servers", sa.Column("last_game_number", sa.Integer))
    op.execute("UPDATE servers SET last_game_number = (SELECT max(number) FROM games WHERE server_id = servers.id)")

    op.add_column("players", _flag("named_by_manager"))
    op.add_column("seasons", _flag("imported"))

    op.add_column("games", sa.Column("added_at", sa.DateTime))
    op.add_column("games", _flag("local_date"))
    op.add_column("games", sa.Column("ended_at", sa.DateTime))
    op.add_column("games", sa.Column("season", sa.Integer))
    op.add_column("games", sa.Column("undone_by", sa.BigInteger))
    op.add_column("games", sa.Column("undone_at", sa.DateTime))
    op.add_column("games", sa.Column("deleted_at", sa.DateTime))
    op.add_column("games", sa.Column("cancelled_in", sa.BigInteger))
    op.create_index("games_by_deletion", "games", ["server_id", "deleted_at"])
    _mark_local_dates()
    _keep_what_was_paid()
    op.add_column("games", sa.Column("size", sa.Integer))
    op.execute("UPDATE games SET size = (SELECT count(*) FROM seats WHERE game_id = games.id)")
    store_hands_as_facts()

    op.add_column("results", sa.Column("table_points", sa.BigInteger))
    op.alter_column("results", "tenths", new_column_name="score")
    op.execute("UPDATE results SET table_points = points * 100, score = score * 10")
    op.drop_column("results", "points")

    op.create_table(
        "uploads",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(16), nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _keep_what_was_paid() -> None:
    """Two rulings were corrected. A stored game in which one could matter gets the switch that keeps what was paid."""
    games = sa.table("games", sa.column("id", sa.BigInteger), sa.column("game"), sa.column("switches", sa.JSON))
    connection = op.get_bind()
    for game in connection.execute(sa.select(games)).all():
        old = game.switches or {}
        kept = {}
        # Hong Kong payments were rounded up. Only a share below 2 faan, or a house's own, could come to a fraction.
        if game.game == "hk" and old and (int(old["min"]) < 2 or old["payout"][0].isdigit()):
            kept["round_up"] = "on"
        # On a tsumo, a liable player paid all the honba, even under WRC's rules.
        if old.get("pao_scope") == "own":
            kept["pao_tsumo_honba"] = "liable"
        if kept:
            connection.execute(games.update().where(games.c.id == game.id).values(switches=old | kept))


def _mark_local_dates() -> None:
    """A game that was imported, or added with a date, has its date as someone wrote it, in no known time zone."""
    games = sa.table(
        "games",
        sa.column("id", sa.BigInteger),
        sa.column("revision", sa.Integer),
        sa.column("started_by", sa.BigInteger),
        sa.column("finished_at", sa.DateTime),
        sa.column("local_date", sa.Boolean),
    )
    connection = op.get_bind()
    played_elsewhere = sa.select(games).where(games.c.revision == 0, games.c.finished_at.is_not(None))
    dated = [
        {"game": game.id}
        for game in connection.execute(played_elsewhere)
        if game.started_by is None or game.finished_at.time() == time.min
    ]
    if dated:
        connection.execute(games.update().where(games.c.id == sa.bindparam("game")).values(local_date=True), dated)
