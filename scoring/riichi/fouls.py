"""What each foul costs under the two tournament books that list them: WRC's and EMA's, both of 2025."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Book = Literal["wrc", "ema"]
BOOKS: tuple[Book, ...] = ("wrc", "ema")

#: `points` come off the final result, in thousands, and go to nobody.
Sanction = Literal["nothing", "warning", "minor", "points", "points_a_minute", "dead_hand", "chombo", "referee"]
#: What decides between the penalties of one foul.
When = Literal[
    "tiles_shown",
    "tiles_hidden",
    "repeated",
    "at_a_draw",
    "undone",
    "not_undone",
    "one_or_two_tiles",
    "three_to_six_tiles",
    "more_tiles",
    "play_cannot_go_on",
    "a_kan",
    "knowingly",
    "a_win",
    "at_all_last",
    "past_ten_minutes",
    "serious",
    "at_most",
]


class Penalty(NamedTuple):
    sanction: Sanction
    when: When | None = None  # None for the ordinary case
    points: int = 0


class Ruling(NamedTuple):
    """What one book says of one foul."""

    penalties: tuple[Penalty, ...]
    section: str = ""  # empty for WRC, whose list of penalties is known only from a close paraphrase


def _ruling(*penalties: Penalty, section: str = "") -> Ruling:
    return Ruling(penalties, section)


_CHOMBO, _DEAD_HAND, _WARNING = Penalty("chombo"), Penalty("dead_hand"), Penalty("warning")
_LATE = (Penalty("points_a_minute", points=1), Penalty("points", "past_ten_minutes", 30))
_WRONG_SHEET = (Penalty("points", points=2), Penalty("points", "at_all_last", 8))

#: A book that does not list a foul has no ruling on it.
FOULS: Mapping[str, Mapping[Book, Ruling]] = {
    "false_win": {
        "wrc": _ruling(_CHOMBO),
        "ema": _ruling(Penalty("chombo", "tiles_shown"), Penalty("dead_hand", "tiles_hidden"), section="6.5.2"),
    },
    "call_withdrawn": {
        "wrc": _ruling(_DEAD_HAND),
        "ema": _ruling(Penalty("nothing"), Penalty("referee", "repeated"), section="6.5.2"),
    },
    "riichi_withdrawn_or_open": {"wrc": _ruling(_DEAD_HAND), "ema": _ruling(_DEAD_HAND, section="6.6")},
    "riichi_unspoken": {"wrc": _ruling(_WARNING), "ema": _ruling(_DEAD_HAND, section="6.6")},
    "riichi_not_ready": {"wrc": _ruling(_CHOMBO), "ema": _ruling(_CHOMBO, section="6.6.2")},
    "illegal_kan_in_riichi": {"wrc": _ruling(_CHOMBO), "ema": _ruling(_CHOMBO, section="6.7.1")},
    "hand_discard_in_riichi": {
        "wrc": _ruling(_DEAD_HAND, Penalty("chombo", "at_a_draw")),
        "ema": _ruling(_CHOMBO, section="6.7.3"),
    },
    "call_in_riichi": {
        "wrc": _ruling(_DEAD_HAND),
        "ema": _ruling(Penalty("dead_hand", "undone"), Penalty("chombo", "not_undone"), section="6.7.4"),
    },
    "wrong_tile_count": {"wrc": _ruling(_CHOMBO), "ema": _ruling(_DEAD_HAND, section="6.3")},
    "drawn_out_of_turn": {"wrc": _ruling(_CHOMBO), "ema": _ruling(_DEAD_HAND, section="6.4.3")},
    "drawn_from_a_hand": {"ema": _ruling(_CHOMBO, section="6.4.2")},
    "tiles_exposed": {
        "wrc": _ruling(
            Penalty("warning", "one_or_two_tiles"),
            Penalty("points", "repeated", 5),
            Penalty("dead_hand", "three_to_six_tiles"),
            Penalty("chombo", "more_tiles"),
        ),
        "ema": _ruling(Penalty("minor"), Penalty("chombo", "play_cannot_go_on"), section="6.2"),
    },
    "false_set": {
        "wrc": _ruling(_DEAD_HAND, Penalty("chombo", "a_kan")),
        "ema": _ruling(_DEAD_HAND, section="6.5.5"),
    },
    "kuikae": {"wrc": _ruling(_DEAD_HAND), "ema": _ruling(_DEAD_HAND, section="6.5.6")},
    "call_with_a_dead_hand": {
        "wrc": _ruling(Penalty("points", "knowingly", 30), Penalty("chombo", "a_win")),
        "ema": _ruling(_CHOMBO, section="6.9"),
    },
    "chombo_after_the_last_discard": {"wrc": _ruling(_CHOMBO), "ema": _ruling(_DEAD_HAND, section="3.4.6")},
    "hand_shown_early": {"wrc": _ruling(_CHOMBO)},
    "falsely_ready": {"wrc": _ruling(_WARNING, Penalty("points", "repeated", 5))},
    "small_slip": {"wrc": _ruling(_WARNING)},
    "wrong_score_sheet": {"wrc": _ruling(*_WRONG_SHEET), "ema": _ruling(*_WRONG_SHEET, section="7.5, 6.10")},
    "lateness": {"wrc": _ruling(*_LATE), "ema": _ruling(*_LATE, section="7.2, 7.3")},
    "obstruction": {
        "wrc": _ruling(Penalty("referee")),
        "ema": _ruling(
            Penalty("points", points=8),
            Penalty("points", "serious", 12),
            Penalty("points", "at_most", 48),
            section="6.12",
        ),
    },
}
