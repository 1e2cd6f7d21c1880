"""The players whom typed names and mentions stand for."""

from collections.abc import Mapping, Sequence

from bot.core.context import Context
from bot.core.house import TERMINAL
from bot.core.refusal import RefusalError
from bot.features.club.causes import ClubCause
from bot.features.club.players import Player, checked_name, free_name, name_key, without_control_marks
from bot.reading.as_typed.names import MENTION, unquoted


def player_named(typed: str, names: Mapping[int, str]) -> Player:
    """`names` are those of the users whom the line mentions."""
    mention = MENTION.fullmatch(typed)
    if not mention:
        return Player(checked_name(unquoted(typed)))
    user = int(mention[1])
    if not 0 < user < 2**63:  # no user has such an id
        return Player(typed)
    return Player(without_control_marks(names.get(user, "")) or f"User {mention[1][-4:]}", user)


def players_named(typed: Sequence[str], context: Context) -> tuple[Player, ...]:
    """Two users may go by one name. Discord names those mentioned in a command, but not in a form or a button."""
    table: list[Player] = []
    for player in (player_named(name, context.names) for name in typed):
        if player.user and player.user not in context.names and context.asker.server != TERMINAL:
            raise RefusalError(ClubCause.MENTION_HAS_NO_NAME)
        taken = {name_key(other.name) for other in table if other.user and other.user != player.user}
        table.append(player._replace(name=free_name(player.name, taken)) if player.user else player)
    return tuple(table)
