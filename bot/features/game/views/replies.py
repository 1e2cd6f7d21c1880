"""The reply for each kind of answer that /game gives."""

from dataclasses import replace

from bot.core.refusal import RefusalError
from bot.core.reply import Button, Offer, Reply
from bot.core.variants import Game
from bot.features.builder.screens import page_reply
from bot.features.club.unsent import Unsent
from bot.features.game.actions import Action
from bot.features.game.answers import (
    BringBack,
    Correcting,
    Counting,
    EntryForm,
    GameAnswer,
    HowToCount,
    Needs,
    NoGame,
    NotRecorded,
    Scoreboard,
    SecondUndo,
    StartForm,
    Tonight,
    Unclear,
    WhichEntry,
)
from bot.features.game.causes import GameCause
from bot.features.game.requests import Start
from bot.features.game.views.forms import form_for
from bot.features.game.views.hands import last_change, names_of, scored_reply
from bot.features.game.views.history import correcting_reply, which_entry_reply
from bot.features.game.views.needs import needs_reply
from bot.features.game.views.scoreboard import scoreboard_reply
from bot.features.game.views.table_forms import start_form
from bot.features.league.commands import SHOW as SHOW_LEAGUE
from bot.locales import tr
from bot.wording.player_names import name_of
from bot.wording.refusals import refusal_reply
from bot.wording.replies import reply_for


def reply(answer: GameAnswer | Needs | Unsent) -> Reply:
    match answer:
        case Scoreboard():
            return scoreboard_reply(answer)
        case EntryForm(game, name, editing):
            return Reply("", form=form_for(name, game, editing))
        case StartForm(kind):
            return _start(kind)
        case NoGame():
            refusal = refusal_reply(RefusalError(GameCause.NO_GAME), example=Start.safe_example())
            return replace(refusal, buttons=[Button(Action("new").from_elsewhere(), tr("Start a game"), leads=True)])
        case WhichEntry(game, page):
            return which_entry_reply(game, page)
        case Correcting(game, number):
            return correcting_reply(game, number)
        case HowToCount():
            return _how_to_count(answer)
        case Counting(screen):
            return replace(page_reply(screen), stands_apart=True)
        case Unclear(kind, error, lines):
            return refusal_reply(error, kind, [Offer(line) for line in lines])
        case NotRecorded():
            return _not_recorded(answer)
        case SecondUndo(game):
            lead = [tr("Another player has just used undo. Do you want to take back this entry as well?")]
            return _question([*lead, *last_change(game)], Action("undo", game.stamp), tr("Take this back too"))
        case BringBack(game):
            lead = [tr("This game has nothing to undo. Do you want the cancelled game in its place?")]
            return _question(
                [*lead, names_of(game, *game.scorers)], Action("restore", number=game.id), tr("Bring it back")
            )
        case Tonight(totals):
            return replace(reply_for(SHOW_LEAGUE, totals), stands_apart=True, shared=True)
        case Needs():
            return needs_reply(answer)
        case Unsent():
            return Reply(tr("Send it, to use this channel's game"))


def _start(kind: Game) -> Reply:
    """The words are for the terminal, which has no forms."""
    refusal = refusal_reply(RefusalError(GameCause.NAMES_NEEDED), example=Start.safe_example())
    return replace(refusal, form=start_form(kind))


def _how_to_count(answer: HowToCount) -> Reply:
    by_names = tr("Pick the patterns") if answer.game.kind == "hk" else tr("Pick the yaku")
    buttons = [
        Button(str(answer.action._replace(verb="names")), by_names, leads=True),
        Button(str(answer.action._replace(verb="tiles")), tr("Tap in the tiles"), leads=True),
    ]
    lead = [tr("Show me the hand, and I will count it. Nothing is recorded until you have finished.")]
    return Reply(tr("Count the hand"), lead=lead, buttons=buttons, tone="question", private=True)


def _not_recorded(answer: NotRecorded) -> Reply:
    scored = scored_reply(answer.hand)
    verdict = [tr("Nothing was recorded for {player}.", player=name_of(answer.player.name)), f"**{scored.headline}**"]
    return Reply(
        scored.title,
        lead=[*verdict, *scored.lead],
        picture=scored.picture,
        sections=scored.sections,
        tone="refusal",
        private=True,
    )


def _question(lead: list[str], action: Action, yes: str) -> Reply:
    return Reply(tr("Just to be sure"), lead=lead, buttons=[Button(str(action), yes)], tone="question", private=True)
