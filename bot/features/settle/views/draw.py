"""/draw in words."""

from bot.core.grid import Grid
from bot.core.reply import Reply, Section
from bot.features.settle.draw import Nagashi, NotenPayments
from bot.locales import series, tr
from bot.wording.payments import payments_result, payments_section, signed
from bot.wording.riichi_table import dealer_words, price_words
from bot.wording.rules import sets_playing
from bot.wording.winds import player_name
from scoring.seats import SEATS


def reply(draw: NotenPayments | Nagashi) -> Reply:
    return _nagashi(draw) if isinstance(draw, Nagashi) else _noten(draw)


def _noten(draw: NotenPayments) -> Reply:
    gets, pays = signed(draw.gets), signed(-draw.pays)
    rows = []
    for place, seat in enumerate(SEATS[: draw.players]):
        if not draw.seats:
            rows.append((tr("Ready"), gets) if place < draw.ready else (tr("Not ready"), pays))
        elif seat in draw.seats:
            rows.append((tr("{player} (ready)", player=player_name(seat)), gets))
        else:
            rows.append((player_name(seat), pays))
    lines = []
    if draw.gets:
        pot = draw.gets * draw.ready
        lines.append(tr("Those not ready pay {points:,} in all, shared by those who are.", points=pot))
    lines.append(tr("Riichi sticks stay on the table."))
    return Reply(
        tr("Exhaustive draw · {ready} of {players} ready", ready=draw.ready, players=draw.players),
        tr("{gets} ready, {pays} not", gets=gets, pays=pays) if draw.gets else tr("Nobody pays"),
        sections=[Section("", lines, Grid(rows))],
        result={"ready": draw.ready, "gets": draw.gets, "pays": draw.pays},
    )


def _nagashi(nagashi: Nagashi) -> Reply:
    win, settlement = nagashi
    if settlement is None:
        sets = series(sets_playing("riichi", "nagashi", "on"))
        lead = [tr("These rules have `nagashi=off`, so it is an ordinary draw. It is paid under {sets}.", sets=sets)]
        return Reply(tr("Nagashi mangan"), tr("Not played here"), lead, result=payments_result(None), tone="no_win")
    return Reply(
        f"{tr('Nagashi mangan')} · {dealer_words(dealer=win.dealer)}",
        price_words(settlement, win),
        [tr("It is paid as a mangan tsumo, in place of the payments for being ready.")],
        sections=[payments_section(settlement, win.seat)],
        result=payments_result(settlement),
    )
