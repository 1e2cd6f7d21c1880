"""Why /game refuses."""

from bot.core.refusal import Cause
from bot.locales import N_


class GameCause(Cause):
    NO_GAME = N_("No game is being kept here. Start one with `/game start` and the players' names.")
    GAME_RUNNING = N_(
        "A game is under way here. Finish it, or use `/game end` or `/game cancel`. A thread can hold another."
    )
    GAME_MOVED_ON = N_("The game has moved on, so nothing was changed. `/game show` has the scoreboard as it stands.")
    SAME_HAND = N_(
        "{name} has just entered this hand, so it is recorded once. If their entry is wrong, use `/game undo`. If"
        " this is the next hand, send it with the button, or in a minute."
    )
    SENT_TWICE = N_(
        "You have just entered this, so it is recorded once. If it really happened again, send it with the button."
    )
    NOTHING_TO_BRING_BACK = N_("That game is no longer waiting to be brought back.")
    TOO_MANY_HANDS = N_("A game holds at most {most} entries. Use `/game end`, and start another.")
    PLAYER_NEEDED = N_("Say which player: {known}.")
    NOT_A_PLAYER = N_("{name} is not in this game. I expected {known}.")
    NAME_OR_OPTION = N_("Is {place} a fourth player, or does it say how three are to play?")
    SAME_NUMBER_OF_PLAYERS = N_("List all {players} players, in starting seat order.")
    WHO_REPLACES_WHOM = N_("I cannot tell which new name replaces which. Change the names first, and then the order.")
    SEATING_BREAKS_ENTRY = N_(
        "In those seats, entry {number} could not have happened, so nothing was changed. Undo back to it, and "
        "then correct the seating."
    )
    NAMES_NEEDED = N_("Give the players' names, in seat order from East.")
    THREE_IN_HONG_KONG = N_("Hong Kong mahjong needs four players, and I read three. Three can play riichi.")
    EDIT_TAKES_AN_ENTRY = N_(
        "Give the entry's number from `/game show`, then {known}, and then the rest as that command takes it."
    )
    WOULD_BE_OVER = N_("The game would already be over.")
    WOULD_NOT_WIN = N_("Its hand would not win in the seat that its winner would then have.")
    ONE_AMOUNT = N_("Give one amount, in figures.")
    WHO_PAYS_WHOM = N_("Who pays whom? Put the payer first, and `to:` before whoever is paid.")
    PENALTY_IN_THOUSANDS = N_("A penalty is counted in thousands, as the final result is: 8 is 8,000 points.")
    SWAP_TAKES_TWO = N_("Name a player, and who takes their seat. Put a name that has spaces in quotes.")
    SWAP_WITH_ONE = N_("Give just one person to take the seat: a player, a member of the server, or a guest.")
    NEWCOMER_OR_SLIP = N_("Is {name} a new player, or did you mean {other}?")
    RESULT_IS_FOR_SUBSTITUTES = N_("`result:` is only for a substitute in riichi.")
    WHOSE_RESULT = N_("The result is the substitute's, or it stays with the player who has it now.")
    WHO_WON = N_("Who won? Put the winner's name first.")
    DID_ALL_WIN = N_("Did these players all win? Put `and` between their hands.")
    TWO_DISCARDERS = N_("Two players are named as the discarder.")
    RON_OR_TSUMO = N_("Who dealt in? Add `from:` and the name, or say that it was self-drawn.")
    SELF_DRAWN_ONLY = N_("That win is paid as a self-draw, so leave out the discarder.")
    WHO_IS_LIABLE = N_("Who is liable? Add `liable:` and the name.")
    HAND_NEEDED = N_("After the winner, give the hand: han and fu, a limit, yaku or tiles.")
    HK_HAND_NEEDED = N_("After the winner, give the hand: its faan, its patterns or its tiles.")
    ADD_THE_FU = N_(
        "At {han} han the payment depends on the fu. Add it, such as `30 fu`, or give the price or the tiles."
    )
    FAAN_OR_PAYMENT = N_(
        "{place} looks like a payment, and a Hong Kong win is entered by its faan. How many faan was it?"
    )
    DEALER_PRICE = N_("That is what the dealer is paid, but the dealer is {other}, not {name}.")
    NON_DEALER_PRICE = N_("That is what a non-dealer is paid, but {name} is the dealer.")
    NO_HAND_PAYS_THAT = N_(
        "No hand pays that amount to this player in that way. Leave out the riichi sticks, which the game adds, "
        "or give the han and fu."
    )
    PRICE_IS_UNCLEAR = N_("That amount fits more than one hand. Choose one, or give the han and fu.")
    NAGASHI_AT_A_DRAW = N_(
        "Nagashi mangan is entered at a draw: use `/game draw`, with those who are ready, then `nagashi:` and the name."
    )
    GAME_AT_ANOTHER_HAND = N_(
        "The game is at {round} {number}, so nothing was recorded. Enter any hand that is missing, or take one "
        "back with `/game undo`."
    )
    GAME_HAS_HONBA = N_(
        "The game has {honba} honba, so nothing was recorded. Leave the honba out, or put the game right with "
        "`/game undo`."
    )
    WINNER_DEALS = N_(
        "{name} is the dealer, so nothing was recorded. If that is wrong, use `/game undo` or `/game seats`."
    )
    ANOTHER_DEALS = N_(
        "The dealer is {other}, not {name}, so nothing was recorded. If that is wrong, use `/game undo` or `/game"
        " seats`."
    )
    GAME_HAS_SEAT = N_(
        "{name} is {seat} in this hand, so nothing was recorded. If that is wrong, use `/game undo` or `/game seats`."
    )
    GAME_HAS_PLAYERS = N_("This game has {players} players, so nothing was recorded.")
    STICKS_BY_NAME = N_("The game counts the sticks. Name those who declared riichi in this hand, with `riichi:`.")
    GAME_KEEPS_RULES = N_("A game keeps the rules that it started with.")
    WHO_IS_READY = N_("Who is ready? Name them, or say `none`.")
    HK_DRAW_IS_PLAIN = N_("Nobody pays at a Hong Kong draw, so name no players: `/game draw none`.")
    WHICH_ABORT = N_("Which abortive draw was it: {known}?")
    ABORT_PAYS_NOTHING = N_("Nothing is paid at an abortive draw. Name only those who declared riichi, with `riichi:`.")
    ONE_OFFENDER = N_("Name the one player who made the foul. Enter a second foul by itself.")
    GAP_OR_GAME = N_(
        "Say how many points behind you are, such as `/need 11600`. A player's name works only while `/game` "
        "keeps a game here."
    )
