"""A club's sheet, in each layout and however a spreadsheet saved it."""

from datetime import date, datetime
from fractions import Fraction

import pytest

from bot.core.refusal import RefusalError
from bot.core.variants import ruleset_of
from bot.features.league.sheets.games import ImportOptions, read_sheet
from scoring.rulebook import Layer
from tests.bot.features.league.workbooks import ods, xlsx, zipped

HEADINGS = "Date,East,Score,South,Score,West,Score,North,Score\n"
ROWS = "2026-03-14,Kit,45100,José,30200,Lu,26700,Mo,-2000\n2026-04-03,Mo,40000,Lu,30000,José,20000,Ola,10000\n"
SHEET = HEADINGS + ROWS
# Under the standard rules: less 30,000, with an uma of 20 and 10, and 20 more for first place.
GAMES = [
    (date(2026, 3, 14), {"Kit": 55.1, "José": 10.2, "Lu": -13.3, "Mo": -52}),
    (date(2026, 4, 3), {"Mo": 50, "Lu": 10, "José": -20, "Ola": -40}),
]
RESULTS = "Date,Kit,José,Lu,Mo,Ola\n2026-03-14,55.1,10.2,-13.3,-52,\n2026-04-03,,-20,10,50,-40\n"


def sheet_in(content, game="riichi", **said):
    rules = dict.fromkeys((3, 4), ruleset_of(game, Layer()))
    return read_sheet(content.encode() if isinstance(content, str) else content, ImportOptions(game, rules, **said))


def read(content, **said):
    sheet = sheet_in(content, **said)
    assert sheet.bad_rows == []
    return [
        (
            game.at.date(),
            {player.name: float(end.score) for player, end in zip(game.players, game.results, strict=True)},
        )
        for game in sheet.games
    ]


def refusal(content, **said):
    with pytest.raises(RefusalError) as raised:
        sheet_in(content, **said)
    return raised.value


def dated(first, second):
    return SHEET.replace("2026-03-14", first).replace("2026-04-03", second)


def cells(text):
    def value(cell):
        return int(cell) if cell.lstrip("-").isdecimal() else cell

    return [[value(cell) for cell in line.split(",")] for line in text.splitlines()]


