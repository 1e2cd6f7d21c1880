"""A club's sheet, however a spreadsheet saved it."""

from datetime import datetime

import pytest

from bot.core.variants import ruleset_of
from bot.features.club.causes import ClubCause
from bot.features.league.causes import LeagueCause
from bot.features.league.sheet import CODE_PAGES, UNICODE, ImportOptions, read_sheet
from scoring import ScoringError
from scoring.rulebook import Layer

HEADINGS = "Date,East,Score,South,Score,West,Score,North,Score\n"
ROWS = "2026-03-14,Ann,42300,José,31000,Cy,28700,Di,-2000\n2026-04-03,Di,40000,Cy,30000,José,20000,Ann,10000\n"
SHEET = HEADINGS + ROWS
GAMES = [
    (datetime(2026, 3, 14), {"Ann": 42300, "José": 31000, "Cy": 28700, "Di": -2000}),
    (datetime(2026, 4, 3), {"Di": 40000, "Cy": 30000, "José": 20000, "Ann": 10000}),
]


def read(content, language="en", **said):
    rules = dict.fromkeys((3, 4), ruleset_of("riichi", Layer()))
    content = content.encode() if isinstance(content, str) else content
    games = read_sheet(content, ImportOptions("riichi", rules, (*UNICODE, *CODE_PAGES[language]), **said)).games
    return [(g.at, {p.name: end.points for p, end in zip(g.players, g.results, strict=True)}) for g in games]


def dated(first, second):
    return SHEET.replace("2026-03-14", first).replace("2026-04-03", second)


SAVED = {
    "plain": SHEET,
    "no headings": ROWS,
    "Excel's UTF-8": SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
    "Excel's CSV": SHEET.encode("cp1252"),
    "Unicode text": SHEET.replace(",", "\t").encode("utf-16"),
    "old Mac line ends": SHEET.replace("\n", "\r"),
    "German": "sep=;\n" + dated("14.03.2026", "03.04.2026").replace(",", ";").replace("42300", "42.300"),
    "title and gaps": f"Club night,,\n,,,\n{HEADINGS}\n{ROWS},,,,\n",
    "spacer columns": SHEET.replace("00,", "00,,").replace("Score,", "Score,,"),
    "numbered rows": "No," + SHEET.replace("\n2026", "\n7,2026"),
    "check columns": SHEET.replace("00\n", "00,100000,0\n"),
    "number formats": SHEET.replace("42300", '"42,300"').replace("31000", "3.1000E+04").replace("-2000", "(2000)"),
    "day first": dated("14/03/2026", "03/04/2026"),
    "month first": dated("3/14/26", "4/3/26"),
    "month names": dated("14-Mar-26", '"April 3, 2026"'),
    "Japanese dates": dated("2026年3月14日", "2026/4/3"),
    "serial dates": dated("46095", "46115"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_the_same_games_however_they_were_saved(saved):
    assert read(SAVED[saved]) == GAMES


@pytest.mark.parametrize(
    ("name", "encoding", "language"),
    [
        ("Duë Fönî-Naçdüfî", "utf-8", "en"),
        ("山田太郎", "cp932", "ja"),
        ("陳大文", "cp950", "zh-TW"),
        ("张伟", "gbk", "zh-CN"),
    ],
)
def test_names_survive_their_encoding(name, encoding, language):
    assert list(read(SHEET.replace("José", name).encode(encoding), language)[0][1]) == ["Ann", name, "Cy", "Di"]


def test_a_row_without_a_date_is_of_the_evening_above():
    assert [at for at, _ in read(dated("2026-03-14", ""))] == [datetime(2026, 3, 14)] * 2


def test_a_date_that_reads_two_ways_is_not_guessed():
    sheet = dated("01/03/2026", "03/04/2026")
    with pytest.raises(ScoringError) as refusal:
        read(sheet)
    assert refusal.value.facts["reason"].code is LeagueCause.WHICH_DATE_ORDER
    assert [read(sheet, dates=order)[1][0].month for order in ("dmy", "mdy")] == [4, 3]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("10000", "#REF!", LeagueCause.NOT_A_SCORE),
        ("10000", "", LeagueCause.SCORE_MISSING),
        ("10000", "9000", LeagueCause.SCORES_LACK_STICKS),
        ("10000", "1e99", LeagueCause.NOT_A_SCORE),
        ("10000", "10000,Ed,0", LeagueCause.ROW_SHAPE),
        ("Di,40000", ",40000", ClubCause.NAME_NEEDED),
        ("2026-04-03", "April", LeagueCause.NOT_A_DATE),
    ],
)
def test_the_row_at_fault_is_named_as_the_spreadsheet_numbers_it(old, new, code):
    with pytest.raises(ScoringError) as refusal:
        read(f"\n{SHEET.replace(old, new)}")
    assert (refusal.value.facts["row"], refusal.value.facts["reason"].code) == ("4", code)
