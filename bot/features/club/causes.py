"""Why a player's name or a stored game is refused."""

from bot.core.refusal import Cause
from bot.locales import N_


class ClubCause(Cause):
    GAMES_NEED_A_SERVER = N_("Games and leagues are kept only in a server that has added the bot.")
    GAMES_UNREACHABLE = N_(
        "The database did not answer, so I cannot say whether anything changed. Check with `/game show` or "
        "`/league games` before you try again."
    )
    NOT_YOUR_GAME = N_("Only this game's players, whoever started it, and the server's managers can change it.")
    TOO_LATE_TO_CORRECT = N_(
        "Players can correct a game for {minutes} minutes after it ends. Now it takes the Manage Server permission."
    )
    SEASON_IS_CLOSED = N_(
        "This game belongs to a season that has closed, so changing it takes the Manage Server permission."
    )
    LEAGUE_NEEDS_MANAGER = N_("That takes the Manage Server permission.")
    ALREADY_DONE = N_("That is already recorded. Discord sent it twice, and it counts once.")
    RIICHI_PLAYERS = N_(
        "Riichi needs three or four players, and I read {given}. Put commas between names that have spaces in them."
    )
    HK_PLAYERS = N_(
        "Hong Kong mahjong needs four players, and I read {given}. Put commas between names that have spaces in them."
    )
    SIZE_DIFFERS = N_("That kind of game has {players} players, and I read {given}.")
    MENTION_HAS_NO_NAME = N_(
        "Discord did not tell me the name behind a mention. Send the line as a new command, choosing each person "
        "from the list after `@`."
    )
    NAME_NEEDED = N_("A name is missing.")
    NAME_TOO_LONG = N_("{name} is too long: a name has at most {most} characters.")
    PLAYER_TWICE = N_("{name} is at the table twice.")
    NOT_IN_LEAGUE = N_("{name} is not in this server's league.")
