"""The subcommands of /league, and their options."""

import re
from typing import Annotated

from bot.core.names_request import NamesRequest
from bot.core.request import Request, UnlistedPrivate
from bot.core.variants import Game
from bot.features.club.options import GAME_AND_RULE_WORDS, GAME_AND_SIZE_WORDS, GAME_CHOICES, GameRules, Size, WhichGame
from bot.features.league.dates import ORDERS, DateOrder
from bot.features.league.standings import Order
from bot.locales import N_
from bot.reading.as_typed.kinds import Box, Labelled
from bot.reading.kinds import Choice, Count, Flag
from bot.reading.upload import Upload
from scoring.rulebook import Layer

_ORDERS: dict[Order, str] = {
    "points": "points, total",
    "games": "games",
    "average": "average, average points, avg",
    "place": "place, average place, rank",
    "firsts": "firsts, wins",
}
_TONIGHT = "tonight, today, 今夜, 今晚, 今日, 今天"

DAYS_AGO = {"today": 0, "tonight": 0, "今日": 0, "今天": 0, "yesterday": 1, "昨日": 1, "昨天": 1, "尋日": 1, "琴日": 1}
_BARE_DATE = re.compile(
    rf"(?<![^\s,])(?<!date: )(?:on )?([0-9]{{4}}([-/])[0-9]{{1,2}}\2[0-9]{{1,2}}|{'|'.join(DAYS_AGO)})(?![^\s,])",
    re.IGNORECASE,
)

Page = Annotated[int, Count(units="page", least=1, most=100_000)]
SticksLeft = Annotated[
    bool,
    Flag(
        N_("Whether missing thousands are riichi sticks left on the table"),
        choices={True: "sticks", False: "no sticks"},
    ),
]


class Show(NamesRequest):
    NAME = "league show"
    DESCRIPTION = N_("This server's standings, over its finished games")
    EXAMPLES = {
        "": N_("the standings"),
        "tonight": N_("the latest evening's totals, and in Hong Kong who pays whom"),
        "sanma sort:place season:all": N_("three players, by average place"),
    }
    NEEDS_TEXT = False
    OPTION_LABELS = ("game", "players", "sort", "season", "page")
    BARE_WORDS = ", ".join((GAME_AND_SIZE_WORDS, _TONIGHT, *_ORDERS))
    NAMES_COME_FIRST = True

    player: Annotated[str, Box(N_("A player's name, or: tonight, hk, sanma, sort:place, season:1"))] = ""
    game: Annotated[Game | None, Choice(choices=GAME_CHOICES)] = None
    players: Size = None
    sort: Annotated[Order, Choice(choices=_ORDERS)] = "points"
    season: Annotated[str, Labelled()] = ""
    tonight: Annotated[bool, Flag(choices={True: _TONIGHT})] = False
    page: Annotated[str, Labelled()] = ""


class Add(NamesRequest):
    NAME = "league add"
    DESCRIPTION = N_("Add a game played elsewhere, from its final scores")
    EXAMPLES = {
        "Ann 42300 Bo 31000 Cy 18700 Di 8000": N_("in starting seat order"),
        "Annie 96 Bo -32 Cy -64 Di 0 game:hk date:2026-03-14": N_("a Hong Kong evening, with its date"),
    }
    ALWAYS_PUBLIC = True
    OPTION_LABELS = ("game", "date", "rules", "sticks", "chombo", "penalty", "after", "new")
    BARE_WORDS = f"{GAME_AND_RULE_WORDS}, sticks"

    scores: Annotated[str, Box(N_("Each name and score, in starting seat order"), mentions=True)] = ""
    game: WhichGame = None
    date: Annotated[str, Labelled(N_("When it was played: 2026-03-14 (unsaid: now)"))] = ""
    sticks: SticksLeft = False
    chombo: Annotated[str, Labelled(N_("Who had a chombo that comes off the result"), mentions=True)] = ""
    penalty: Annotated[str, Labelled(N_("A name, and what comes off the result: Di 8"), mentions=True)] = ""
    rules: GameRules = Layer()
    size: Size = None
    #: The number of a game with the same scores, once the asker has said that this is another.
    after: Annotated[str, Labelled()] = ""
    #: The asker has said that a name close to a member's is another player's.
    new: Annotated[bool, Flag(choices={True: "yes", False: "no"}, bare=False)] = False

    @classmethod
    def with_labels(cls, text: str) -> str:
        date = _BARE_DATE.search(text)
        return f"{text[: date.start()]}{text[date.end() :]}\ndate:{date[1]}" if date else text


