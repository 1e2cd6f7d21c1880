"""The sprite sheet's geometry in pixels, shared by the script that draws it and the code that reads it."""

from bot.drawing.face import FACE_NAMES, Face

SHEET_FILE = "tiles.png"
FELT_INDEX = 0

TILE_WIDTH = 58
TILE_HEIGHT = 78
TILE_THICKNESS = 8
GLOW = 6

# Every sprite is one line high with the felt baked in, so that pasting needs no mask.
SPRITE_HEIGHT = TILE_HEIGHT + TILE_THICKNESS + 2 * GLOW
_CELL_WIDTH = TILE_HEIGHT + 2 * GLOW
_POSES = ((False, False), (True, False), (False, True), (True, True))

SHEET_SIZE = (_CELL_WIDTH * len(FACE_NAMES), SPRITE_HEIGHT * len(_POSES))
SPRITE_ORIGINS = {
    Face(name, sideways, winning): (column * _CELL_WIDTH, row * SPRITE_HEIGHT)
    for column, name in enumerate(FACE_NAMES)
    for row, (sideways, winning) in enumerate(_POSES)
}


def sprite_width(face: Face) -> int:
    return (TILE_HEIGHT if face.sideways else TILE_WIDTH) + (2 * GLOW if face.winning else 0)
