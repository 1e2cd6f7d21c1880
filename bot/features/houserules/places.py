"""Which server or channel a line is about, and who may change its rules."""

from typing import NamedTuple

from bot.core.context import Context
from bot.core.house import TERMINAL, WHOLE_SERVER, Asker, House, ServerRules
from bot.core.refusal import CommonCause, RefusalError
from bot.features.houserules.causes import HouseRulesCause
from bot.features.houserules.requests import Scope


class Place(NamedTuple):
    """A server or one of its channels, as the asker would speak of it."""

    asker: Asker
    channel: int

    @property
    def is_elsewhere(self) -> bool:
        return self.channel not in (WHOLE_SERVER, self.asker.channel)

    def house(self, rules: ServerRules) -> House:
        """The server's rules as they apply here."""
        return House.of(self.asker._replace(channel=self.channel), rules)


def place_of(scope: Scope | None, asker: Asker) -> Place:
    if isinstance(scope, int):
        return Place(asker, scope)
    if scope != "channel":
        return Place(asker, WHOLE_SERVER)
    if asker.channel == WHOLE_SERVER and asker.server != TERMINAL:
        raise RefusalError(CommonCause.UNKNOWN_CHANNEL)
    return Place(asker, asker.channel)


async def on_this_server(scope: Scope | None, context: Context) -> Scope | None:
    """A mention can name any channel on Discord, or a thread, which follows its channel."""
    if not isinstance(scope, int):
        return scope
    channel = await context.find_channel(scope)
    if channel is None:
        raise RefusalError(HouseRulesCause.NOT_THIS_SERVERS_CHANNEL)
    return channel


def check_may_change(asker: Asker) -> None:
    if asker.server is None:
        raise RefusalError(HouseRulesCause.NOT_IN_SERVER)
    if not asker.bot_in_server:
        raise RefusalError(HouseRulesCause.BOT_NOT_IN_SERVER)
    if not asker.manages_server:
        raise RefusalError(HouseRulesCause.NEEDS_MANAGE_SERVER)
