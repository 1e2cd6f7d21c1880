"""A file's games, read and checked. Every row at fault is kept with its cause."""

import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any

from bot.core.refusal import RefusalError
from bot.core.variants import GAMES, Game, ruleset_of
from bot.features.club.players import Player, check_different, checked_name, name_key
from bot.features.club.records import Finished, Placing
from bot.features.league.causes import LeagueCause
from bot.features.league.cells import number_in, points_in, score_in
from bot.features.league.dates import ORDERS, DateOrder, dates_in
from bot.features.league.export import TEXT_MARK
from bot.features.league.final_scores import ROUNDING, check_date, from_points, from_results, is_in_the_future
from bot.features.league.questions import Choice, QuestionError
from bot.features.league.reports import BadRow, Sheet
from bot.features.league.sheets.files import Tab, tabs_in
from bot.features.league.sheets.headings import seat_in
from bot.features.league.sheets.layouts import MOST_AT_A_TABLE, column_choices
from bot.features.league.sheets.limits import MOST_GAMES, MOST_NAMES
from bot.features.league.sheets.running_totals import look_like_running_totals
from bot.features.league.sheets.tables import Contents, GameCells, Seat, contents_of
from bot.features.league.standings import Season
from bot.locales import tr
from bot.wording.scores import score_text
from scoring import ScoringError
from scoring.rulebook import Layer, Ruleset

_MOST_SEASONS = 999
_LEAST_SUM_OF_POINTS = 60  # in thousands: three players on 25,000, with riichi sticks left on the table
_MOST_PENALTY = 10**6
_MOST_TAKING_TURNS = 20  # at a Hong Kong table, where the sheet says that they were at one


@dataclass(frozen=True, slots=True)
class ImportOptions:
    """What the file leaves to the one who imports it."""

    game: Game
    rulesets: Mapping[int, Ruleset[Any]]  # by number of players
    game_is_sure: bool = True  # the asker or the house has said which
    encoding: str = ""
    tab: str = ""
    column: str = ""
    dates: DateOrder | None = None
    date: str = ""  # for rows that have none
    sticks: bool = False
    single: bool = False  # the scores are of single games, however they look


def read_sheet(content: bytes, options: ImportOptions) -> Sheet:
    try:
        return _read_sheet(content, options)
    except RefusalError as error:
        traceback.clear_frames(error.__traceback__)  # or the error would keep every cell in memory
        raise


def _read_sheet(content: bytes, options: ImportOptions) -> Sheet:
    tabs = tabs_in(content, options.encoding)
    tab, contents = _tab_with_games(tabs, options)
    if len(contents.games) > MOST_GAMES:
        raise RefusalError(LeagueCause.TOO_MANY_GAMES, most=MOST_GAMES)
    if len({name_key(seat.name) for cells in contents.games for seat in cells.seats}) > MOST_NAMES:
        raise RefusalError(LeagueCause.TOO_MANY_NAMES, most=MOST_NAMES)
    _check_game_is_clear(contents.games, options)
    if not options.single and look_like_running_totals(contents.games):
        raise QuestionError(LeagueCause.RUNNING_TOTALS, [Choice(tr("They are single games"), {"single": True})])
    dates = _dates({cells.date or options.date for cells in contents.games}, options.dates)

    sheet = Sheet(
        unread_rows=contents.unread_rows,
        unread_columns=list(dict.fromkeys(column.heading.text or column.letter for column in contents.unread_columns)),
        unread_tabs=[other.name for other in tabs if other is not tab and other.rows],
    )
    for cells in contents.games:
        try:
            season = _season_in(cells.about)
            game = _game_in(cells, _date_of(cells.date or options.date, dates), options)
        except QuestionError:
            raise
        except ScoringError as error:
            sheet.bad_rows.append(BadRow(_row_at_fault(cells), error.with_traceback(None)))
            continue
        sheet.games.append(game._replace(season=season.number if season else None))
        if season:
            sheet.seasons[season.number] = season
        if _has_unsettled_tie(cells, game):
            sheet.tied_rows.append(cells.row)
    return sheet


