"""How a line was read: what was corrected, passed over, or taken one of two ways."""

from collections.abc import Iterator

from bot.core.reply import quoted
from bot.locales import all_of, tr, trn
from bot.reading.notes import Corrected, Note, PassedOver, TakenAsDora, TakenAsName
from scoring.tiles import write_tiles


def word_notes(notes: tuple[Note, ...]) -> Iterator[str]:
    for note in notes:
        if isinstance(note, Corrected):
            yield tr("I read {typed} as {meant}.", typed=quoted(note.typed), meant=quoted(note.meant))
        elif isinstance(note, TakenAsDora):
            dora, indicator = (quoted(write_tiles(tiles)) for tiles in note)
            yield tr(
                "I took {dora} as the dora itself, so the indicator is {indicator}.", dora=dora, indicator=indicator
            )
    if names := [quoted(note.typed) for note in notes if isinstance(note, TakenAsName)]:
        yield trn(
            "I took {names} as a player's name.", "I took {names} as players' names.", len(names), names=all_of(names)
        )
    if words := [quoted(note.typed) for note in notes if isinstance(note, PassedOver)]:
        yield tr("I passed over {words}.", words=all_of(words))
