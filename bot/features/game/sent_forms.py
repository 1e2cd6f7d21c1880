"""The entry that a sent form makes. `views/forms.py` has the forms themselves.

In a form about a hand, a player is a position at the table. In the others, it is their number in the game.
"""

from collections.abc import Mapping, Sequence
from typing import get_args

from bot.core.context import Context
from bot.core.refusal import CommonCause, RefusalError
from bot.core.variants import Game
from bot.features.club.players import Player, checked_name, free_name, name_key, without_control_marks
from bot.features.game import other_entries
from bot.features.game.actions import COUNT_IT, EVERYONE, NEWCOMER, NOBODY, WhoWon
from bot.features.game.causes import GameCause
from bot.features.game.drafts import Draft, draft_of
from bot.features.game.hand_facts import WinRequest
from bot.features.game.kept import KeptGame
from bot.features.game.reports import Claimant, ReportedWin, table_of
from bot.features.game.typed import read_hand
from bot.features.score.hk import HongKong
from bot.features.score.riichi import Riichi
from scoring import Aborted, Chombo, Drawn
from scoring.entries import Abort
from scoring.riichi.table import LIMITS
from scoring.seats import SEATS

Fields = Mapping[str, Sequence[str]]

WIN_FORMS = ("ron", "tsumo", "liable", "typed")


def draft_in(form: str, fields: Fields, game: KeptGame, context: Context) -> Draft:
    if form in WIN_FORMS:
        return win_draft(who_won(fields), _hand(fields, game), game)
    riichi = _players(fields, "riichi")
    match form:
        case "draw":
            return draft_of(Drawn(_players(fields, "ready") | riichi, riichi, _players(fields, "nagashi")), game)
        case "abort":
            [why] = (why for why in get_args(Abort) if why in fields["reason"])
            return draft_of(Aborted(why, riichi), game)
        case "chombo":
            return draft_of(Chombo(_player(fields, "player")), game)
        case "pay":
            payers, payees = (
                None if EVERYONE in fields[side] else _players(fields, side) for side in ("payer", "payee")
            )
            return other_entries.payment(payers, payees, _text(fields, "amount"), game)
        case "penalty":
            return other_entries.penalty(_player(fields, "player"), _text(fields, "amount"), game)
        case "swap":
            return _swap(fields, game, context)
    raise RefusalError(CommonCause.UNKNOWN_BUTTON)


def another_winner(fields: Fields, game: KeptGame, discarder: int) -> Draft:
    who = WhoWon(_player(fields, "winner"), game.state.seated.index(discarder), None, frozenset())
    return win_draft(who, _hand(fields, game), game)


def who_won(fields: Fields) -> WhoWon:
    discarders = frozenset[int]() if NOBODY in fields.get("from", ()) else _players(fields, "from")
    liable = min(_players(fields, "liable"), default=None)
    return WhoWon(_player(fields, "winner"), min(discarders, default=None), liable, _players(fields, "riichi"))


def leaves_the_count(form: str, fields: Fields) -> bool:
    """Whether the player wants the hand counted by taps."""
    return form in WIN_FORMS and (
        COUNT_IT in fields.get("worth", ()) or (form == "typed" and not _text(fields, "hand"))
    )


def reported(who: WhoWon, hand: WinRequest, kind: Game) -> ReportedWin:
    if who.discarder is None:
        hand = hand.with_values({"tsumo" if kind == "riichi" else "self_draw": True})
    return ReportedWin((Claimant(who.winner, hand, who.liable),), who.discarder, who.riichi)


def win_draft(who: WhoWon, hand: WinRequest, game: KeptGame) -> Draft:
    return draft_of(reported(who, hand, game.kind), game)


def starters_in(fields: Fields, game: KeptGame) -> list[Player]:
    return [game.players[_player(fields, seat)] for seat in SEATS[: game.size]]


def users_in(fields: Fields, names: Sequence[str], context: Context) -> list[Player]:
    """Those picked in user selects. Two of them may go by one name."""
    users: list[Player] = []
    for user in (int(value) for name in names for value in fields.get(name, ())):
        taken = {name_key(other.name) for other in users if other.user != user}
        users.append(Player(free_name(without_control_marks(context.names[user]), taken), user))
    return users


def _hand(fields: Fields, game: KeptGame) -> WinRequest:
    if "hand" in fields:
        return read_hand(_text(fields, "hand"), table_of(game))
    worth = _text(fields, "worth")
    for limit in LIMITS:
        if worth == limit:
            return Riichi(limit=limit)
    number, _, unit = worth.partition(" ")
    if unit == "faan":
        return HongKong(faan=int(number))
    if unit == "yakuman":
        return Riichi(yakuman=int(number))
    return Riichi(han=int(number), fu=int(_text(fields, "fu")))


def _swap(fields: Fields, game: KeptGame, context: Context) -> Draft:
    others = [game.players[number] for number in _players(fields, "other")]
    others += users_in(fields, ["member"], context)
    if guest := _text(fields, "guest"):
        others.append(Player(checked_name(guest)))
    if len(others) != 1:
        raise RefusalError(GameCause.SWAP_WITH_ONE)
    takes_result = _text(fields, "result") == NEWCOMER
    return other_entries.swap(_player(fields, "player"), others[0], game, takes_result=takes_result)


def _text(fields: Fields, name: str) -> str:
    return "".join(fields.get(name, ())).strip()


def _player(fields: Fields, name: str) -> int:
    [player] = _players(fields, name)
    return player


def _players(fields: Fields, name: str) -> frozenset[int]:
    values = fields.get(name, ())
    if not all(value.isdecimal() for value in values):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return frozenset(map(int, values))
