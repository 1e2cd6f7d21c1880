"""A win that is given by what it pays."""

from bot.core.refusal import RefusalError
from bot.features.club.records import KeptGame
from bot.features.game.causes import GameCause
from bot.features.game.typed_win import Claimant, TypedWin
from bot.features.game.words import Word
from bot.features.score.riichi import Riichi
from scoring import Winner, Won, riichi
from scoring.claims import PointsClaim
from scoring.riichi.search import Price, prices, with_honba
from scoring.seats import DEALER, SEATS, Wind

_USUAL_FU = 34  # of the counts that pay one price, 30 fu is the likeliest, and then 40


def by_price(request: Riichi, claim: PointsClaim, claimant: Claimant, typed: TypedWin, game: KeptGame) -> Riichi:
    """`7700` or `1300/2600`, with or without its honba."""
    state, rules = game.played.state, game.ruleset.rules
    is_shared = claim.each or len(claim.amounts) > 1
    tsumo = request.tsumo if request.tsumo is not None else typed.discarder is None and is_shared
    seat, honba = state.seat(claimant.player), state.honba if len(typed.claimants) == 1 else 0

    def fitting(seat: Wind) -> list[Price]:
        win = riichi.Win(tsumo=tsumo, seat=seat, players=state.players)
        return [
            price
            for price in prices(win, rules)
            if claim.match(price.settlement) or claim.match(with_honba(price, honba, rules).settlement)
        ]

    found, name = fitting(seat), game.players[claimant.player].name
    if not found and fitting(SEATS[1] if seat is DEALER else DEALER):
        dealer = game.players[state.dealer].name
        raise RefusalError(
            GameCause.NON_DEALER_PRICE if seat is DEALER else GameCause.DEALER_PRICE, name=name, other=dealer
        )
    if len(found) != 1:
        raise RefusalError(GameCause.PRICE_IS_UNCLEAR if found else GameCause.NO_HAND_PAYS_THAT)
    claimant.by_price = True
    value = min(found[0].values, key=lambda value: (not value.yakuman, bool(value.fu), abs(value.fu - _USUAL_FU)))
    named = {"yakuman": value.yakuman} if value.yakuman else {"limit": value.limit}
    count = named if value.limit else {"han": value.han, "fu": value.fu}
    return request.with_values({**(count), "tsumo": tsumo or request.tsumo, "claim": None})


def check_is_faan(words: list[Word], claimant: Claimant, typed: TypedWin, game: KeptGame) -> None:
    """In Hong Kong, a number is faan unless it is over the cap and is a payment, or is called one: `8 each`."""
    kinds, rules = {word.kind for word in words}, game.ruleset.rules
    numbers = [word.value for word in words if word.kind == "number"]
    if len(numbers) != 1 or not kinds.isdisjoint(("unit", "item", "limit", "other")):
        return
    [amount], is_called_one = numbers, not kinds.isdisjoint(("each", "points"))
    if not is_called_one and amount <= rules.cap:
        return
    self_drawn = typed.discarder is None and ("each" in kinds or any(word.value == "tsumo" for word in words))
    others = [player for player in range(len(game.players)) if player != claimant.player]
    discarder = None if self_drawn else others[0] if typed.discarder is None else typed.discarder

    def pays_it(faan: int) -> bool:
        before, after = game.played.state, game.played.after(Won((Winner(claimant.player, faan),), discarder)).state
        changes = [now - was for now, was in zip(after.scores, before.scores, strict=True)]
        return -amount in changes or (amount in changes and "each" not in kinds)

    paying = [faan for faan in range(rules.min, rules.cap + 1) if pays_it(faan)]
    if paying or is_called_one:
        readings = [*paying[:2], *([] if is_called_one else [amount])]
        fixes = [f"{faan} faan self-draw" if self_drawn else f"{faan} faan" for faan in readings]
        raise RefusalError(GameCause.FAAN_OR_PAYMENT, fixes, place=amount)
