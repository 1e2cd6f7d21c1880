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
    CSV_NEEDED = N_("Attach the CSV file to the `file` option.")
    CSV_TOO_BIG = N_("That file is too big: the limit is {most} MB.")
    NOT_CSV = N_("I cannot read that file as text. In your spreadsheet, save it as CSV UTF-8.")
    UNKNOWN_ENCODING = N_("I do not know the encoding {place}. Try `shift_jis`, `big5`, `gbk` or `cp1252`.")
    NO_GAMES_IN_FILE = N_(
        "I found no games in that file. Each row needs a date, and then a name and a score for each player."
    )
    TOO_MANY_GAMES = N_("A file holds at most {most} games. Split it, and import the parts.")
    TOO_MANY_COLUMNS = N_("A file holds at most {most} columns.")
    TOO_MANY_NAMES = N_("A file holds at most {most} different names.")
    EXPORT_TOO_BIG = N_(
        "That is more than one file can hold. Export a range of games at a time, such as `/league export 1-5000`."
    )
    BAD_ROW = N_("Nothing was imported, because of row {row}. {reason}")
    ROW_SHAPE = N_("A row needs a date, and then a name and a score three or four times.")
    NOT_A_DATE = N_("{place} is not a date that I can be sure of. Write it as 2026-03-14.")
    WHICH_DATE_ORDER = N_("{place} could have the day or the month first. Add `dates:dmy` or `dates:mdy`.")
    NOT_A_GAME_TYPE = N_("{place} is not a type of game. It is `riichi` or `hk`.")
    NOT_A_SEASON = N_("{place} is not a season's number, from 1 to {most}.")
    RESULT_DIFFERS = N_("The result is {place}, but the points give {result}. Correct it, or clear the cell.")
