"""The topics that autocomplete offers for /rule."""

from collections.abc import Sequence

from bot.core.house import House
from bot.core.variants import GAME_NAMES, GAMES, Game
from bot.features.rule.answer import list_asked
from bot.features.rule.request import Rule
from bot.locales import tr
from bot.reading.text import normalise
from bot.reference import names
from bot.reference.entry import Entry

_STARTING_POINTS: dict[Game, tuple[str, ...]] = {
    "riichi": ("yaku list", "2 han", "yakuman", "gameplay", "switches"),
    "hk": ("faan table", "3 faan", "limit hands", "disputes", "gameplay", "switches"),
}
_MOST_SUGGESTED = 24


def suggestions(option: str, typed: str, house: House) -> Sequence[str] | None:
    if option != "topic":
        return None
    topic = normalise(typed)
    games = [house.usual_game] if house.usual_game else GAMES
    entries = names.like(topic, games, _MOST_SUGGESTED)
    found = []
    if topic and (not entries or list_asked(Rule(topic=topic), games, house)):
        found.append(typed)
    for game in games:
        found += [name for name in _STARTING_POINTS[game] if name.startswith(topic) and name != topic]
    return [*dict.fromkeys(found), *map(_suggestion, entries)]


def _suggestion(entry: Entry) -> str:
    """It is sent as it is shown, so it uses the first of the entry's names that leads back to it."""
    candidates = (entry.name, entry.native, entry.usual_name)
    name = next((name for name in candidates if names.named(name, [entry.game]) == [entry]), entry.id)
    return f"{name} ({tr(GAME_NAMES[entry.game])})"