class Games(Request):
    NAME = "league games"
    DESCRIPTION = N_("The finished games, latest first, with their numbers")
    EXAMPLES = {"": N_("the finished games, with their numbers")}
    NEEDS_TEXT = False

    page: Page = 1
    private: UnlistedPrivate = False


class Join(NamesRequest):
    NAME = "league join"
    DESCRIPTION = N_("Count two names as one person (needs Manage Server)")
    EXAMPLES = {"Ann Annie": N_("Annie's games count for Ann")}

    names: Annotated[str, Box(N_("The name to keep, then the other"))] = ""


class Split(NamesRequest):
    NAME = "league split"
    DESCRIPTION = N_("Undo a join (needs Manage Server)")
    EXAMPLES = {"Annie": N_("Annie is a separate player again")}

    name: Annotated[str, Box(N_("The name that was joined to another"))] = ""


class Rename(NamesRequest):
    NAME = "league rename"
    DESCRIPTION = N_("Change a name in every game (needs Manage Server)")
    EXAMPLES = {"Di Diana": N_("Di is Diana from now on")}

    names: Annotated[str, Box(N_("The name as it is, then the new one"))] = ""


class Remove(NamesRequest):
    NAME = "league remove"
    DESCRIPTION = N_("Delete finished games (needs Manage Server)")
    EXAMPLES = {"2": N_("deletes game 2")}
    ALWAYS_PUBLIC = True

    number: Annotated[str, Box(N_("A game's number, or a range such as 12-40"))] = ""


class Restore(NamesRequest):
    NAME = "league restore"
    DESCRIPTION = N_("Bring back games removed in the last 30 days (needs Manage Server)")
    EXAMPLES = {"": N_("brings back the games that were removed last")}
    ALWAYS_PUBLIC = True
    NEEDS_TEXT = False

    number: Annotated[str, Box(N_("A game's number, or a range such as 12-40"))] = ""


class NewSeason(NamesRequest):
    NAME = "league new-season"
    DESCRIPTION = N_("Start a new season, and keep the old (needs Manage Server)")
    EXAMPLES = {"Spring 2027": N_("starts a season of that name")}
    NEEDS_TEXT = False

    name: Annotated[str, Box(N_("The new season's name"))] = ""


class Export(NamesRequest):
    NAME = "league export"
    DESCRIPTION = N_("Every season's games as a CSV file")
    EXAMPLES = {"": N_("a row for each player of each game")}
    NEEDS_TEXT = False

    number: Annotated[str, Box(N_("A game's number, or a range such as 12-40"))] = ""


class Import(Request):
    NAME = "league import"
    DESCRIPTION = N_("Add the games in a spreadsheet or a CSV file (needs Manage Server)")
    EXAMPLES = {"": N_("with a file: a club's sheet, or an export")}
    ALWAYS_PUBLIC = True

    file: Annotated[None, Upload(N_("A club's sheet as .xlsx, .ods or .csv, or an export"))] = None
    game: WhichGame = None
    rules: GameRules = Layer()
    dates: Annotated[
        DateOrder | None,
        Choice(N_("The order of day, month and year: dmy, mdy or ymd"), choices={order: order for order in ORDERS}),
    ] = None
    sticks: SticksLeft = False
    skip: Annotated[bool, Flag(N_("Whether to leave out the rows at fault"), choices={True: "skip"})] = False
    single: Annotated[bool, Flag(choices={True: "single"})] = False
    confirmed: Annotated[bool, Flag(choices={True: "confirm"})] = False
    encoding: Annotated[str, Labelled(N_("For a CSV file that is not UTF-8: shift_jis, big5, gbk, cp1252"))] = ""
    tab: Annotated[str, Labelled(N_("The name or number of the tab to read, if several hold games"))] = ""
    date: Annotated[str, Labelled(N_("For a sheet without dates, the day of its games: 2026-03-14"))] = ""
    column: Annotated[str, Labelled(N_("The letter of a column of scores to go by, if there are several kinds"))] = ""
    #: The key of a file that was sent earlier.
    upload: Annotated[str, Labelled()] = ""
    private: UnlistedPrivate = False

    @classmethod
    def safe_example(cls) -> str:
        """The fault is in the file, and no line would mend it."""
        return ""
