"""Each winner's hand, which the scoring commands read."""

import re
from dataclasses import replace
from itertools import pairwise

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.hand_facts import WinRequest
from bot.features.game.reports import Claimant, HandName, ReportedWin, Table
from bot.features.game.typed.naming import Seating
from bot.features.game.typed.roles import TypedWin, typed_win
from bot.features.game.typed.words import Word, beside, words_of
from bot.features.score.commands import WINS
from bot.reading.causes import ReadingCause
from bot.reading.notes import PassedOver
from scoring import Wind, Winner, Won, hongkong

#: `in East 3` and `East 3:`, which the scoring commands could take for a seat.
_HAND_NAME = re.compile(
    r"(?:\b(?:in|at|during) |^(?=\w+ [1-4]:))(east|south|west|north) ?([1-4])(?!\w| [0-9]{2}\b| han| fa?an)"
)


def win_in(text: str, seating: Seating) -> ReportedWin:
    hand_name = next((HandName(Wind(wind), int(number)) for wind, number in _HAND_NAME.findall(text)), None)
    text = _HAND_NAME.sub(",", text).lstrip(",: ")
    typed, claimants = typed_win(text, seating), []
    for claimant in typed.claimants:
        words = words_of(claimant.hand, seating, seating.table.kind)
        try:
            if seating.table.kind == "hk":
                _check_is_faan(words, claimant.player, typed.discarder, seating.table)
            request = request_in(claimant.hand, seating)
        except RefusalError as error:
            at = text.find(str(error.facts["place"])) if error.code == ReadingCause.UNKNOWN_WORD else -1
            if at > 0 and (misspelt_name := seating.stranger(text, at)).fixes:
                raise misspelt_name from None
            error.fixes = tuple(typed.with_hand(claimant, fix).written(seating) for fix in error.fixes)
            raise
        if request.round and (number := _hand_number(words)):
            hand_name = HandName(request.round, number)
        claimants.append(Claimant(claimant.player, request, claimant.liable))
    _check_verb_is_known(typed, claimants[0].hand, seating)
    return ReportedWin(tuple(claimants), typed.discarder, frozenset(typed.riichi), hand_name)


def request_in(hand: str, seating: Seating) -> WinRequest:
    kind = seating.table.kind
    if any(word.value == "nagashi_is_a_draw" for word in words_of(hand, seating, kind)):
        raise RefusalError(GameCause.NAGASHI_AT_A_DRAW)
    if kind == "hk":
        _check_has_no_fu(hand, seating)
    request = WINS.parse(f"/{kind} {hand}") if hand else None
    if not isinstance(request, WinRequest) or kind != request.GAME:
        raise RefusalError(GameCause.HAND_NEEDED if kind == "riichi" else GameCause.HK_HAND_NEEDED)
    return request


def _hand_number(words: list[Word]) -> int | None:
    """The 3 of `East 3` or 東3局, unless it counts what follows it."""
    for place, word in enumerate(words):
        number, after = beside(words, place + 1), beside(words, place + 2)
        is_fu = after.kind == "number" and after.value >= 20 and after.value <= 130
        counts = is_fu or after.kind in ("unit", "counter", "suit")
        if word.kind in ("wind", "wind_tile") and number.kind == "number" and not counts:
            return int(number.value)
    return None


def _check_verb_is_known(typed: TypedWin, request: WinRequest, seating: Seating) -> None:
    """In `Cy suffered a mangan from Bo`, the word that would be passed over says that Cy lost."""
    first, *others = typed.claimants
    passed_over = (note.typed for note in request.notes if isinstance(note, PassedOver))
    verb = next((word for word in passed_over if first.hand.startswith(word)), None)
    if verb and typed.discarder is not None and not others:
        pair, hand = (first.player, typed.discarder), first.hand.removeprefix(verb)
        ways = (TypedWin([replace(first, player=a, hand=hand)], b, typed.riichi) for a, b in (pair, pair[::-1]))
        one, other = (seating.table.players[player].name for player in pair)
        raise RefusalError(GameCause.WHO_WON_OFF_WHOM, (way.written(seating) for way in ways), one=one, other=other)


def _check_has_no_fu(hand: str, seating: Seating) -> None:
    for number, unit in pairwise(words_of(hand, seating, "riichi")):
        if number.kind == "number" and unit.value == "fu" and hand[unit.start : unit.end] != "f":  # `3f` is faan
            raise RefusalError(GameCause.HK_HAS_NO_FU)


def _check_is_faan(words: list[Word], winner: int, named_discarder: int | None, table: Table) -> None:
    """In Hong Kong, a number is faan unless it is over the cap and is a payment, or is called one: `8 each`."""
    kinds, rules = {word.kind for word in words}, table.ruleset.rules
    numbers = [word.value for word in words if word.kind == "number"]
    if len(numbers) != 1 or not kinds.isdisjoint(("unit", "item", "limit", "other")):
        return
    [amount], is_called_one = numbers, not kinds.isdisjoint(("each", "points"))
    if not is_called_one and amount <= rules.cap:
        return
    self_drawn = named_discarder is None and ("each" in kinds or any(word.value == "tsumo" for word in words))
    others = [player for player in range(len(table.players)) if player != winner]
    discarder = None if self_drawn else others[0] if named_discarder is None else named_discarder

    def pays_it(faan: int) -> bool:
        changes = hongkong.new_game(rules).after(Won((Winner(winner, faan),), discarder)).state.scores
        return -amount in changes or (amount in changes and "each" not in kinds)

    paying = [faan for faan in range(rules.min, rules.cap + 1) if pays_it(faan)]
    if paying or is_called_one:
        readings = [*paying[:2], *([] if is_called_one else [amount])]
        fixes = [f"{faan} faan self-draw" if self_drawn else f"{faan} faan" for faan in readings]
        raise RefusalError(GameCause.FAAN_OR_PAYMENT, fixes, place=amount)