def _tab_with_games(tabs: Sequence[Tab], options: ImportOptions) -> tuple[Tab, Contents]:
    numbered = dict(enumerate(tabs, 1))
    if options.tab.isdecimal() and int(options.tab[:9]) in numbered:
        numbered = {0: numbered[int(options.tab[:9])]}
    elif options.tab:
        numbered = {number: tab for number, tab in numbered.items() if name_key(tab.name) == name_key(options.tab)}
        if not numbered:
            raise RefusalError(LeagueCause.NO_SUCH_TAB, name=options.tab)

    found: dict[int, Contents | RefusalError] = {}
    for number, tab in numbered.items():
        try:
            contents = contents_of(tab.rows, options.column)
        except RefusalError as error:  # it has games, but something about them is unclear
            found[number] = error
        else:
            if contents.games:
                found[number] = contents
    if not found:
        raise RefusalError(LeagueCause.NO_GAMES_IN_FILE)
    # Beside a tab of games with dates, one without holds the standings.
    undated = [
        number for number, contents in found.items() if isinstance(contents, Contents) and not contents.has_dates
    ]
    if len(undated) < len(found):
        found = {number: contents for number, contents in found.items() if number not in undated}
    if len(found) > 1:
        choices = [Choice(tr("Tab {number}", number=number), {"tab": str(number)}) for number in found]
        raise QuestionError(LeagueCause.WHICH_TAB, choices, among={number: numbered[number].name for number in found})
    [(number, only)] = found.items()
    if isinstance(only, RefusalError):
        raise only
    return numbered[number], only


def _check_game_is_clear(games: Sequence[GameCells], options: ImportOptions) -> None:
    """Hong Kong scores add up to nothing, as riichi results do. They show by being all even, or by having quarters."""
    if options.game_is_sure or games[0].about.get("type", "").lower() in GAMES:
        return
    scores = [number_in(seat.score) or 0 for cells in games for seat in cells.seats]
    looks_like_hong_kong = all(score % 2 == 0 for score in scores) or any(score.denominator == 4 for score in scores)
    if looks_like_hong_kong and any(scores) and sum(scores) == 0:
        choices = [Choice(tr("Hong Kong"), {"game": "hk"}), Choice(tr("Riichi"), {"game": "riichi"})]
        raise QuestionError(LeagueCause.WHICH_GAME_IN_FILE, choices)


def _dates(cells: set[str], said: DateOrder | None) -> dict[str, datetime]:
    """Each cell that is a date. One that can be read only one way, such as 25/12/2026, settles the others."""
    if cells == {""}:
        raise RefusalError(LeagueCause.NO_DATES)
    meanings = {cell: found for cell in sorted(cells) if (found := dates_in(cell))}
    possible = [
        {order for order, at in found.items() if not is_in_the_future(at)} or set(found) for found in meanings.values()
    ]
    orders = [order for order in ORDERS if all(order in of_a_cell for of_a_cell in possible)] or list(ORDERS)
    if said:
        orders = [said]
    dates = {}
    for cell, found in meanings.items():
        open_to = {found[order]: order for order in orders if order in found}
        if len(open_to) > 1:
            choices = [Choice(f"{at:%Y-%m-%d}", {"dates": order}) for at, order in open_to.items()]
            raise QuestionError(LeagueCause.WHICH_DATE_ORDER, choices, place=cell)
        if open_to:
            [dates[cell]] = open_to
    return dates


def _date_of(cell: str, dates: Mapping[str, datetime]) -> datetime:
    if not cell:
        raise RefusalError(LeagueCause.DATE_NEEDED)
    if cell not in dates:
        raise RefusalError(LeagueCause.NOT_A_DATE, place=cell)
    check_date(dates[cell])
    return dates[cell]


def _row_at_fault(cells: GameCells) -> int:
    """Where a game has a row for each player: the first with no name or no score, or else the game's first."""
    unreadable = (seat.row for seat in cells.seats if not seat.name or (seat.score and number_in(seat.score) is None))
    return next(unreadable, cells.row)


def _game_in(cells: GameCells, at: datetime, options: ImportOptions) -> Finished:
    game, ruleset = _rules_in(cells, options)
    _check_size(cells, game)
    players = [Player(checked_name(seat.name.removeprefix(TEXT_MARK))) for seat in cells.seats]
    check_different(players)
    # Equal points go by starting seat, which a sheet may not give. Its places settle that instead.
    by_place = sorted(cells.seats, key=lambda seat: seat_in(seat.place) or 0)
    if "rules" in cells.about:
        ends = _exported_results(by_place, game, ruleset)
    else:
        ends = _club_results(by_place, game, ruleset, sticks=options.sticks)
        _check_own_results(cells, by_place, ends)
    end_of = dict(zip(by_place, ends, strict=True))
    results = [end_of[seat] for seat in cells.seats]
    number = int(number_in(cells.about.get("game", "")) or 0)
    return Finished(game, str(ruleset.layer), at, players, results, number=number, row=cells.row, local_date=True)


