"""/privacy in words. Only the asker sees it."""

from typing import TYPE_CHECKING

from bot.core.grid import Grid
from bot.core.reply import Button, Reply, Section
from bot.features.club.unsent import Unsent
from bot.features.privacy.answer import CONFIRM, FORGET, PrivacyAnswer
from bot.locales import tr
from bot.wording.player_names import some_names

if TYPE_CHECKING:
    from bot.features.privacy.user_store import Held

_MOST_NAMES_LISTED = 25


def reply(answer: PrivacyAnswer | Unsent) -> Reply:
    if isinstance(answer, Unsent):
        return Reply(tr("What is stored about you, and being forgotten"))
    stage, held, policy = answer
    if stage == "told" or held is None:
        reply = _what_is_stored(policy)
        at_terminal = tr(
            "The terminal has no user of its own. Give the id of the Discord user: `/privacy forget` and the number."
        )
        reply.sections.append(_about_you(held) if held else Section(lines=[at_terminal]))
        reply.buttons = [Button(FORGET, tr("Forget me"))] if held and held.servers else []
    elif not held.servers:
        reply = Reply(tr("Nothing to forget"), sections=[_about_you(held)])
    elif stage == "asked":
        lead = [
            tr("On every server, your Discord id is deleted and your names become a placeholder."),
            tr("Your games stay whole, so that the other players keep their results."),
            tr("This cannot be undone. To go on, press the button or send `/privacy forget confirm`."),
        ]
        reply = Reply(tr("Be forgotten?"), lead=lead, sections=[_about_you(held)])
        reply.buttons = [Button(CONFIRM, tr("Yes, forget me")), Button("show", tr("No"), leads=True)]
    else:
        lead = [
            tr("Your Discord id and names are deleted, and your games stand under a placeholder."),
            tr("Messages already posted in Discord are not changed. If you play again, you start afresh."),
        ]
        reply = Reply(tr("You are forgotten"), lead=lead)
    reply.result = {"forgotten": stage == "forgotten", "held": held._asdict() if held else None}
    reply.private, reply.tone = True, "reference"
    return reply


def _what_is_stored(policy: str) -> Reply:
    stored = [
        tr("House rules, with the Discord id of whoever set them, and when."),
        tr("Games and leagues: the players' names and scores, each hand, and who entered it and when."),
        tr("A player's Discord id, if they were named by a mention."),
        tr("A sheet that waits to be imported, for two hours at most."),
        tr("All of a server's data is deleted 30 days after it removes the bot."),
    ]
    not_stored = [
        tr("Pictures are read, and then dropped."),
        tr("Lookups are not stored, but a line that makes the bot fail goes in the host's log."),
    ]
    link = (
        tr("The host's privacy policy: {url}", url=policy) if policy else tr("The host has linked no privacy policy.")
    )
    lists = {tr("What is stored"): stored, tr("What is not"): not_stored}
    sections = [Section(heading, [f"• {line}" for line in lines]) for heading, lines in lists.items()]
    return Reply(tr("Privacy"), lead=[link], sections=sections)


def _about_you(held: "Held") -> Section:
    plain_names = tr("A name that was only typed is not tied to you. A manager can change it with `/league rename`.")
    if not held.servers:
        return Section(tr("About you"), [tr("Nothing is stored under your Discord id."), plain_names])
    counts = {
        tr("Servers"): len(held.servers),
        tr("Games played"): held.games_played,
        tr("Games started or added"): held.games_started,
        tr("Hands entered"): held.entries,
        tr("House rules set"): held.house_rules,
    }
    names = [tr("Your names: {names}.", names=some_names(held.names, _MOST_NAMES_LISTED))] if held.names else []
    games = [tr("`/league export` gives a server's games in full.")] if held.games_played else []
    grid = Grid((label, f"{count:,}") for label, count in counts.items() if count)
    return Section(tr("About you"), [*names, *games, plain_names], grid)
