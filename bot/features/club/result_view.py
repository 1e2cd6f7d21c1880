"""A finished game's result, as `/game` and `/league` show it."""

from collections.abc import Iterable, Sequence

from bot.core.grid import Grid
from bot.core.variants import Game
from bot.features.club.records import Placing
from bot.wording.player_names import named_grid
from bot.wording.scores import points_text, score_number, score_text


def final_result(names: Iterable[str], results: Iterable[Placing], game: Game) -> dict[str, float]:
    return {name: score_number(end.score, game) for name, end in zip(names, results, strict=True)}


def places_grid(names: Sequence[str], results: Sequence[Placing], game: Game, *, whole: bool = False) -> Grid:
    by_place = sorted(zip(names, results, strict=True), key=lambda seat: seat[1].place)
    rows = []
    for name, end in by_place:
        numbers = [score_text(end.score, game, whole=whole)]
        if game == "riichi" and end.points is not None:
            numbers.insert(0, points_text(int(end.points)))
        rows.append((str(end.place), name, numbers))
    return named_grid(rows)
