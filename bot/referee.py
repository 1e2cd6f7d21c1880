"""The one road from a line to a reply. Discord, the prompt and `--json` all take it."""

import logging
from collections.abc import Iterable
from itertools import islice

from bot import commands
from bot.house import Asker, House
from bot.refusal import RefusalError
from bot.replies.refusals import refusal_reply
from bot.replies.reply import OPEN_ENTRY, Reply
from bot.request import Request, RuledRequest
from bot.storage.errors import NewerDatabaseError
from bot.storage.keeper import Keeper
from scoring import ScoringError

log = logging.getLogger(__name__)

FOOTER_LENGTH = 2048
_MOST_FIXES_TRIED = 12


class Referee:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper

    async def answer(self, line: str, asker: Asker) -> Reply:
        """Always a reply: the answer, a refusal, or word that something broke."""
        command: type[Request] | None = None
        request: Request | None = None
        try:
            try:
                command, text = commands.find(line)
                request = command.read(text)
                reply = await request.run(asker, self.keeper)
            except ScoringError as error:
                return await self._refusal(error, command, request, asker)
        except NewerDatabaseError:
            raise
        except Exception:
            log.exception("Could not answer %r", line[:FOOTER_LENGTH])
            return refusal_reply(RefusalError("unexpected"))
        reply.private |= request.private
        return reply

    async def press(self, line: str, action: str, value: str, asker: Asker) -> Reply:
        """The reply that a button asks for. `line` is the one shown on the button's message."""
        try:
            request = commands.parse(line, FOOTER_LENGTH)
            if action == OPEN_ENTRY and isinstance(request, RuledRequest):
                entry = commands.parse(f"/rule {value}\ngame:{request.game_played()}").but(rules=request.rules)
                reply = await entry.run(asker, self.keeper, from_button=True)
                reply.private = reply.stands_apart = True
                return reply
            changed, note = request.pressed(action, value)
            reply = await changed.run(asker, self.keeper, from_button=True)
        except ScoringError:
            return refusal_reply(RefusalError("unknown_button"))
        reply.lead += filter(None, [note])
        reply.private |= request.private
        return reply

    async def _refusal(
        self, error: ScoringError, command: type[Request] | None, request: Request | None, asker: Asker
    ) -> Reply:
        prefix = f"/{command.NAME} " if command else ""
        fixes: Iterable[str] = [prefix + fix for fix in error.fixes] if isinstance(error, RefusalError) else []
        if request and not fixes:
            fixes = (mended.line() for mended in request.mended(error))
        house = await self.keeper.house(asker, wait=False)
        working = list(islice(filter(None, (_if_it_works(fix, house) for fix in islice(fixes, _MOST_FIXES_TRIED))), 2))
        example = f"{prefix}{next(iter(command.EXAMPLES))}".strip() if command else "/help"
        return refusal_reply(error, (command or Request).GAME, list(dict.fromkeys(working)), example)


def _if_it_works(line: str, house: House) -> str | None:
    try:
        request = commands.parse(line)
        request.preview(house)
    except ScoringError:
        return None
    return request.line()
