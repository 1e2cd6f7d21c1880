"""Answers each subcommand of /game."""

import re
from dataclasses import replace
from typing import cast, get_args

from bot.core.command import Answer, RulesUsed
from bot.core.context import Context
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import Request
from bot.features.club.access import with_database
from bot.features.club.names import players_named
from bot.features.club.options import check_size, game_meant, rules_meant
from bot.features.game.actions import FormName
from bot.features.game.answers import (
    Correcting,
    Counting,
    GameAnswer,
    NoGame,
    NotRecorded,
    Scoreboard,
    StartForm,
    Tonight,
    Unclear,
)
from bot.features.game.buttons import answer_press
from bot.features.game.causes import GameCause
from bot.features.game.channel import ChannelGame
from bot.features.game.requests import (
    Cancel,
    Edit,
    End,
    EntryKind,
    EntryRequest,
    New,
    Pressed,
    Seats,
    Show,
    Start,
    Undo,
)
from bot.features.game.typed_entry import TypedEntry
from bot.features.game.wins import NoWinError
from bot.reading.as_typed.names import seat_order
from scoring.rulebook import Layer
from scoring.spelling import half_width

#: An offered line ends in the stamp of the game that it was offered for.
_STAMP = re.compile(r"\sat:([0-9]+\.[0-9]+)")
_EDIT = re.compile(
    rf"#?([0-9]{{1,4}})(?![0-9])[.:]?\s*(?:({'|'.join(get_args(EntryKind))})\b)?(.*)", re.IGNORECASE | re.DOTALL
)


async def run(request: Request, house: House, context: Context) -> Answer[GameAnswer]:
    """A scoreboard's footer, which its buttons read back, is always `/game show`."""
    try:
        work = _answer(request, house, context)
        content = await with_database(work, context, private=request.private, may_defer=not _opens_a_form(request))
    except NoWinError as no_win:
        return Answer(NotRecorded(no_win.player, no_win.answer), Show(), repeatable=False)
    except RefusalError as error:
        if error.code == GameCause.NO_GAME:
            return Answer(NoGame(), Show(), repeatable=False)
        # The command's usual example helps only where the line itself could not be read.
        if error.example is None and (error.code == GameCause.GAME_RUNNING or not isinstance(request, Start | Seats)):
            error.example = ""
        raise
    if isinstance(content, Scoreboard):
        return Answer(content, Show(), RulesUsed(content.game.kind, content.game.ruleset, ["game"], False))
    # These have a footer of their own, or none.
    return Answer(content, Show(), repeatable=not isinstance(content, StartForm | Counting | Unclear | Tonight))


async def _answer(request: Request, house: House, context: Context) -> GameAnswer:
    match request:
        case EntryRequest():
            text, stamp = _without_stamp(request.text)
            entry = TypedEntry(request.KIND, text, context, was_offered=bool(stamp))
            return await ChannelGame(context, stamp).enter(entry.draft)
        case Edit():
            return await _edit(request, context)
        case Pressed():
            return await answer_press(request, house, context)
        case Start():
            return await _start(request, house, context)
        case New():
            return await _start(Start(), house, context)
        case Seats():
            return await ChannelGame(context).reseat(players_named(seat_order(request.players), context))
        case Undo():
            return await ChannelGame(context).undo()
        case End():
            return await ChannelGame(context).end()
        case Cancel():
            return await ChannelGame(context).cancel()
    return Scoreboard(await ChannelGame(context).latest(), "shown")


async def _start(request: Start, house: House, context: Context) -> Scoreboard | StartForm:
    here = ChannelGame(context)
    kind = game_meant(request.game or ("riichi" if request.size == 3 else None), request.rules, house)
    if _opens_a_form(request):
        await here.check_is_free()
        return StartForm(kind)
    players = players_named(seat_order(request.players), context)
    check_size(players, request.size)
    if kind == "hk" and len(players) == 3 and request.game is None:
        as_riichi = replace(request, game="riichi").line_without_name()
        raise RefusalError(GameCause.THREE_IN_HONG_KONG, [] if request.rules else [as_riichi])
    rules = Layer(None, (("length", request.length),) if request.length else ()).over(request.rules)
    return await here.start(kind, rules_meant(kind, rules, house, len(players)), players)


async def _edit(request: Edit, context: Context) -> GameAnswer:
    """`3 win Bo 2 30 from:Cy`. With only the number, buttons ask for the rest."""
    text, stamp = _without_stamp(request.entry)
    here = ChannelGame(context, stamp)
    found = _EDIT.fullmatch(half_width(text))
    if not found or (found[3] and not found[2]):
        error = RefusalError(GameCause.EDIT_TAKES_AN_ENTRY, known=get_args(EntryKind))
        error.example = Edit.safe_example()
        raise error
    number = int(found[1])
    if not found[2]:
        game = await here.changeable()
        game.index_of(number)
        return Correcting(game, number)
    entry = TypedEntry(cast(EntryKind, found[2].lower()), text[found.start(3) :].strip(), context, editing=number)
    return await here.edit(number, entry.draft)


def _opens_a_form(request: Request) -> bool:
    """Discord takes a form only as the first response, so then the reply cannot be deferred."""
    if isinstance(request, Start):
        return not (request.players or request.rules or request.length)
    if isinstance(request, Pressed):
        return request.action.verb in ("new", *get_args(FormName))
    return isinstance(request, New)


def _without_stamp(text: str) -> tuple[str, str]:
    stamps = _STAMP.findall(text)
    return _STAMP.sub("", text).strip(), stamps[-1] if stamps else ""
