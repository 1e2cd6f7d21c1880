"""The subcommands of /game, and their options."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Annotated, ClassVar, Literal, Self, get_args

from bot.core.names_request import NamesRequest
from bot.core.refusal import RefusalError
from bot.core.request import Request, UnlistedPrivate
from bot.features.club.options import GAME_AND_RULE_WORDS, GameRules, Size, WhichGame
from bot.features.game.actions import Action
from bot.features.game.causes import GameCause
from bot.features.game.hand_facts import WinRequest
from bot.locales import N_
from bot.reading.as_typed.kinds import Box
from bot.reading.as_typed.names import typed_names, words_in
from bot.reading.grammar import grammar_of
from bot.reading.kinds import Choice
from bot.reading.reader import first_look
from bot.reading.text import normalise
from scoring.entries import Abort as AbortReason
from scoring.rulebook import Layer
from scoring.seats import SEATS

_LENGTHS = {
    "east": "east, east only, tonpuu, tonpuusen, 東, 东, 東風, 東風戦, 东风, 东风战, 1, 一圈",
    "south": "south, hanchan, 南, 半荘, 半荘戦, 半莊, 半庄, 2, 兩圈",
    "west": "west, 西, 3, 三圈",
    "north": "north, 北, 4, 四圈",
}
_LABELLED = re.compile(r"[a-z_]+[:=]", re.IGNORECASE)
#: Each may be a player's name, or an option.
_NAMES_OR_OPTIONS = {"east": "length:east", "south": "length:south", "ema": "rules:ema"}
_ABORTS = tuple(why.replace("_", " ") for why in get_args(AbortReason))

EntryKind = Literal["win", "draw", "abort", "chombo", "pay", "penalty", "swap"]
Sticks = Annotated[str, Box(N_("Who put down a riichi stick in this hand"), mentions=True)]


class WithoutText(Request):
    """A subcommand that takes no text."""

    NEEDS_TEXT = False

    private: UnlistedPrivate = False


def _is_no_name(word: str) -> bool:
    """A single English word for a rule may be somebody's name, as Ema is. A few cannot."""
    return (len(word) > 1 and not word.isascii()) or word.lower() in ("hanchan", "tonpuu", "tonpuusen")


class Start(NamesRequest):
    NAME = "game start"
    DESCRIPTION = N_("Keep the score of a whole game in this channel")
    EXAMPLES = {
        "Ann Bo Cy Di rules:majsoul": N_("names or mentions from East; three for sanma; add game:hk or length:east")
    }
    ALWAYS_PUBLIC = True
    OPTION_LABELS = ("game", "length", "rules")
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
        """House rules may stand among the names, as tables say them: 冇花, `no flowers`, `hanchan`."""
        words = re.findall(r"[^ \n]+\n?", text)
        labels = [index for index, word in enumerate(words) if _LABELLED.match(word)]
        names, labelled = words[: min(labels, default=len(words))], words[min(labels, default=len(words)) :]
        rules = [word for word in names if _is_no_name(word) and cls._are_rules(word)]
        names = [word for word in names if word not in rules]
        for players in (4, 3):
            if len(names) > players + 1 and cls._are_rules(" ".join(names[players:])):
                names, rules = names[:players], rules + names[players:]
        return " ".join([*names, *labelled, *(["\nrules:", *rules] if rules else [])])

    @classmethod
    def _are_rules(cls, words: str) -> bool:
        look = first_look(normalise(words), grammar_of(cls))
        return look.is_whole and "rules" in look.fields

    @classmethod
    def read(cls, text: str) -> Self:
        """After four names, `east` is the length of the game. After three it could be a fourth player."""
        request = super().read(text)
        *names, last = words_in(request.players) or [""]
        option = _NAMES_OR_OPTIONS.get(last.lower())
        if not option or len(names) not in (3, 4) or any(name.lower() in SEATS for name in names):
            return request
        listed = request.players.removesuffix(last)
        as_an_option = replace(request, players=listed.strip(" ,")).line_without_name() + f" {option}"
        if len(typed_names(listed, 3)) == 4:
            return cls.read(as_an_option)
        as_a_name = replace(request, players=f'{listed}"{last}"').line_without_name()
        raise RefusalError(GameCause.NAME_OR_OPTION, [as_an_option, as_a_name], place=last)


class New(WithoutText):
    """`start` needs its names, since Discord drops what is typed into a command whose boxes are all optional."""

    NAME = "game new"
    DESCRIPTION = N_("Start a game, choosing its players in a form")
    EXAMPLES = {"": N_("choose the players in a form")}
    ALWAYS_PUBLIC = True


class EntryRequest(NamesRequest):
    """A subcommand that makes an entry. Its first box holds the whole line, which is read once the game is known."""

    KIND: ClassVar[EntryKind]
    ALWAYS_PUBLIC = True

    @property
    def text(self) -> str:
        return str(getattr(self, grammar_of(type(self)).first))


