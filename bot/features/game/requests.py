"""The subcommands of /game, and their options."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Annotated, Self, get_args

from bot.core.refusal import RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.features.club.lines import Box, NamesRequest
from bot.features.club.names import typed_names, words_in
from bot.features.club.options import GAME_AND_RULE_WORDS, GameRules, Size, WhichGame
from bot.features.game.answers import FormName
from bot.features.game.causes import GameCause
from bot.locales import N_
from bot.reading.kinds import Choice
from bot.reading.option import Option
from scoring.entries import Abort as AbortReason
from scoring.rulebook import Layer
from scoring.seats import SEATS

_LENGTHS = {
    "east": "east, east only, tonpuu, tonpuusen, 東, 东, 東風, 東風戦, 东风, 东风战, 1, 一圈",
    "south": "south, hanchan, 南, 半荘, 半荘戦, 半莊, 半庄, 2, 兩圈",
    "west": "west, 西, 3, 三圈",
    "north": "north, 北, 4, 四圈",
}
_LENGTH_WORDS = "hanchan|tonpuu|tonpuusen|east only|半荘戦?|半[莊庄]|東風戦|东风战|[一兩三四]圈"
_LENGTH = re.compile(rf"(?<!\S)(?<!: )({_LENGTH_WORDS})(?!\S)", re.IGNORECASE)
_POINTS = re.compile(r"(?<!\S)([0-9]{2})(?:,?000|k)点?\s?(?:(start|持ち)|return|返し)(?!\S)", re.IGNORECASE)
#: Each may be a player's name, or an option.
_NAMES_OR_OPTIONS = {"east": "length:east", "south": "length:south", "ema": "rules:ema"}
Sticks = Annotated[str, Box(N_("Who put down a riichi stick in this hand"), mentions=True)]


class Start(NamesRequest):
    NAME = "game start"
    DESCRIPTION = N_("Keep the score of a whole game in this channel")
    EXAMPLES = {
        "Ann Bo Cy Di rules:majsoul": N_("names or mentions from East; three for sanma; add game:hk or length:east")
    }
    ALWAYS_PUBLIC = True
    SCANNED = ("game", "length", "rules")
    BARE_WORDS = GAME_AND_RULE_WORDS

    players: Annotated[str, Box(N_("Names or mentions, in seat order from East"), mentions=True)] = ""
    game: WhichGame = None
    length: Annotated[
        str | None, Choice(N_("The last round: east or south, and up to north in hk"), choices=_LENGTHS, bare=False)
    ] = None
    rules: GameRules = Layer()
    size: Size = None

    @classmethod
    def with_labels(cls, text: str) -> str:
        points = [f"{'start' if said[2] else 'return'}={said[1]}" for said in _POINTS.finditer(text)]
        lengths = [f"length:{said}" for said in _LENGTH.findall(text)]
        return " ".join([_LENGTH.sub("", _POINTS.sub("", text)), *lengths, *points])

    @classmethod
    def read(cls, text: str) -> Self:
        """After four names, `east` is the length of the game. After three it could be a fourth player."""
        request = super().read(text)
        *names, last = words_in(request.players) or [""]
        option = _NAMES_OR_OPTIONS.get(last.lower())
        if not option or len(names) not in (3, 4) or any(name.lower() in SEATS for name in names):
            return request
        listed = request.players.removesuffix(last)
        as_an_option = replace(request, players=listed.strip(" ,")).line().removeprefix(f"/{cls.NAME} ") + f" {option}"
        if len(typed_names(listed, 3)) == 4:
            return cls.read(as_an_option)
        as_a_name = replace(request, players=f'{listed}"{last}"').line().removeprefix(f"/{cls.NAME} ")
        raise RefusalError(GameCause.NAME_OR_OPTION, [as_an_option, as_a_name], place=last)


class Win(NamesRequest):
    NAME = "game win"
    DESCRIPTION = N_("Record a win")
    EXAMPLES = {
        "Bo 3 han 40 fu from:Cy riichi:Bo Di": N_("after the winner, anything that a scoring command takes"),
        "Cy 234m 40p 11z (789s) [7777z] +6p tsumo": N_("from tiles"),
        "Bo mangan and Ann 1 30 from:Di": N_("several winners"),
    }
    ALWAYS_PUBLIC = True

    winner: Annotated[str, Box(N_("The winner, then the hand: Bo 3 han 40 fu from:Cy"), mentions=True)] = ""
    from_: Annotated[str, Box(N_("Who dealt in"), mentions=True)] = ""
    riichi: Sticks = ""
    liable: Annotated[str, Box(N_("Who is liable (pao, 包)"), mentions=True)] = ""


class Draw(NamesRequest):
    NAME = "game draw"
    DESCRIPTION = N_("Record a hand that ran out of tiles")
    EXAMPLES = {"Ann Cy riichi:Cy": N_("those who are ready, or none")}
    ALWAYS_PUBLIC = True

    ready: Annotated[str, Box(N_("Who is ready: names, or none"), mentions=True)] = ""
    riichi: Sticks = ""
    nagashi: Annotated[str, Box(N_("Who has nagashi mangan"), mentions=True)] = ""


class Abort(NamesRequest):
    NAME = "game abort"
    DESCRIPTION = N_("Record an abortive draw")
    EXAMPLES = {"nine terminals": N_("an abortive draw")}
    ALWAYS_PUBLIC = True

    reason: Annotated[
        str, Box(N_("Which abortive draw"), tuple(why.replace("_", " ") for why in get_args(AbortReason)))
    ] = ""
    riichi: Sticks = ""


class Chombo(NamesRequest):
    NAME = "game chombo"
    DESCRIPTION = N_("Record a chombo, or a false win in Hong Kong")
    EXAMPLES = {"Cy": N_("the hand is replayed")}
    ALWAYS_PUBLIC = True

    player: Annotated[str, Box(N_("Who made the foul"), mentions=True)] = ""


class Seats(NamesRequest):
    NAME = "game seats"
    DESCRIPTION = N_("Correct the seating or a name")
    EXAMPLES = {"Ann Cy Bo Di": N_("as they sat at the start; the hands are scored again")}
    ALWAYS_PUBLIC = True

    players: Annotated[str, Box(N_("Names or mentions, in seat order from East"), mentions=True)] = ""


class Plain(Request):
    """It takes no text. A button fills its fields."""

    NEEDS_TEXT = False

    private: UnlistedPrivate = False
    shown: Annotated[str, Option()] = ""  # the game's stamp


class Undo(Plain):
    NAME = "game undo"
    DESCRIPTION = N_("Take back the last entry, even after the end")
    EXAMPLES = {"": N_("takes back the last entry")}
    ALWAYS_PUBLIC = True

    cancelled: Annotated[int | None, Option()] = None  # the id of a game to bring back


class Show(Plain):
    NAME = "game show"
    DESCRIPTION = N_("The scores, and the hands so far")
    EXAMPLES = {"": N_("the scores, and the hands so far")}

    page: Annotated[int | None, Option()] = None
    form: Annotated[FormName | None, Option()] = None
    again: Annotated[bool, Option()] = False  # the same players start another game


class SentForm(Plain):
    """Nobody types it. Its scoreboard is that of `/game show`."""

    NAME = Show.NAME

    form: str = ""
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)


class End(Plain):
    NAME = "game end"
    DESCRIPTION = N_("End the game now, and count it for the league")
    EXAMPLES = {"": N_("ends it early")}
    ALWAYS_PUBLIC = True


class Cancel(Plain):
    NAME = "game cancel"
    DESCRIPTION = N_("Cancel the game under way")
    EXAMPLES = {"": N_("cancels a game under way; undo brings it back")}
    ALWAYS_PUBLIC = True
