"""The entries' words, for the catalogues of the `reference` domain."""

from collections.abc import Iterator

from bot.core.variants import GAMES
from bot.reference.entry import entries


def messages() -> Iterator[tuple[str, str]]:
    """Each context and message once, an entry's name before its prose. The context is the game."""
    for game in GAMES:
        said = ((entry.usual_name, *entry.english_prose.messages()) for entry in entries(game).values())
        yield from dict.fromkeys((game, message) for each in said for message in each)
