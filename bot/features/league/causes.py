"""Why /league refuses."""

from bot.core.refusal import Cause
from bot.locales import N_


class LeagueCause(Cause):
    SCORE_MISSING = N_("A score is missing.")
    DATE_NEEDED = N_("The date is missing.")
    NOT_A_SCORE = N_("{place} is not a score.")
    SCORES_NOT_NOTHING = N_("Hong Kong scores add up to nothing, but those add up to {total}.")
    SCORES_ARE_RESULTS = N_(
        "Those scores add up to nothing. For riichi, give the points on the table before uma; for Hong Kong, add "
        "`game:hk`."
    )
    SCORES_LACK_STICKS = N_(
        "Those scores add up to {total}, which is {difference} short. Check them, or add `sticks` if that is "
        "riichi sticks left on the table."
    )
    NO_SUCH_GAME = N_("{place} is not the number of a finished game here. `/league games` lists them.")
    NO_SUCH_SEASON = N_("There is no season {name}. Give its name, a number up to {most}, or `all`.")
    SEASON_NAME_TAKEN = N_("{name} cannot name another season.")
    TWO_NAMES_NEEDED = N_("Give two names. Put a comma between them if they have spaces.")
    ALREADY_JOINED = N_("Those names already count as one person.")
    PLAYED_EACH_OTHER = N_("They played each other in game {number}, so they are two people.")
    PLAYING_EACH_OTHER = N_("They are at one table in a game under way, so they are two people.")
    NAME_TAKEN = N_("{name} is in the league already. If they are one person, use `/league join`.")
    ALREADY_ADDED = N_(
        "Those scores are in the league already, as game {number}. If this is a second game with the same scores,"
        " add it with the button."
    )
    SCORE_IMPOSSIBLE = N_("Nobody ends a game on {points}. A score is at most {most}, up or down.")
    DATE_IN_FUTURE = N_("{place} is in the future.")
    NOTHING_TO_RESTORE = N_("There is no such game to bring back. A removed game is kept for {days} days.")
    RESTORE_IS_JOINED = N_(
        "Two players of game {number} have since been joined as one person. Use `/league split` first."
    )
    ONLY_ONE_SEASON = N_("This is the first season, so there is none to go back to.")
    ONLY_THE_LAST_SEASON = N_(
        "Only the latest season can be taken back, and its games then count for the one before. To do that, send "
        "`/league remove season {number}`."
    )
    NOT_JOINED = N_("{name} is not joined to another name. Give the name that was not kept.")
    CHOMBO_IS_PAID = N_(
        "Under these rules a chombo is paid at the table, so it is in the scores already. If it comes off the result "
        "instead, give the amount with `penalty:`, after the player's name."
    )
    PENALTY_NEEDS_AMOUNT = N_("Give each name and then the amount, as in `penalty:Di 8`.")
    NOT_A_PENALTY = N_("{place} cannot be a penalty. In riichi it is in whole thousands, such as `8`.")
    DID_NOT_PLAY = N_("{name} is not one of that game's players.")
    SAME_OR_NEW = N_("{name} is not in the league, but {other} is. Is that the same player?")
    TONIGHT_STANDS_ALONE = N_("`tonight` shows the whole evening, so it takes no player and no season.")

    # A whole file.
    FILE_NEEDED = N_("Attach a .csv, .xlsx or .ods file to the `file` option.")
    UPLOAD_IS_GONE = N_(
        "I no longer have that file: it was imported, another was sent, or an hour has passed. Send it again."
    )
    FILE_TOO_BIG = N_("That file is too big: the limit is {most} MB.")
    WORKBOOK_TOO_BIG = N_(
        "That workbook is too large to open. Save the tab with the games as CSV UTF-8, and send that."
    )
    TOO_MANY_GAMES = N_("A file holds at most {most} games. Split it, and import the parts.")
    TOO_MANY_CELLS = N_("That file has too many rows and cells. Split it, and import the parts.")
    TOO_MANY_COLUMNS = N_("A file holds at most {most} columns.")
    TOO_MANY_NAMES = N_("A file holds at most {most} different names.")
    EXPORT_TOO_BIG = N_(
        "That is more than one file can hold. Export a range of games at a time, such as `/league export 1-5000`."
    )
    NOT_A_SHEET = N_("I cannot read that file. In your spreadsheet, save it as .xlsx, .ods or CSV UTF-8.")
    WHICH_ENCODING = N_(
        "That file is not UTF-8, so its encoding is not certain and the names could be garbled. Which is it? You can "
        "also send it as .xlsx."
    )
    WRONG_ENCODING = N_("That file is not in the encoding {place}. Which is it?")
    UNKNOWN_ENCODING = N_("I do not know the encoding {place}. Try `shift_jis`, `big5`, `gbk` or `cp1252`.")
    NO_GAMES_IN_FILE = N_(
        "I found no games under headings that I know. A sheet can have a row for each game (`Date, East, Score, "
        "South, Score…`), a row for each player (`Game, Date, Name, Points`), or a column for each player "
        "(`Date, Ann, Bo, Cy, Di`)."
    )
    SECOND_TABLE = N_(
        "There seems to be a second table beside the first. Move its rows under the first, or to a tab of their own."
    )
    UNCLEAR_HEADINGS = N_(
        "Row {row} has words in place of scores, so I cannot tell whose scores follow it. Correct or delete that row."
    )
    ROWS_ARE_HANDS = N_(
        "Row {row} continues the game above it, so this sheet has a row for each hand. Keep only each game's last row."
    )
    TWO_DATE_COLUMNS = N_("Both {one} and {other} hold dates. Delete the column that is not when the game was played.")
    NO_DATES = N_("I found no dates. Add a column headed `Date`, or give one day for every game with `date:`.")
    NO_SUCH_TAB = N_("That file has no tab {name}.")
    WHICH_TAB = N_("Several tabs hold games, and I import one at a time. Choose one, or name it with `tab:`.")
    WHICH_COLUMN = N_("Several kinds of column could hold the scores. Which has the final points or results?")
    POINTS_OR_RESULTS = N_(
        "Row {row} has the result {place}, but under the rules in force its points give {result}. Choose the column "
        "to go by, or send the file again with your club's `rules:`."
    )
    RUNNING_TOTALS = N_("These scores look like running totals. I can import only the scores of single games.")
    WHICH_GAME_IN_FILE = N_("These could be Hong Kong scores, or riichi results after uma. Which game was it?")
    WHICH_DATE_ORDER = N_("The date {place} can be read in more than one way. Which day is it?")

    # One row of a file.
    NOT_A_RIICHI_TABLE = N_("Riichi has three or four players, and this game has {given}.")
    NOT_A_HONG_KONG_TABLE = N_(
        "A Hong Kong table has four players, or a few more who take turns, and this game has {given}. Give each "
        "table's game its own row or number."
    )
    RESULTS_NOT_NOTHING = N_("Results after uma add up to nothing, but those add up to {total}.")
    GAINS_OR_RESULTS = N_(
        "Those scores could be gains before uma or results after it. Give the points on the table, such as `42300`, "
        "or results in thousands, such as `52.3`."
    )
    NOT_A_DATE = N_("{place} is not a date that I can be sure of. Write it as 2026-03-14.")
    NOT_A_GAME_TYPE = N_("{place} is not a type of game. It is `riichi` or `hk`.")
    NOT_A_SEASON = N_("{place} is not a season's number, from 1 to {most}.")
    RESULT_DIFFERS = N_("The result is {place}, but the points give {result}. Correct it, or clear the cell.")
