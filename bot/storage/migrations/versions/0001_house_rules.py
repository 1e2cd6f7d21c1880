"""Servers and their house rules."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("removed_at", sa.DateTime),
    )
    op.create_table(
        "house_rules",
        sa.Column("server_id", sa.BigInteger, primary_key=True),
        sa.Column("channel_id", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.String(16), primary_key=True),
        sa.Column("rule_set", sa.String(32)),
        sa.Column("switches", sa.JSON, nullable=False),
        sa.Column("changed_by", sa.BigInteger, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
    )