def _check_size(cells: GameCells, game: Game) -> None:
    size = len(cells.seats)
    most_in_hong_kong = _MOST_TAKING_TURNS if "rules" in cells.about else MOST_AT_A_TABLE
    if game == "riichi" and size not in (3, 4):
        raise RefusalError(LeagueCause.NOT_A_RIICHI_TABLE, given=size)
    if game == "hk" and not 4 <= size <= most_in_hong_kong:
        raise RefusalError(LeagueCause.NOT_A_HONG_KONG_TABLE, given=size)


def _club_results(seats: Sequence[Seat], game: Game, ruleset: Ruleset[Any], *, sticks: bool) -> list[Placing]:
    """Riichi scores are points on the table, or results after uma. Only results add up to about nothing."""
    scores = [score_in(seat.score, game) for seat in seats]
    if game == "riichi" and min(scores) < 0 and abs(sum(scores, Fraction(0))) < _LEAST_SUM_OF_POINTS:
        return from_results(scores, sticks=sticks)
    return from_points(game, ruleset, points_in([seat.score for seat in seats], game), sticks=sticks)


def _check_own_results(cells: GameCells, seats: Sequence[Seat], ends: Sequence[Placing]) -> None:
    """A club whose uma is not that of the rules in force would get standings that are not its own."""
    for seat, end in zip(seats, ends, strict=True):
        stated = number_in(seat.result)
        if stated is not None and abs(stated - end.score) > ROUNDING:
            slot = cells.layout.slots[0]
            assert slot.result
            raise QuestionError(
                LeagueCause.POINTS_OR_RESULTS,
                column_choices([slot.result, slot.score]),
                row=str(seat.row),
                place=score_text(stated, "riichi"),
                result=score_text(end.score, "riichi"),
                among={column.letter: column.heading.text for column in (slot.result, slot.score)},
            )


def _exported_results(seats: Sequence[Seat], game: Game, ruleset: Ruleset[Any]) -> list[Placing]:
    """A result may lie below what the points give, by a penalty. A game that came from results has no points."""
    if game == "riichi" and not any(seat.score for seat in seats):
        return from_results([score_in(seat.result, game) for seat in seats], sticks=True)
    points = points_in([seat.score for seat in seats], game)
    ends = from_points(game, ruleset, points, sticks=all(seat.result for seat in seats))  # the results check the sum
    for at, seat in enumerate(seats):
        if not seat.result:
            continue
        stated = score_in(seat.result, game)
        penalty = ends[at].score - stated
        if not 0 <= penalty <= _MOST_PENALTY or (game == "riichi" and penalty.denominator > 1):
            raise RefusalError(LeagueCause.RESULT_DIFFERS, place=seat.result, result=score_text(ends[at].score, game))
        ends[at] = ends[at]._replace(score=stated)
    return ends


def _has_unsettled_tie(cells: GameCells, game: Finished) -> bool:
    """Whether the order of the columns, which is no seating order, decided a place."""
    if cells.layout.shape != "column per player" or cells.layout.slots[0].place or game.results[0].points is None:
        return False
    return len({end.points for end in game.results}) < len({end.place for end in game.results})


def _rules_in(cells: GameCells, options: ImportOptions) -> tuple[Game, Ruleset[Any]]:
    said, rules = name_key(cells.about.get("type", "")), cells.about.get("rules", "")
    game = next((game for game in GAMES if game == said), options.game)
    if said not in ("", game) and "rules" in cells.about:
        raise RefusalError(LeagueCause.NOT_A_GAME_TYPE, place=said)
    if game == options.game and not rules:
        return game, options.rulesets[3 if len(cells.seats) == 3 else 4]
    return game, ruleset_of(game, _layer_in(rules))


def _layer_in(rules: str) -> Layer:
    """As an export writes it: `wrc uma=30,10`."""
    name, switches = None, []
    for word in rules.lower().split():
        switch, equals, value = word.partition("=")
        if equals:
            switches.append((switch, value))
        else:
            name = word
    return Layer(name, tuple(switches))


def _season_in(about: Mapping[str, str]) -> Season | None:
    if not (cell := about.get("season")):
        return None
    number, name = number_in(cell), about.get("season_name", "").removeprefix(TEXT_MARK)
    if number is None or number.denominator > 1 or not 1 <= number <= _MOST_SEASONS:
        raise RefusalError(LeagueCause.NOT_A_SEASON, place=cell, most=_MOST_SEASONS)
    return Season(int(number), name and checked_name(name))
