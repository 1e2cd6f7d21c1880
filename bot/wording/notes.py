"""How a line was read: what was corrected, passed over, or taken one of two ways."""

from collections.abc import Iterator

from bot.core import command_list as commands
from bot.core.house import House
from bot.core.reply import quoted
from bot.core.request import Request
from bot.features.score.views.results import price_and_count
from bot.locales import all_of, tr, trn
from bot.reading.notes import Corrected, Note, PassedOver, TakenAsDora, TakenAsIndicator, TakenAsName
from scoring import ScoringError
from scoring.progress import loose_tiles
from scoring.riichi.dora import indicator_of
from scoring.tiles import kind, write_tiles


def reading_notes(request: Request) -> list[str]:
    """`request` has its rules spelled out."""
    others = (_other_reading(note, request) for note in request.notes if isinstance(note, TakenAsIndicator))
    return [*word_notes(request.notes), *filter(None, others)]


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


def _other_reading(note: TakenAsIndicator, request: Request) -> str | None:
    """Where the hand holds the very tile that was given, and would pay otherwise if that is the dora."""
    said = vars(request)
    if "claim" not in said or not (hand := said["hand"]):
        return None
    held = {kind(tile) for tile in (*loose_tiles(hand), *(tile for one in hand.declared for tile in one.tiles))}
    if held.isdisjoint(map(kind, note.tiles)):
        return None
    as_dora = request.but(**{note.field: tuple(indicator_of(tile, said["players"]) for tile in note.tiles)})
    try:
        taken, other = (price_and_count(commands.answer(one, House()).content.result) for one in (request, as_dora))
    except ScoringError:
        return None
    tiles = quoted(write_tiles(note.tiles))
    return (
        None
        if taken == other
        else tr("{tiles} is taken as the indicator. If it is the dora itself: {score}.", tiles=tiles, score=other)
    )
