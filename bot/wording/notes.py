"""How a line was read: what was corrected, or taken one of two ways."""

from collections.abc import Iterator

from bot.core.reply import quoted
from bot.locales import tr
from bot.reading.notes import Corrected, Note, TakenAsDora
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
