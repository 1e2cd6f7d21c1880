"""Find Noto fonts through fontconfig."""

import subprocess
from typing import NamedTuple

from PIL import ImageFont

_RENDER_SIZE = 400


class Fonts(NamedTuple):
    glyph: ImageFont.FreeTypeFont
    latin: ImageFont.FreeTypeFont


def find_fonts() -> Fonts:
    return Fonts(glyph=find_font("Noto Serif CJK JP", "Bold"), latin=find_font("Noto Sans", "Bold"))


def find_font(family: str, style: str) -> ImageFont.FreeTypeFont:
    command = ["fc-match", "--format=%{file}\n%{index}", f"{family}:style={style}"]
    path, index = subprocess.check_output(command, text=True).splitlines()
    font = ImageFont.truetype(path, _RENDER_SIZE, index=int(index))
    # fc-match substitutes another font rather than fail.
    if font.getname() != (family, style):
        raise SystemExit(f"The font {family} {style} is not installed; see docs/tiles.md")
    return font
