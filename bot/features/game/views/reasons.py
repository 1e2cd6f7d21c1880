"""Why an entry moved what it did."""

from bot.features.game.kept import KeptGame
from bot.features.game.views.hands import amounts_text, names_of
from bot.locales import tr, trn
from bot.wording.rules import unknown_value_notes
from scoring import Chombo, Drawn, Swapped, Won
from scoring.amounts import Amount
from scoring.game import Reason, Step
from scoring.hongkong.payments import false_win_payment
from scoring.riichi.payments import STICK


def reasons(game: KeptGame, index: int) -> list[str]:
    step, given = game.played.steps[index], game.records[index].entry
    entry, lines = step.entry, []
    if isinstance(entry, Won) and isinstance(given, Won):
        lines += _payments(game, step, entry) + _honba(game, step, entry) + _passed_over(game, entry, given)
    elif isinstance(given, Won):
        lines.append(tr("Three wins on one discard abort the hand (`multiple_ron=double`)."))
    elif isinstance(entry, Drawn) and entry.nagashi:
        lines.append(tr("It is paid as a mangan tsumo, in place of the noten payments."))
    elif noten := _moved(step, "noten"):
        pot = sum(points for points in noten.values() if points > 0)
        lines.append(tr("Those not ready pay {points:,} in all.", points=pot))
    elif isinstance(entry, Chombo):
        lines += _false_win(game) if game.kind == "hk" else _chombo(game)
    elif isinstance(entry, Swapped):
        lines.append(_swap(game, step, entry))

    if put_down := _moved(step, "riichi"):
        lines.append(tr("Riichi, 1,000 each: {players}.", players=names_of(game, *put_down)))
    for player, points in _moved(step, "sticks").items():
        sticks, name = int(points) // STICK, names_of(game, player)
        lines.append(trn("{player} takes {n} riichi stick.", "{player} takes {n} riichi sticks.", sticks, player=name))
    return lines


def _moved(step: Step, reason: Reason) -> dict[int, Amount]:
    moved: dict[int, Amount] = {}
    for player, points, why in step.movements:
        if why == reason:
            moved[player] = moved.get(player, 0) + points
    return moved


def _payments(game: KeptGame, step: Step, won: Won) -> list[str]:
    """Those who pay alike share a sentence."""
    paid_by: dict[int, list[Amount]] = {}
    for player, points, why in step.movements:
        if why == "win" and points < 0:
            paid_by.setdefault(player, []).append(-points)
    liable = {winner.liable for winner in won.winners if winner.liable is not None}
    if liable == set(paid_by) and len(liable) == 1:
        [(player, amounts)] = paid_by.items()
        return [
            tr(
                "{player} is liable, and pays {points}.",
                player=names_of(game, player),
                points=amounts_text(amounts, game),
            )
        ]

    payers_of: dict[str, list[int]] = {}
    for player, amounts in paid_by.items():
        payers_of.setdefault(amounts_text(amounts, game), []).append(player)
    lines = []
    for paid, payers in payers_of.items():
        if len(payers) == 1:
            lines.append(tr("{player} pays {points}.", player=names_of(game, *payers), points=paid))
        else:
            lines.append(tr("{players} pay {points} each.", players=names_of(game, *payers), points=paid))
    if liable:
        lines.append(tr("Liable: {players}.", players=names_of(game, *liable)))
    return lines


def _honba(game: KeptGame, step: Step, won: Won) -> list[str]:
    honba = step.before.honba
    if not honba:
        return []
    if len(won.winners) == 1:
        return [tr("That includes {honba} honba.", honba=honba)]
    if game.ruleset.rules.multiple_ron_honba == "each":
        line = tr("That includes {honba} honba for each winner.", honba=honba)
    else:
        line = tr("That includes {honba} honba, for the winner nearest the discarder.", honba=honba)
    return [line, *unknown_value_notes(game.ruleset, "multiple_ron_honba")]


def _passed_over(game: KeptGame, won: Won, given: Won) -> list[str]:
    unpaid = {winner.player for winner in given.winners} - {winner.player for winner in won.winners}
    if not unpaid:
        return []
    return [tr("Only the nearest after the discarder wins here. Not paid: {players}.", players=names_of(game, *unpaid))]


def _false_win(game: KeptGame) -> list[str]:
    if each := false_win_payment(game.ruleset.rules):
        paid = tr("Each opponent is paid {amount}.", amount=amounts_text([each], game))
    else:
        paid = tr("Nothing is paid (`false_win=off`).")
    return [paid, tr("The hand is replayed.")]


def _chombo(game: KeptGame) -> list[str]:
    rules = game.ruleset.rules
    if rules.chombo == "mangan":
        cost = tr("It pays a mangan in reverse.")
    else:
        cost = tr("It takes {penalty} off the final result.", penalty=rules.chombo)
    return [
        cost,
        *unknown_value_notes(game.ruleset, "chombo"),
        tr("The hand is replayed, and its riichi sticks go back."),
    ]


def _swap(game: KeptGame, step: Step, swap: Swapped) -> str:
    if game.kind == "hk":
        return tr("Each player keeps their own score, and the deal stays with the seat.")
    if {swap.one, swap.other} <= set(step.before.seated):
        return tr(
            "The points and the deal stay with the seats. If the seating was entered wrongly, undo this and use "
            "`/game seats`."
        )
    return tr("The points and the deal stay with the seat.")
