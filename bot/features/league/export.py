"""The league as a CSV file, with a row for each player of each game."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

from bot.features.club.records import Finished
from bot.features.league.standings import Season

_COLUMNS = ("game", "date", "season", "season_name", "type", "rules", "seat", "name", "points", "place", "result")
TEXT_MARK = "'"
_READ_AS_A_VALUE = re.compile(
    r"(?![^\W\d_])|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*[0-9]", re.IGNORECASE
)


def export(games: Iterable[Finished], seasons: Sequence[Season]) -> bytes:
    """With a byte-order mark, without which Excel misreads names outside ASCII."""
    season_names = {season.number: _as_text(season.name) for season in seasons}
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for game in games:
        season_name = season_names.get(game.season or 1, "")
        about = (game.number, f"{game.at:%Y-%m-%d %H:%M}", game.season, season_name, game.kind, game.rules)
        for seat, (player, end) in enumerate(zip(game.players, game.results, strict=True), 1):
            points = "" if end.points is None else _decimal(end.points)
            writer.writerow((*about, seat, _as_text(player.name), points, end.place, _decimal(end.score)))
    return text.getvalue().encode("utf-8-sig")


def _decimal(amount: Fraction | int) -> Decimal:
    return Decimal(amount.numerator) / amount.denominator


def _as_text(name: str) -> str:
    """Marks what a spreadsheet would run as a formula, or turn into a number or a date."""
    return TEXT_MARK + name if name and _READ_AS_A_VALUE.match(name) else name