class Win(EntryRequest):
    NAME = "game win"
    KIND = "win"
    DESCRIPTION = N_("Record a win")
    EXAMPLES = {
        "Bo 3 han 40 fu from:Cy riichi:Bo Di": N_("after the winner, anything that a scoring command takes"),
        "Cy 234m 40p 11z (789s) [7777z] +6p tsumo": N_("from tiles"),
        "Bo mangan and Ann 1 30 from:Di": N_("several winners"),
    }

    winner: Annotated[str, Box(N_("The winner, then the hand: Bo 3 han 40 fu from:Cy"), mentions=True)] = ""
    from_: Annotated[str, Box(N_("Who dealt in"), mentions=True)] = ""
    riichi: Sticks = ""
    liable: Annotated[str, Box(N_("Who is liable (pao, 包)"), mentions=True)] = ""


class Draw(EntryRequest):
    NAME = "game draw"
    KIND = "draw"
    DESCRIPTION = N_("Record a hand that ran out of tiles")
    EXAMPLES = {"Ann Cy riichi:Cy": N_("those who are ready, or none")}

    ready: Annotated[str, Box(N_("Who is ready: names, or none"), mentions=True)] = ""
    riichi: Sticks = ""
    nagashi: Annotated[str, Box(N_("Who has nagashi mangan"), mentions=True)] = ""


class Abort(EntryRequest):
    NAME = "game abort"
    KIND = "abort"
    DESCRIPTION = N_("Record an abortive draw")
    EXAMPLES = {"nine terminals": N_("an abortive draw")}

    reason: Annotated[str, Box(N_("Which abortive draw"), _ABORTS)] = ""
    riichi: Sticks = ""


class Chombo(EntryRequest):
    NAME = "game chombo"
    KIND = "chombo"
    DESCRIPTION = N_("Record a chombo, or a false win in Hong Kong")
    EXAMPLES = {"Cy": N_("the hand is replayed")}

    player: Annotated[str, Box(N_("Who made the foul"), mentions=True)] = ""


class Pay(EntryRequest):
    NAME = "game pay"
    KIND = "pay"
    DESCRIPTION = N_("Record a payment between players, such as for a kong or a fine")
    EXAMPLES = {"everyone to:Ann 500": N_("each pays that; either side is a player or everyone")}

    payer: Annotated[str, Box(N_("Who pays: a player, or everyone"), mentions=True)] = ""
    to: Annotated[str, Box(N_("Who is paid: a player, or everyone"), mentions=True)] = ""
    amount: Annotated[str, Box(N_("What each one pays"))] = ""


class Penalty(EntryRequest):
    NAME = "game penalty"
    KIND = "penalty"
    DESCRIPTION = N_("Take a penalty off a player's final result")
    EXAMPLES = {"Cy 8": N_("off the final result, to nobody")}

    player: Annotated[str, Box(N_("The player, then the penalty: Cy 8"), mentions=True)] = ""


class Swap(EntryRequest):
    NAME = "game swap"
    KIND = "swap"
    DESCRIPTION = N_("From now on, two players change seats or a newcomer takes one")
    EXAMPLES = {"Di Eve": N_("two players change seats, or a newcomer takes one")}

    players: Annotated[str, Box(N_("A player, and who takes their seat"), mentions=True)] = ""
    result: Annotated[str, Box(N_("In riichi, whose result a substitute plays for"), mentions=True)] = ""


class Edit(NamesRequest):
    NAME = "game edit"
    DESCRIPTION = N_("Correct an earlier entry, and play the rest again")
    EXAMPLES = {"1 win Bo 2 30 from:Cy": N_("replaces the first entry, and plays the rest again")}
    ALWAYS_PUBLIC = True

    entry: Annotated[str, Box(N_("Its number, then what it should be: 3 win Bo 2 30 from:Cy"), mentions=True)] = ""


class Seats(NamesRequest):
    NAME = "game seats"
    DESCRIPTION = N_("Correct the seating or a name")
    EXAMPLES = {"Ann Cy Bo Di": N_("as they sat at the start; the hands are scored again")}
    ALWAYS_PUBLIC = True

    players: Annotated[str, Box(N_("Names or mentions, in seat order from East"), mentions=True)] = ""


class Undo(WithoutText):
    NAME = "game undo"
    DESCRIPTION = N_("Take back the last entry, even after the end")
    EXAMPLES = {"": N_("takes back the last entry")}
    ALWAYS_PUBLIC = True


class Show(WithoutText):
    NAME = "game show"
    DESCRIPTION = N_("The scores, and the hands so far")
    EXAMPLES = {"": N_("the scores, and the hands so far")}


class End(WithoutText):
    NAME = "game end"
    DESCRIPTION = N_("End the game now, and count it for the league")
    EXAMPLES = {"": N_("ends it early")}
    ALWAYS_PUBLIC = True


class Cancel(WithoutText):
    NAME = "game cancel"
    DESCRIPTION = N_("Cancel the game under way")
    EXAMPLES = {"": N_("cancels a game under way; undo brings it back")}
    ALWAYS_PUBLIC = True


class Pressed(Show):
    """A button, a menu's choice or a form. Nobody types it."""

    action: Action = Action("")
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    hand: WinRequest | None = None  # from the hand builder


ALL = (Start, New, Win, Draw, Abort, Chombo, Pay, Penalty, Swap, Edit, Undo, Seats, Show, End, Cancel, Pressed)
