"""Why a picture was not read."""

from bot.core.refusal import Cause
from bot.locales import N_


class PictureCause(Cause):
    PICTURE_NEEDED = N_(
        "There is no picture to read. In Discord, attach one as `picture`. In the terminal, give its file's path."
    )
    PICTURE_TOO_LARGE = N_(
        "That picture is too large for me to open. Send a screenshot of it, or a JPEG of up to 50 megapixels."
    )
    PICTURE_UNREADABLE = N_(
        "That file is cut off, or is not a picture that I can open. I read PNG, JPEG, WebP, GIF, AVIF and HEIC."
    )
    PICTURE_WITHOUT_A_HAND = N_(
        "I found no hand in that picture. Lay the tiles in one row with any called sets beside it, and fill the "
        "frame with them, from straight on and without glare."
    )
    PICTURES_NOT_INSTALLED = N_(
        "I cannot read pictures here, because the libraries for that are not made for the computer that I run on. "
        "Type the tiles, or build the hand from `/help`."
    )
