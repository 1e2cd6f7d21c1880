"""Answers a game's buttons, menus and forms."""

from dataclasses import replace
from functools import partial
from typing import get_args

from bot.core.context import Context
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.variants import Game
from bot.features.builder.answer import first_screen
from bot.features.club.options import rules_meant
from bot.features.game import sent_forms
from bot.features.game.actions import BUILT, SENT, Action, FormName
from bot.features.game.answers import (
    Correcting,
    Counting,
    EntryForm,
    GameAnswer,
    HowToCount,
    Scoreboard,
    StartForm,
    Tonight,
    Unclear,
    WhichEntry,
)
from bot.features.game.channel import ChannelGame
from bot.features.game.drafts import Draft, Source
from bot.features.game.hand_facts import WinRequest
from bot.features.game.kept import Counted, KeptGame
from bot.features.game.reports import table_of
from bot.features.game.requests import Pressed
from bot.features.game.typed import write_win
from bot.features.game.wins import UnclearWinError, at_the_table
from bot.features.league.requests import Show as ShowLeague
from bot.features.league.run import answer as answer_league
from bot.features.score.hk import HongKong
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi import Riichi
from bot.features.score.riichi_hand import RiichiHand
from scoring import Swapped
from scoring.rulebook import Layer
from scoring.seats import SEATS

_EMPTY_HANDS: dict[tuple[Game, str], WinRequest] = {
    ("riichi", "names"): Riichi(),
    ("riichi", "tiles"): RiichiHand(),
    ("hk", "names"): HongKong(),
    ("hk", "tiles"): HongKongHand(),
}


async def answer_press(pressed: Pressed, house: House, context: Context) -> GameAnswer:
    action = pressed.action
    here = ChannelGame(context, action.stamp)
    if action.verb.endswith(SENT):
        return await _answer_form(pressed, here, house, context)
    for form in get_args(FormName):
        if action.verb == form:
            return EntryForm(await here.changeable(), form, action.number)
    match action.verb:
        case "new":
            await here.check_is_free()
            return StartForm(house.usual_game or "riichi")
        case "again" | "redraw":
            return await here.start_again(draw_seats=action.verb == "redraw")
        case "hands":
            return Scoreboard(await ChannelGame(context).latest(), "shown")
        case "page":
            return Scoreboard(await here.latest(), "shown", page=action.number)
        case "edit":
            return WhichEntry(await here.changeable(), action.number)
        case "correct":
            return Correcting(await here.changeable(), action.number)
        case "result":
            return await _give_result_to_the_other(here, action.number)
        case "names" | "tiles":
            return _counting(await here.changeable(), action)
        case "tonight":
            game = await ChannelGame(context).latest()
            return Tonight(
                await answer_league(ShowLeague(tonight=True, game=game.kind, players=game.size), house, context)
            )
        case "undo":
            return await here.undo()
        case "end":
            return await here.end()
        case "restore":
            return await here.bring_back(action.number)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


async def _answer_form(pressed: Pressed, here: ChannelGame, house: House, context: Context) -> GameAnswer:
    action, fields = pressed.action, pressed.fields
    form = action.verb.removesuffix(SENT)
    if form == "start":
        players = sent_forms.users_in(fields, SEATS, context)
        kind: Game = "hk" if "hk" in fields["game"] else "riichi"
        return await here.start(kind, rules_meant(kind, Layer(), house, len(players)), players)

    game = await here.changeable()
    if form == "seats":
        return await here.reseat(sent_forms.starters_in(fields, game))
    if form == "another" and (won := game.shared_win) and won.discarder is not None:
        return await here.add_winner(partial(sent_forms.another_winner, fields, discarder=won.discarder))
    if sent_forms.leaves_the_count(form, fields):
        who = sent_forms.who_won(fields)
        if who.winner == who.discarder:
            raise RefusalError("winner_dealt_in")
        return HowToCount(game, action._replace(who=who))

    source: Source = partial(sent_forms.draft_in, form, fields, context=context)
    if action.verb == BUILT and action.who and pressed.hand:
        source = partial(sent_forms.win_draft, action.who, pressed.hand)
    try:
        return await (here.edit(action.number, source) if action.number else here.enter(source))
    except UnclearWinError as error:
        command = f"/game edit {action.number} win" if action.number else "/game win"
        table = table_of(_before_entry(game, action))
        return Unclear(game.kind, error, [f"{command} {write_win(win, table)} at:{game.stamp}" for win in error.meant])


def _counting(game: KeptGame, action: Action) -> Counting:
    if action.who is None:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    win = sent_forms.reported(action.who, _EMPTY_HANDS[game.kind, action.verb], game.kind)
    [winner] = win.claimants
    request = at_the_table(winner.hand, winner, win, table_of(_before_entry(game, action)))
    return Counting(first_screen(request, send_to=action._replace(verb=BUILT).from_elsewhere()))


async def _give_result_to_the_other(here: ChannelGame, number: int) -> Scoreboard:
    """Corrects a riichi swap, so that the seat's result is the substitute's, or is no longer."""
    game = await here.changeable()
    swap = game.records[game.index_of(number)].entry
    if not isinstance(swap, Swapped):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return await here.edit(number, lambda _: Draft(Counted(replace(swap, takes_result=not swap.takes_result))))


def _before_entry(game: KeptGame, action: Action) -> KeptGame:
    return game.before(game.index_of(action.number)) if action.number else game