SAVED = {
    "plain": SHEET,
    "no headings": ROWS,
    "Excel's UTF-8": SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
    "Unicode text": SHEET.replace(",", "\t").encode("utf-16"),
    "old Mac line ends": SHEET.replace("\n", "\r"),
    "German": "sep=;\n" + dated("14.03.2026", "03.04.2026").replace(",", ";").replace("45100", "45.100"),
    "decimal commas": RESULTS.replace(",", ";").replace(".", ","),
    "title and gaps": f"Club night,Spring,\n,,,\n{HEADINGS}\n{ROWS},,,,\n",
    "spacer columns": SHEET.replace("00,", "00,,").replace("Score,", "Score,,"),
    "numbered rows": "No," + SHEET.replace("\n2026", "\n7,2026"),
    "check columns": SHEET.replace("00\n", "00,100000,0\n"),
    "number formats": SHEET.replace("45100", '"45,100"').replace("30200", "3.0200E+04").replace("-2000", "(2000)"),
    "units": SHEET.replace("45100", "45100 pts").replace("30200", "30200点").replace("-2000", "▲2000"),
    "day first": dated("14/03/2026", "03/04/2026"),
    "month first": dated("3/14/26 7:10 PM", "4/3/26"),
    "month names": dated("14-Mar-26", '"Friday, April 3, 2026"'),
    "Japanese dates": dated("26年3月14日(土)", "2026/4/3 下午 7:10:00"),
    "serial dates": dated("46095", "46115"),
    "xlsx": xlsx({"Notes": [["Bring", "snacks"]], "Games": cells(SHEET)}),
    "ods": ods([[date.fromisoformat(row[0]) if row[0] != "Date" else row[0], *row[1:]] for row in cells(SHEET)]),
}
LAID_OUT = {
    "names, then points in another order": """Played,Winner,P1,P2,P3,P4,P4 pts,P3 pts,P2 pts,P1 pts
        2026-03-14,Kit,Kit,José,Lu,Mo,-2000,26700,30200,45100
        2026-04-03,Mo,Mo,Lu,José,Ola,10000,20000,30000,40000""",
    "a form": """Timestamp,Your name,Game date,East player's name,East player's score,South name,South score,\
West name,West score,North name,North score
        2026-05-01 09:00,Zed,2026-03-14,Kit,45100,José,30200,Lu,26700,Mo,-2000
        2026-05-01 09:01,Zed,2026-04-03,Mo,40000,Lu,30000,José,20000,Ola,10000""",
    "by rank, with results": """日付,1位,点数,ポイント,2位,点数,ポイント,3位,点数,ポイント,4位,点数,ポイント
        2026/3/14,Kit,45100,55.1,José,30200,10.2,Lu,26700,-13.3,Mo,-2000,-52
        2026/4/3,Mo,40000,50,Lu,30000,10,José,20000,-20,Ola,10000,-40""",
    "standings beside it": SHEET.replace("Score\n", "Score,,Player,Total\n").replace("000\n", "000,,Kit,55.1\n"),
    "two rows of headings": "Date,East,,South,,West,,North,\n,Name,Score,Name,Score,Name,Score,Name,Score\n" + ROWS,
    "seats in another language": "Fecha,Este,Este pts,Sur,Sur pts,Oeste,Oeste pts,Norte,Norte pts\n" + ROWS,
    "points beside results": """Date,Kit,José,Lu,Mo,Ola,,Kit,José,Lu,Mo,Ola
        2026-03-14,45100,30200,26700,-2000,,,55.1,10.2,-13.3,-52,
        2026-04-03,,20000,30000,40000,10000,,,-20,10,50,-40""",
    "a row for each player": """ID,Date,Round,Table,Player,Rank,Score,Uma,Final
        1,2026-03-14,1,A,Kit,1,45100,20,55.1
        2,,,,José,2,30200,10,10.2
        3,,,,Lu,3,26700,-10,-13.3
        4,,,,Mo,4,-2000,-20,-52
        5,2026-04-03,1,A,Ola,4,10000,-20,-40
        6,,,,José,3,20000,-10,-20
        7,,,,Lu,2,30000,10,10
        8,,,,Mo,1,40000,20,50""",
    "a column for each player": RESULTS,
    "0 for who sat out": RESULTS.replace(",\n", ",0\n").replace(",,", ",0,"),
    "points, and a dash for who sat out": """,Kit,José,Lu,Mo,Ola,Total
        2026-03-14,451,302,267,-20,-,1000
        2026-04-03,-,200,300,400,100,1000""",
    "names over places and scores": """Date,Kit,,José,,Lu,,Mo,,Ola,
        ,Rank,Pts,Rank,Pts,Rank,Pts,Rank,Pts,Rank,Pts
        2026-03-14,1,45100,2,30200,3,26700,4,-2000,,
        2026-04-03,,,3,20000,2,30000,1,40000,4,10000""",
    "a table for each evening": """2026-03-14,Kit,José,Lu,Mo
        1,55.1,10.2,-13.3,-52
        合計,55.1,10.2,-13.3,-52
        2026-04-03,Mo,Lu,José,Ola
        1,50,10,-20,-40""",
}


@pytest.mark.parametrize("name", [*SAVED, *LAID_OUT])
def test_the_same_games_however_they_were_laid_out_and_saved(name):
    assert read((SAVED | LAID_OUT)[name]) == GAMES


@pytest.mark.parametrize("label", ["Total", ""])
def test_a_row_of_totals_is_no_game_and_is_mentioned(label):
    sheet = sheet_in(f"{RESULTS}{label},55.1,-9.8,-3.3,-2,-40\n")
    assert (len(sheet.games), sheet.unread_rows) == (2, [4])


