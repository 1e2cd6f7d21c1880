"""A game's entries as a numbered list, and the choice of one to correct."""

from bot.core.reply import Menu, MenuItem, Reply, Section
from bot.features.club.players import Player
from bot.features.game.actions import Action
from bot.features.game.kept import KeptGame
from bot.features.game.views.controls import correction_controls, page_buttons
from bot.features.game.views.hands import entry_heading, entry_sentences, riichi_line
from bot.locales import in_a_row, tr
from bot.wording.payments import signed
from bot.wording.player_names import name_of
from scoring import Won

ENTRIES_PER_PAGE = 8
_CHOICES_PER_PAGE = 25  # all that a menu holds


def history(game: KeptGame, page: int) -> Section:
    """Who entered them is said once, if it was one person."""
    indexes = _page(game, page, ENTRIES_PER_PAGE)
    scorers = {_name(game.records[index].by) for index in indexes}
    lines = []
    for index in indexes:
        record, step = game.records[index], game.played.steps[index]
        heading = [f"**{entry_heading(game, index)}**"]
        if isinstance(step.entry, Won):
            winners = [winner.player for winner in step.entry.winners]
            heading += [signed(step.after.scores[player] - step.before.scores[player]) for player in winners]
        sentences = [*entry_sentences(game, index), *riichi_line(game, index)]
        if len(scorers) > 1 and _name(record.by):
            sentences.append(tr("Entered by {player}.", player=_name(record.by)))
        if record.edit:
            editor = _name(record.edit.by)
            sentences.append(tr("Corrected by {player}.", player=editor) if editor else tr("Corrected."))
        lines.append(f"{' · '.join(heading)}\n{in_a_row(sentences)}")
    if len(scorers) == 1 and (scorer := scorers.pop()):
        lines.append(tr("Entered by {player}.", player=scorer))
    return Section(tr("Hands"), lines)


def which_entry_reply(game: KeptGame, page: int) -> Reply:
    items = [
        MenuItem(str(index + 1), entry_heading(game, index), in_a_row(entry_sentences(game, index)).replace("`", ""))
        for index in reversed(_page(game, page, _CHOICES_PER_PAGE))
    ]
    return Reply(
        tr("Correct an earlier entry"),
        lead=[tr("Choose the entry. Those after it will be played again.")],
        buttons=page_buttons(Action("edit", game.stamp, page), len(game.records), _CHOICES_PER_PAGE),
        menus=[Menu(str(Action("correct", game.stamp)), tr("Which entry?"), items)],
        private=True,
    )


def correcting_reply(game: KeptGame, number: int) -> Reply:
    index = game.index_of(number)
    lead = [*entry_sentences(game, index), *riichi_line(game, index), "", tr("What should it have been?")]
    reply = Reply(tr("Correct an earlier entry"), entry_heading(game, index), lead, private=True)
    reply.buttons, reply.menus = correction_controls(game, number)
    return reply


def _page(game: KeptGame, page: int, size: int) -> range:
    """Page 0 has the latest entries."""
    end = max(len(game.records) - page * size, 1)
    return range(max(end - size, 0), end)


def _name(by: Player | None) -> str:
    """The terminal's user has none."""
    return name_of(by.name) if by and by.name else ""
