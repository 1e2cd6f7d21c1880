"""Redraw the sprite sheet: uv run python -m tools.art.draw_tiles"""

from pathlib import Path

from PIL import Image

from bot.drawing.sheet import SHEET_FILE, SHEET_SIZE, SPRITE_ORIGINS
from tools.art.body import draw_sprite
from tools.art.colours import FELT, to_shared_palette
from tools.art.faces import draw_face
from tools.art.fonts import find_fonts

_SHEET_PATH = Path(__file__).parents[2] / "bot" / "drawing" / SHEET_FILE


def main() -> None:
    fonts = find_fonts()
    sheet = Image.new("RGB", SHEET_SIZE, FELT)
    for face, origin in SPRITE_ORIGINS.items():
        sheet.paste(draw_sprite(face, draw_face(face, fonts)), origin)
    to_shared_palette(sheet).save(_SHEET_PATH, optimize=True)


if __name__ == "__main__":
    main()
