"""The names of yaku and patterns from the reference, for the options that read them."""

from collections.abc import Collection, Sequence

from bot.core.variants import RULES, Game
from bot.reading.lexicon import spellings
from bot.reference.entry import entries_of


def item_spellings(game: Game, leave_out: Collection[str] = ()) -> dict[str, Sequence[str]]:
    """Every way that each item is named in the reference, what players call it first."""
    found: dict[str, Sequence[str]] = {}
    for id_, entry in entries_of(game, "items").items():
        if id_ not in leave_out:
            names = [name for name in (entry.name.lower(), *entry.names) if name not in leave_out]
            found[id_] = [spelling for name in names for spelling in spellings(name)]
    return found


def items_with_switches() -> dict[str, Sequence[str]]:
    """The items whose worth a house may set, with their spellings. Where both games have a name, it is Hong Kong's."""
    games: tuple[Game, ...] = ("hk", "riichi")
    return {
        id_: names for game in games for id_, names in item_spellings(game).items() if id_ in RULES[game].switch_names()
    }