def test_columns_and_tabs_that_are_not_read_are_mentioned():
    with_chips = cells(SHEET.replace("Score\n", "Score,Chips\n").replace("000\n", "000,3\n"))
    sheet = sheet_in(
        xlsx({"Games": with_chips, "Standings": [["No", "Name", "Played", "Points"], [1, "Kit", 1, 55.1]]})
    )
    assert (sheet.unread_columns, sheet.unread_tabs) == (["Chips"], ["Standings"])


def test_an_evening_with_a_row_for_each_player_needs_no_game_numbers():
    rows = [f"2026-03-14,{name},{points}" for name, points in zip("ABCDDCBA", (40, 30, 20, 10) * 2, strict=True)]
    assert [scores["A"] for _, scores in read("\n".join(["Date,Name,Score", *rows]))] == [50, -40]


def test_hong_kong_scores_are_exact_and_five_may_take_turns():
    sheet = sheet_in("日期,阿明,卓也,媽咪,Mo,Ola\n2026-03-14,$1.25,-0.5,-0.75,4,-4", game="hk")
    assert [end.score for end in sheet.games[0].results] == [Fraction(5, 4), Fraction(-1, 2), Fraction(-3, 4), 4, -4]


def test_a_sheets_own_places_settle_a_tie():
    sheet = (
        "Date,Kit,,Lu,,Mo,,Ola,\n,Place,Pts,Place,Pts,Place,Pts,Place,Pts\n2026-03-14,2,30000,1,30000,3,25000,4,15000"
    )
    assert read(sheet)[0][1] == {"Kit": 10, "Lu": 40, "Mo": -15, "Ola": -35}
    assert sheet_in("Date,Kit,Lu,Mo,Ola\n2026-03-14,30000,30000,25000,15000").tied_rows == [2]


def test_a_row_without_a_date_is_of_the_evening_above():
    assert [day for day, _ in read(dated("2026-03-14", ""))] == [date(2026, 3, 14)] * 2


def test_a_sheet_without_dates_can_be_given_one():
    sheet = "Game,Kit,José,Lu,Mo\n1,55.1,10.2,-13.3,-52"
    assert refusal(sheet).code.name == "NO_DATES"
    assert read(sheet, date="2026-03-14") == GAMES[:1]


OTHER_UMA = LAID_OUT["by rank, with results"].replace("55.1", "65.1").replace("-52", "-62")
DOUBTS = {
    "day or month": (dated("01/03/2026", "03/04/2026"), {"dates": "mdy"}, datetime(2026, 1, 3)),
    "day or year": (dated("26/03/14", "26/04/03"), {"dates": "ymd"}, datetime(2026, 3, 14)),
    "Excel's Shift-JIS": (SHEET.replace("José", "髙﨑").encode("cp932"), {"encoding": "shift_jis"}, "髙﨑"),
    "Big5": (SHEET.replace("José", "陳大文").encode("cp950"), {"encoding": "big5"}, "陳大文"),
    "GBK": (SHEET.replace("José", "张伟").encode("gbk"), {"encoding": "gbk"}, "张伟"),
    "Western": (SHEET.encode("cp1252"), {"encoding": "cp1252"}, "José"),
    "two tabs": (xlsx({"May": cells(SHEET), "June": cells(SHEET.replace("José", "Jo"))}), {"tab": "2"}, "Jo"),
    "the club's own uma": (OTHER_UMA, {"column": "d"}, Fraction("65.1")),
}


@pytest.mark.parametrize("name", DOUBTS)
def test_what_is_not_certain_is_asked_and_the_answer_is_used(name):
    content, answer, expected = DOUBTS[name]
    assert answer in [choice.options for choice in refusal(content).choices]
    game = sheet_in(content, **answer).games[0]
    assert expected in (game.at, game.players[1].name, game.results[0].score)


def test_hong_kong_scores_are_not_taken_for_riichi_results_unasked():
    assert refusal("Date,Kit,Lu,Mo,Ola\n2026-03-14,48,-16,-32,0", game_is_sure=False).code.name == "WHICH_GAME_IN_FILE"
    assert read(RESULTS, game_is_sure=False) == GAMES


