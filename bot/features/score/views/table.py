"""/table in words."""

from bot.core.reply import Button, Reply
from bot.features.score.table import TableAnswer
from bot.features.score.views import hk_win
from bot.features.score.views.riichi_win import kiriage_note
from bot.locales import tr
from bot.wording import riichi_table
from scoring.riichi import Win
from scoring.riichi.table import KIRIAGE_CELLS
from scoring.seats import DEALER


def reply(table: TableAnswer) -> Reply:
    return _hongkong(table) if table.game == "hk" else _riichi(table)


def _hongkong(table: TableAnswer) -> Reply:
    rules = table.ruleset.rules
    lead = [tr("{min} faan are needed to win, and {cap} is the cap (爆棚).", min=rules.min, cap=rules.cap)]
    if table.dealer:
        lead.append(tr("The dealer neither pays nor gets more."))
    payouts = hk_win.payout_section(range(rules.min, rules.cap + 1), rules, [hk_win.who_pays_a_discard(rules)])
    return Reply(tr("Hong Kong payouts"), lead=lead, sections=[payouts], tone="reference")


def _riichi(table: TableAnswer) -> Reply:
    dealer = table.dealer
    if dealer:
        key = tr("In each cell, ron is above and tsumo below (what each player pays).")
    else:
        key = tr("In each cell, ron is above and tsumo below (each non-dealer / the dealer).")
    return Reply(
        tr("Riichi table · {who}", who=riichi_table.dealer_words(dealer=dealer)),
        lead=[key, kiriage_note(KIRIAGE_CELLS, Win(seat=DEALER if dealer else None), table.ruleset)],
        sections=riichi_table.whole_table(table.ruleset.rules, dealer=dealer),
        buttons=[Button("dealer", tr("Non-dealer") if dealer else tr("Dealer"))],
        tone="reference",
    )
