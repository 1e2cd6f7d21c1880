"""/game: keep the score of a whole game."""

import re
from typing import TYPE_CHECKING

from bot.core.command import Answer, RulesUsed
from bot.core.context import Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.club.access import stored
from bot.features.club.names import seat_order, seated
from bot.features.club.options import check_size, game_meant, rules_meant
from bot.features.game.answers import BringBack, GameAnswer, NotRecorded, SecondUndo
from bot.features.game.causes import GameCause
from bot.features.game.requests import Abort, Cancel, Chombo, Draw, End, Seats, SentForm, Show, Start, Undo, Win
from bot.features.game.typed import read_abort, read_chombo, read_draw, read_win
from scoring.rulebook import Layer

if TYPE_CHECKING:
    from bot.features.game.channel import ChannelGame

_STAMP = re.compile(r"\sat:([0-9]+\.[0-9]+)")


async def run(request: Request, house: House, context: Context) -> Answer[GameAnswer]:
    """A scoreboard's footer, which its buttons read back, is always `/game show`."""
    opens_form = isinstance(request, Show) and request.form is not None
    try:
        work = _keep(request, house, context)
        content = await stored(work, context, private=request.private, may_defer=not opens_form)
    except RefusalError as error:
        if error.code == GameCause.NO_GAME:
            error.example = Start.safe_example()
        elif error.example is None and (error.code == GameCause.GAME_RUNNING or not isinstance(request, Start | Seats)):
            error.example = ""
        raise
    if isinstance(content, NotRecorded):
        return Answer(content, Show(), repeatable=False)
    if isinstance(content, SecondUndo | BringBack):
        return Answer(content, Show())
    used = RulesUsed(content.game.kind, content.game.ruleset, ["game"], False)
    return Answer(content, Show(), used)


def channel_game(context: Context, shown: str = "") -> "ChannelGame":
    from bot.features.game.channel import ChannelGame  # with SQLAlchemy, which listing the commands does not need

    return ChannelGame(context, shown)


async def _keep(request: Request, house: House, context: Context) -> GameAnswer:
    def stamped(text: str) -> tuple["ChannelGame", str]:
        return channel_game(context, "".join(_STAMP.findall(text)[-1:])), _STAMP.sub("", text)

    match request:
        case Start():
            players = seated(seat_order(request.players), context)
            check_size(players, request.size)
            game = game_meant(request.game, request.rules, house, len(players))
            rules = Layer(None, (("length", request.length),) if request.length else ()).over(request.rules)
            return await channel_game(context).start(game, rules_meant(game, rules, house, len(players)), players)
        case Win():
            here, text = stamped(request.winner)
            return await here.enter_typed(text, read_win)
        case Draw():
            here, text = stamped(request.ready)
            return await here.enter_typed(text, read_draw)
        case Abort():
            here, text = stamped(request.reason)
            return await here.enter_typed(text, read_abort)
        case Chombo():
            here, text = stamped(request.player)
            return await here.enter_typed(text, read_chombo)
        case SentForm():
            return await channel_game(context, request.shown).enter_form(request.form, request.fields)
        case Seats():
            return await channel_game(context).reseat(seated(seat_order(request.players), context))
        case Undo(cancelled=int(game_id)):
            return await channel_game(context).bring_back(game_id)
        case Undo():
            return await channel_game(context, request.shown).undo()
        case End():
            return await channel_game(context, request.shown).end()
        case Cancel():
            return await channel_game(context).cancel()
    assert isinstance(request, Show)
    here = channel_game(context, request.shown)
    return await (here.start_again() if request.again else here.show(request.page, request.form))
