"""Redraw the sprite sheet: uv run python -m art.draw_tiles"""

from pathlib import Path

from PIL import Image

from art.body import draw_sprite
from art.colours import FELT, to_shared_palette
from art.faces import draw_face
from art.fonts import find_fonts
from bot.pictures.sheet import SHEET_FILE, SHEET_SIZE, SPRITE_ORIGINS

_SHEET_PATH = Path(__file__).parent.parent / "bot" / "pictures" / SHEET_FILE


def main() -> None:
    fonts = find_fonts()
    sheet = Image.new("RGB", SHEET_SIZE, FELT)
    for face, origin in SPRITE_ORIGINS.items():
        sheet.paste(draw_sprite(face, draw_face(face, fonts)), origin)
    to_shared_palette(sheet).save(_SHEET_PATH, optimize=True)


if __name__ == "__main__":
    main()
