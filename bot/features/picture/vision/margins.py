"""Cuts away wide black margins, such as the bars beside a game on a phone."""

import numpy as np
from PIL import Image

from bot.features.picture.vision.pieces import Box

_STEP = 8  # pixels are averaged in squares this wide, which evens out a JPEG's noise
_BLACK = 8  # a margin is no brighter than this
_KEPT = 0.03  # of the longer side: the finder needs to see a little around each tile
_WORTH_CUTTING = 0.7  # what is left must be less than this share of the area


def without_margins(picture: Image.Image) -> Image.Image:
    """The finder sees a fixed number of pixels, so the margins would leave fewer for the tiles."""
    ys, xs = np.nonzero(np.asarray(picture.reduce(_STEP)).max(axis=2) > _BLACK)
    if len(xs) == 0:
        return picture
    used = Box(xs.min() * _STEP, ys.min() * _STEP, (xs.max() + 1) * _STEP, (ys.max() + 1) * _STEP)
    border = 2 * _KEPT * max(used.width, used.height)
    kept = Box.around(used.middle, used.width + border, used.height + border).within(picture.size)
    if kept.width * kept.height > _WORTH_CUTTING * picture.width * picture.height:
        return picture
    return picture.crop(kept)
