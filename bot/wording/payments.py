"""Who pays what, in either game."""

from typing import Any

from bot.core.grid import Grid
from bot.core.reply import Section
from bot.locales import N_, tr
from bot.wording.winds import player_name
from scoring.amounts import Amount, as_number, exact
from scoring.seats import DEALER, Liable, Payer, Settlement, Wind

_ROLES = {"discarder": N_("Discarder"), "liable": N_("Liable player"), "other": N_("Other player")}


def signed(points: Amount) -> str:
    points = exact(points)
    if points == 0:
        return "0"
    return f"+{points:,}" if points > 0 else f"−{-points:,}"


def payments_section(
    settlement: Settlement, seat: Wind | None, discarder: Wind | None = None, liable: Liable | None = None
) -> Section:
    """Every player's change, those who pay nothing too."""

    def who(payer: Payer) -> str:
        if not isinstance(payer, Wind):
            return tr(_ROLES[payer])
        if payer == liable:
            return tr("{player} (liable)", player=player_name(payer))
        if payer == discarder:
            return tr("{player} (discarder)", player=player_name(payer))
        if payer is DEALER and not seat:
            return tr("{player} (dealer)", player=player_name(payer))
        return player_name(payer)

    winner = tr("{player} (winner)", player=player_name(seat)) if seat else tr("Winner")
    rows = [(winner, signed(settlement.total)), *((who(payer), signed(-paid)) for payer, paid in settlement.payments)]
    if sticks := settlement.total - sum(settlement.amounts):
        rows.append((tr("Riichi sticks"), signed(-sticks)))
    return Section(tr("Payments"), grid=Grid(rows))


def payments_result(settlement: Settlement | None) -> dict[str, Any]:
    if settlement is None:
        return {"payments": [], "total": 0}
    payments = [{"payer": payer, "amount": as_number(amount)} for payer, amount in settlement.payments]
    return {"payments": payments, "total": as_number(settlement.total)}
