"""A server's house rules from their rows. A damaged row costs only its own rules."""

import logging
from datetime import datetime
from functools import lru_cache

from pydantic import Json, TypeAdapter, ValidationError
from sqlalchemy import Text, bindparam, cast, select, type_coerce
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.types import NullType

from bot.core.house import WHOLE_SERVER, HouseRule, ServerRules, Subject
from bot.core.variants import GAMES, ruleset_of
from bot.storage.schema import house_rules
from scoring import ScoringError
from scoring.rulebook import Layer

log = logging.getLogger(__name__)

_COLUMNS = house_rules.c
# Unconverted, or SQLAlchemy would fail all the rows over one that it cannot convert.
_SWITCHES, _CHANGED_AT = cast(_COLUMNS.switches, Text), type_coerce(_COLUMNS.changed_at, NullType())
_ROWS = (
    select(_COLUMNS.channel_id, _COLUMNS.game, _COLUMNS.rule_set, _SWITCHES, _COLUMNS.changed_by, _CHANGED_AT)
    .where(_COLUMNS.server_id == bindparam("server"))
    .order_by(_COLUMNS.channel_id)  # the server's own come first
)
_CHECKED = TypeAdapter(tuple[str | None, Json[dict[str, str]], int, datetime])
_DAMAGED = HouseRule(Layer(), 0, datetime.min, damaged=True)
_shared_layer = lru_cache(maxsize=1024)(Layer)  # most servers choose the same few


async def read_rules(connection: AsyncConnection, server: int) -> ServerRules:
    rules: dict[tuple[int, Subject], HouseRule] = {}
    for channel, subject, *stored in await connection.execute(_ROWS, {"server": server}):
        try:
            name, switches, changed_by, changed_at = _CHECKED.validate_python(stored)
            layer = _shared_layer(name, tuple(switches.items()))
            if subject in GAMES:
                of_the_server = rules.get((WHOLE_SERVER, subject))
                layers = [of_the_server.layer, layer] if of_the_server else [layer]
                ruleset_of(subject, *layers)  # raises if they make no sense
            rules[channel, subject] = HouseRule(layer, changed_by, changed_at)
        except (ValidationError, ScoringError):
            log.warning("The %s row of server %s, channel %s, is damaged and left out", subject, server, channel)
            rules[channel, subject] = _DAMAGED
    return rules
