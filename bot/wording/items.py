"""The names of yaku and patterns, inside a sentence."""

from collections.abc import Iterable

from bot.core.variants import Game
from bot.locales import current_language
from bot.reference.entry import item


def item_name(game: Game, id_: str) -> str:
    """As it stands inside a sentence: `pinfu`, `seat wind`, `All pongs`."""
    entry = item(game, id_)
    if game == "hk" or current_language() != "en":
        return entry.name
    return (entry.english if id_.endswith("_wind") else entry.name).lower()


def item_title(game: Game, id_: str) -> str:
    """As it stands in a list of what a hand scores: `Pinfu · All sequences`, `All pongs · 對對糊`."""
    entry = item(game, id_)
    return " · ".join([entry.name, *entry.glosses[:1]])


def item_names(game: Game, ids: Iterable[str]) -> list[str]:
    return [item_name(game, id_) for id_ in ids]
