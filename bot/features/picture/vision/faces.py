"""What the two nets take and give, shared with `tools/training/`."""

PLAYING_FACES = (
    *(f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)),
    *(f"{rank}z" for rank in range(1, 8)),
    "0m",
    "0p",
    "0s",
)
BONUS_FACES = tuple(f"{number}f" for number in range(1, 9))
FACES = (*PLAYING_FACES, *BONUS_FACES, "back", "nothing")
BACK, NOTHING = FACES.index("back"), FACES.index("nothing")

FINDER_STRIDE = 4  # pixels to a cell of the finder's answer
FINDER_BLOCK = 32  # the sides of its picture are multiples of this

CROP_SIZE = 48
CROP_REACH = 1.25  # the namer sees past the face, since only its edges tell a white dragon from a blank
