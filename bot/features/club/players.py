"""A player: a name as it was typed, and the Discord user behind it, if any."""

import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.club.causes import ClubCause

LONGEST_NAME = 32  # as Discord's own
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need them


class Player(NamedTuple):
    name: str
    user: int | None = None


@lru_cache(maxsize=4096)  # an import asks about the same few names many times
def name_key(name: str) -> str:
    """Names that differ only in case, width or spacing are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def checked_name(typed: str) -> str:
    name = without_control_marks(typed)
    if not name.strip(_JOINERS):
        raise RefusalError(ClubCause.NAME_NEEDED)
    if len(name) > LONGEST_NAME:
        raise RefusalError(ClubCause.NAME_TOO_LONG, name=name, most=LONGEST_NAME)
    return name


def check_table(players: Sequence[Player], game: Game) -> None:
    if len(players) not in ((3, 4) if game == "riichi" else (4,)):
        raise RefusalError(ClubCause.RIICHI_PLAYERS if game == "riichi" else ClubCause.HK_PLAYERS, given=len(players))
    check_different(players)


def check_different(players: Sequence[Player]) -> None:
    for seat, player in enumerate(players):
        if any(same_player(player, other) for other in players[:seat]):
            raise RefusalError(ClubCause.PLAYER_TWICE, name=player.name)


def same_player(one: Player, other: Player) -> bool:
    return one.user == other.user if one.user and other.user else name_key(one.name) == name_key(other.name)


def one_slip_from(name: str, known: Sequence[str]) -> str | None:
    """A known name that differs by one letter, or by two that changed places. `Bo` and `Jo` are too short to tell."""
    from rapidfuzz import process  # only a new name pays for loading it
    from rapidfuzz.distance import OSA

    near = process.extract(name, known, scorer=OSA.distance, processor=name_key, score_cutoff=1)
    return next((other for other, _, _ in near if max(len(name), len(other)) > 2), None)


def without_control_marks(text: str) -> str:
    """Without control and direction marks, which would disguise a name or disturb the text around it."""
    kept = (c for c in " ".join(text.split()) if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return "".join(kept).strip()


def free_name(name: str, taken: Container[str]) -> str:
    """`Ann`, or else `Ann (2)`. `taken` holds keys."""
    free, number = name[:LONGEST_NAME], 1
    while name_key(free) in taken:
        number += 1
        suffix = f" ({number})"
        free = name[: LONGEST_NAME - len(suffix)] + suffix
    return free
