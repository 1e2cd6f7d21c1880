"""Why a line could not be read."""

from bot.core.refusal import Cause
from bot.locales import N_


class ReadingCause(Cause):
    """The vocabulary names some of these, as in `refuse:several_winners`."""

    TOO_LONG = N_("That is longer than the {most} characters I read.")
    UNREAD = N_("I did not understand {unread}.")
    PARTLY_READ = N_("I read {read}, but I did not understand {unread}.")
    TWO_MEANINGS = N_("I can't tell what {place} means here.")
    ROLES_UNCLEAR = N_("I can't tell from {place} who won, or who pays.")
    LIABLE_UNCLEAR = N_("I can't tell which player {place} is said of.")
    LISTS_UNCLEAR = N_("I can't tell from {place} who is ready.")
    WHOSE_RIICHI = N_("I can't tell whose {place} that is.")
    WHICH_MOVE = N_("I can't tell which of {place} you are asking about.")
    NAME_OR_WORD = N_("{place} is both a player and a word of the game.")
    MONEY = N_("{place} is money, and I count in faan. Is it what somebody claims?")
    CLAIM_OR_TOTAL = N_("Is {place} what the hand is worth, or what somebody claims?")
    ADDED_OR_TOTAL = N_("Is {place} added to the rest, or is it the whole hand?")
    ONCE_OR_TWICE = N_("Is {place} one thing said twice, or two to add up?")
    NOT_ITS_WORTH = N_("I do not count {word} as {place}.")
    SPARE_TILES = N_("That is {counted} tiles, and a hand has fourteen.")
    MISSPELT_WORD = N_("I don't know {place}. The nearest I know is {nearest}.")
    CONTRADICTION = N_("{one} and {other} cannot both hold.")
    TWO_READINGS = N_("Those numbers can be read in two ways.")
    NO_VALUE = N_("{option} needs a value, such as {usual}.")
    SPARE_NUMBER = N_("I can't tell what {place} counts. Put its name beside it.")
    TOO_MANY_WORDS = N_("That is more than the {most} words and marks I read.")
    TOO_MANY_NUMBERS = N_("That is more than the {most} numbers I read.")
    NOT_FOR_THIS_COMMAND = N_("This command has no use for {place}.")
    CALLED_OR_NOT = N_("Was {place} called, or concealed?")
    WHICH_SETS_CALLED = N_(
        "The hand is said to be {place}, but I can't tell which sets were called. Put them in brackets, as in `(789s)`."
    )
    WINDS_OR_TRIPLETS = N_("Those winds could only be the seat and the round, or also triplets that score.")
    DORA_NEEDS_A_COUNT = N_("Without the hand's tiles, {place} does not tell me how many dora it holds.")
    TILE_OR_TRIPLET = N_("Is {place} only the winning tile, or a triplet that scores?")
    WHICH_SIDE = N_("Is {place} said of the tiles before it, or of those after it?")
    ON_OR_OFF = N_("Is {place} played, or not?")
    TOO_FEW_FIVES = N_("The hand has too few fives for {most} of them to be red.")
    SEVERAL_WINNERS = N_("Score each winner's hand by itself. `/game win` records several winners together.")
    HAD_IT_OR_NOT = N_("Should I count {place}?")
    OTHER_MAHJONG = N_("I know only riichi and Hong Kong mahjong, not {place}.")
    FURITEN_NEEDS_DISCARDS = N_("To rule on furiten I need the player's own discards, as in `discards:1s`.")
    WHICH_RIVAL = N_("Say how far behind you are, or give just your score and your rival's.")
    WHOSE_DEAL = N_("Who is the dealer: you, or the player you want to pass?")
    NUMBER_TOO_LONG = N_("A number can have at most {most} digits.")
    TOO_MANY_OF = N_("{option} takes at most {most} tiles.")
    NAGASHI_IS_A_DRAW = N_("Nagashi mangan is paid at a draw: `/draw nagashi`.")
    WHICH_WIND_PONG = N_("A pong of winds scores only as `seat wind`, `prevailing wind` or both. Which is {place}?")
    WHICH_FLOWERS = N_(
        "A bonus tile scores only as a `seat flower`, or as one of a full `flower set`. Which is {place}?"
    )
    POINTS_OF_A_COUNT = N_(
        "This command starts from an amount. For what a limit, or han and fu, would pay, ask `/riichi`."
    )
    READY_COUNTS_DIFFER = N_("The number of ready players is given twice, and differently.")
