"""The tiles that are drawn in the reply: the hand, and any discards that make it furiten."""

from collections.abc import Collection, Sequence
from itertools import islice

from bot.core.reply import Picture
from bot.drawing.face import Cluster, Face
from bot.features.picture.answer import ReadAnswer
from bot.features.picture.views.verdicts import furiten_tiles
from bot.features.picture.vision import Sighting
from bot.locales import tr
from bot.wording.hand_picture import play_picture, set_faces
from scoring import tile_name
from scoring.tiles import Tile, kind, write_tiles

_POND_ROW = 6


def picture_for(answer: ReadAnswer, picture: Picture | None) -> Picture:
    """`picture` is that of the command that fits the hand."""
    sighting, question = answer.sighting, answer.question
    if sighting and (answer.unchecked or picture is None):
        rows = [_hand_as_seen(sighting), *(picture.rows[1:] if picture else ())]
        picture = Picture(rows, tr("Hand: {tiles}", tiles=sighting.notated))
    picture = picture or play_picture(question.hand)
    if furiten := furiten_tiles(answer.outcome):
        discards = question.options["discards"]
        words = tr("Discards: {tiles}", tiles=write_tiles(discards))
        return Picture([*picture.rows, _pond(discards, furiten)], f"{picture.words} · {words}")
    return picture


def _hand_as_seen(sighting: Sighting) -> list[Cluster]:
    """Left to right as in the picture, so that the two are easily compared."""
    faces = (Face(tile_name(tile), doubtful=place in sighting.doubtful) for place, tile in enumerate(sighting.tiles))
    row = [tuple(islice(faces, len(sighting.concealed)))]
    if sighting.winning is not None:
        row.append((next(faces)._replace(winning=True),))
    for on_table in sighting.declared:
        seen = list(islice(faces, len(on_table.tiles)))
        doubtful = any(face.doubtful for face in seen)
        row.append(tuple(face._replace(doubtful=doubtful) for face in set_faces(on_table)))
    return row


def _pond(discards: Sequence[Tile], marked: Collection[Tile]) -> list[Cluster]:
    faces = [Face(tile_name(tile), winning=kind(tile) in marked) for tile in discards]
    return [tuple(faces[start : start + _POND_ROW]) for start in range(0, len(faces), _POND_ROW)]
