"""Why a line could not be read."""

from bot.core.refusal import Cause
from bot.locales import N_


class ReadingCause(Cause):
    TOO_LONG = N_("That is longer than the {most} characters I read.")
    UNKNOWN_OPTION = N_("This command has no option {place}")
    UNKNOWN_WORD = N_("I don't know {place} in this command.")
    MISSPELT_WORD = N_("I don't know {place}. The nearest I know is {nearest}.")
    CONTRADICTION = N_("{one} and {other} cannot both hold.")
    TWO_READINGS = N_("Those numbers can be read in two ways.")
    NEEDS_VALUE = N_("{word} needs a value beside it.")
    NO_VALUE = N_("{option} needs a value, such as {usual}.")
    SPARE_NUMBER = N_("I can't tell what {place} counts. Put its name beside it.")
    TOO_MANY_WORDS = N_("That is more than the {most} words and marks I read.")
    TOO_MANY_NUMBERS = N_("That is more than the {most} numbers I read.")
    MISPLACED_WORD = N_("I can't tell what {place} means here.")
    NOT_FOR_THIS_COMMAND = N_("This command has no use for {place}.")
    CALLED_OR_NOT = N_("Was {place} called, or concealed?")
    WHICH_SETS_CALLED = N_(
        "The hand is said to be {place}, but I can't tell which sets were called. Put them in brackets, as in `(789s)`."
    )
    OPEN_OR_NOT = N_("Is the hand open? That changes what is added.")
    WINDS_OR_TRIPLETS = N_("Those winds could only be the seat and the round, or also triplets that score.")
    DORA_NEEDS_A_COUNT = N_("Without the hand's tiles, {place} does not tell me how many dora it holds.")
    TOO_FEW_FIVES = N_("The hand has too few fives for {most} of them to be red.")
    SEVERAL_WINNERS = N_("Score each winner's hand by itself. `/game win` records several winners together.")
    HAD_IT_OR_NOT = N_("Should I count {place}?")
    LAST_OF_WHAT = N_("Was {place} just the one that finished the hand, or the last of the whole wall?")
    OTHER_MAHJONG = N_("I know only riichi and Hong Kong mahjong, not {place}.")
    ONE_OR_OTHER = N_("{place} names two hands, and I score one at a time.")
    FURITEN_NEEDS_DISCARDS = N_("To rule on furiten I need the player's own discards, as in `discards:1s`.")
    WHICH_RIVAL = N_("Say how far behind you are, or give just your score and your rival's.")
    WHOSE_DEAL = N_("Who is the dealer: you, or the player you want to pass?")
    NUMBER_TOO_LONG = N_("A number can have at most {most} digits.")
    TOO_MANY_OF = N_("{option} takes at most {most} tiles.")
    WIND_AFTER_RON = N_("Here {seat} could be the player who dealt in, or the winner.")
    NAGASHI_IS_A_DRAW = N_("Nagashi mangan is paid at a draw: `/draw nagashi`.")
    WHICH_LAST_TILE = N_("The last tile is `haitei` if it was drawn, and `houtei` if it was discarded.")
    WHICH_WIND_PONG = N_(
        "A pong of winds scores only as `seat wind`, `prevailing wind` or both. Say which, in place of {place}."
    )
    WHICH_FLOWERS = N_(
        "A bonus tile scores only as a `seat flower`, or as one of a full `flower set`. Say which, in place of {place}."
    )
    POINTS_OF_A_COUNT = N_(
        "This command starts from an amount. For what a limit, or han and fu, would pay, ask `/riichi`."
    )
    READY_COUNTS_DIFFER = N_("The number of ready players is given twice, and differently.")