def test_running_totals_are_not_taken_for_games_unasked():
    games = [(50, 10, -20, -40), (8, 45, -35, -18), (12, -41, -19, 48), (55, -15, -45, 5), (-20, 10, -40, 50)]
    totals = [[sum(column) for column in zip(*games[:played], strict=True)] for played in range(1, 6)]

    def sheet(rows):
        return "Date,Kit,Lu,Mo,Ola\n" + "".join(f"2026-03-14,{','.join(map(str, row))}\n" for row in rows)

    assert refusal(sheet(totals)).code.name == "RUNNING_TOTALS"
    assert len(read(sheet(totals), single=True)) == len(read(sheet(games))) == 5


REFUSED = {
    "SECOND_TABLE": "\n".join(f"{line},,{line}" for line in SHEET.splitlines()),
    "UNCLEAR_HEADINGS": f"{RESULTS}3,Pat,Pat,Quin,Ray\n2026-04-10,50,10,-20,-40",
    "ROWS_ARE_HANDS": "Date,Game,Hand,Kit,Lu,Mo,Ola\n2026-03-14,1,1,260,240,250,250\n2026-03-14,1,2,260,240,300,200",
    "TWO_DATE_COLUMNS": "Date entered," + SHEET.replace("\n2026", "\n2026-05-01,2026"),
    "NO_GAMES_IN_FILE": "Date,East,South,West,North\n2026-03-14,40000,30000,20000,10000",
    "NOT_A_SHEET": zipped({"letter.txt": "Dear club"}),
    "TOO_MANY_COLUMNS": "game,date,name,points" + ",x" * 3000,
    "TOO_MANY_GAMES": HEADINGS + ROWS * 5001,
    "TOO_MANY_NAMES": HEADINGS + "".join(ROWS.replace("Kit", f"Kit{number}") for number in range(998)),
    "TOO_MANY_CELLS": ("1," * 199 + "1\n") * 5001,
    "WORKBOOK_TOO_BIG": xlsx({"Games": '<row><c r="A1"><v>1</v></c></row><row><c r="ZZ99999"><v>1</v></c></row>'}),
}


@pytest.mark.parametrize("code", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(code):
    assert refusal(REFUSED[code]).code.name == code


def test_a_workbook_that_unpacks_too_large_is_not_opened(monkeypatch):
    monkeypatch.delattr("subprocess.run")
    assert refusal(xlsx({"Games": " " * 65_000_000})).code.name == "WORKBOOK_TOO_BIG"


@pytest.mark.parametrize(
    ("sheet", "old", "new", "code"),
    [
        (SHEET, "10000", "#REF!", "NOT_A_SCORE"),
        (SHEET, "10000", "", "SCORE_MISSING"),
        (SHEET, "10000", "9000", "SCORES_LACK_STICKS"),
        (SHEET, "10000", "1e99", "NOT_A_SCORE"),
        (SHEET, "Mo,40000", ",40000", "NAME_NEEDED"),
        (SHEET, "Ola", "Mo", "PLAYER_TWICE"),
        (SHEET, "2026-04-03", "April", "NOT_A_DATE"),
        (SHEET, "2026-04-03", "2062-04-03", "DATE_IN_FUTURE"),
        (SHEET, "40000,Lu,30000,José,20000,Ola,10000", "#N/A,Lu,#N/A,José,#N/A,Ola,#N/A", "NOT_A_SCORE"),
        (RESULTS, "-40", "-41", "RESULTS_NOT_NOTHING"),
        (RESULTS, ",,-20", ",5,-25", "NOT_A_RIICHI_TABLE"),
        (RESULTS, "-20,10,50,-40", "-5000,5000,15000,-15000", "GAINS_OR_RESULTS"),
    ],
)
def test_the_row_at_fault_is_named_as_the_spreadsheet_numbers_it(sheet, old, new, code):
    found = sheet_in(f"\n{sheet.replace(old, new)}")
    assert (len(found.games), [(bad.number, bad.error.code.name) for bad in found.bad_rows]) == (1, [(4, code)])
