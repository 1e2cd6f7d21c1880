"""A hand that nobody won, as it is typed: a draw, an abortive draw or a chombo."""

import re
from collections.abc import Sequence

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.typed.lists import Said, lists_in
from bot.features.game.typed.naming import Seating
from bot.features.game.typed.words import beside, words_of
from scoring import Aborted, Chombo, Drawn
from scoring.entries import Abort
from scoring.riichi.game import aborts_played

ABORTS: dict[Abort, str] = {
    "nine_terminals": r"(?:nine|9) (?:terminals(?: and honou?rs)?|kinds|orphans)"
    r"|kyuu?shuu?(?: ?kyuu?hai)?|九[種种](?:九牌)?",
    "four_winds": r"(?:four|4) winds|suu?(?:fon|fuu) ?renda|四[風风](?:子?[連连]打)?",
    "four_riichi": r"(?:four|4) riichis?|suu?cha ?riichi|四[家人](?:立直|リーチ)",
    "four_kans": r"(?:four|4) (?:kans?|kongs?|quads?)|suu?kai ?kan|suu?kan ?sanra|四[槓杠](?:散了|算了|流れ)?|四開槓",
    "triple_ron": r"(?:triple|three|3) rons?|sanchahou?|三家和了?|トリプルロン|トリロン",
}
_OF_NOBODY = ("talk", "kana", "pause", "other", "nobody", "not_after")


def read_draw(text: str, seating: Seating) -> Drawn:
    if seating.table.kind == "hk":
        if any(word.kind not in _OF_NOBODY and word.value != 0 for word in words_of(text, seating, "draw")):
            raise RefusalError(GameCause.HK_DRAW_IS_PLAIN)
        return Drawn()
    said = lists_in(text, seating)
    riichi, nagashi, dead = (_those(said, state) for state in ("riichi", "nagashi", "dead"))
    return Drawn(_ready(said, frozenset(range(len(seating.table.players)))), riichi, nagashi, dead)


def _ready(said: Sequence[Said], table: frozenset[int]) -> frozenset[int]:
    """Where only one side is named, the others are on the other. `Cy riichi` says that Cy is ready, too."""
    said = [one if one.states else one._replace(states=("ready",)) for one in said]
    sides = {state for one in said for state in one.states if state in ("ready", "unready")}
    in_riichi = _those([one for one in said if not one.is_labelled], "riichi") - _those(said, "dead")
    ready, unready = _those(said, "ready") | in_riichi, _those(said, "unready")
    rest = {state for one in said if one.players in (None, table) for state in one.states} & sides
    if not sides and not in_riichi:
        raise RefusalError(GameCause.WHO_IS_READY)
    if "ready" in rest and "unready" not in rest:  # `Bo noten, all ready` means all the others
        return table - unready - _those(said, "dead")
    if ready & unready and rest != {"unready"}:
        raise RefusalError(GameCause.READY_AND_NOT)
    if sides == {"unready"} and not rest:
        return table - unready - _those(said, "dead")
    return ready


def _those(said: Sequence[Said], state: str) -> frozenset[int]:
    return frozenset[int]().union(*(one.players or () for one in said if state in one.states))


def read_abort(text: str, seating: Seating) -> Aborted:
    table = seating.table
    if table.kind == "hk":
        raise RefusalError("riichi_only")
    for why, words in ABORTS.items():
        if found := re.search(words, re.sub("[_-]", " ", text)):
            said = lists_in(f"{text[: found.start()]} {text[found.end() :]}", seating)
            if any(one.states not in ((), ("riichi",)) for one in said):
                raise RefusalError(GameCause.ABORT_PAYS_NOTHING)
            return Aborted(why, _those(said, "riichi"))
    if not (played := aborts_played(table.ruleset.rules, len(table.players))):
        raise RefusalError("abort_not_played")
    raise RefusalError(GameCause.WHICH_ABORT, known=tuple(why.replace("_", " ") for why in played))


def read_chombo(text: str, seating: Seating) -> Chombo:
    """The foul may be described after the name. Riichi sticks may be listed, but go back."""
    words = [word for word in words_of(text, seating, "draw") if word.kind not in ("labelled", "talk", "pause")]
    named = {word.player for word in words if word.kind == "name"}
    if words and words[0].kind == "unknown":
        raise seating.stranger(text, words[0].start)
    if not words or words[0].player is None or named - {words[0].player} or beside(words, 1).kind in ("and", "not"):
        raise RefusalError(GameCause.ONE_OFFENDER)
    return Chombo(words[0].player)
