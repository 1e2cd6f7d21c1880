"""A game's entries in words: what happened, and what it moved."""

from collections.abc import Sequence

from bot.features.club.name_text import name_of
from bot.features.club.records import CountedHand, KeptGame
from bot.features.score.views import hk_win
from bot.features.score.views.hk_win import in_unit
from bot.locales import N_, all_of, tr, trn, trp
from bot.wording.riichi_table import count_words, limit_words
from bot.wording.rules import not_known
from bot.wording.winds import wind_name
from scoring import Aborted, Chombo, Drawn, Won, riichi
from scoring.amounts import Amount
from scoring.entries import Abort
from scoring.game import Reason, State, Step
from scoring.hongkong.payments import false_win_payment

ABORT_NAMES: dict[Abort, str] = {
    "nine_terminals": N_("Nine terminals"),
    "four_winds": N_("Four winds"),
    "four_riichi": N_("Four riichi"),
    "four_kans": N_("Four kans"),
    "triple_ron": N_("Triple ron"),
}


def hand_name(state: State, game: KeptGame) -> str:
    """`East 2`, `South 4, 1 honba`."""
    gaps = {"round": wind_name(state.round), "number": state.dealer + 1}
    if game.kind == "hk":
        return trp("a Hong Kong hand: its round, and which deal of it", "{round} {number}", **gaps)
    if state.honba:
        return tr("{round} {number}, {honba} honba", **gaps, honba=state.honba)
    return trp("a riichi hand: its round, and which deal of it", "{round} {number}", **gaps)


def named(game: KeptGame, *players: int) -> str:
    return all_of(name_of(game.players[player].name) for player in sorted(players))


def amounts_text(amounts: Sequence[Amount], game: KeptGame) -> str:
    if game.kind == "hk":
        return hk_win.in_unit(amounts, game.ruleset.rules)
    return " + ".join(f"{amount:,}" for amount in amounts)


def happened(game: KeptGame, number: int) -> list[str]:
    """One entry, in a sentence for each winner or each thing that happened."""
    entry = game.played.steps[number].entry
    match entry:
        case Won(winners, discarder):
            counts = {count.player: _count(count, game) for count in game.records[number].counts}
            return [_win(game, winner.player, discarder, counts[winner.player]) for winner in winners]
        case Drawn() if game.kind == "hk":
            return [tr("A draw: nobody pays.")]
        case Drawn(ready, _, nagashi):
            draw = (
                tr("A draw. Ready: {players}.", players=named(game, *ready))
                if ready
                else tr("A draw. Nobody is ready.")
            )
            return [draw, tr("Nagashi mangan: {players}.", players=named(game, *nagashi))] if nagashi else [draw]
        case Aborted(why):
            return [tr("An abortive draw: {reason}.", reason=tr(ABORT_NAMES[why]))]
        case Chombo(player) if game.kind == "hk":
            return [tr("A false win (詐糊) by {player}.", player=named(game, player))]
        case Chombo(player):
            return [tr("A chombo by {player}.", player=named(game, player))]
    return [tr("The game was ended here.")]


def reasons(game: KeptGame) -> list[str]:
    """Why the last entry moved what it did."""
    step, given = game.played.steps[-1], game.records[-1].entry
    entry, lines = step.entry, []
    if isinstance(entry, Won) and isinstance(given, Won):
        lines += _win_reasons(game, step, entry, given)
    elif isinstance(given, Won):
        lines.append(tr("Three wins on one discard abort the hand (`multiple_ron=double`)."))
    elif isinstance(entry, Drawn) and entry.nagashi:
        lines.append(tr("It is paid as a mangan tsumo, in place of the noten payments."))
    elif _moved(step, "noten"):
        lines.append(
            tr("Those not ready pay {points:,} in all.", points=sum(max(p, 0) for p in _moved(step, "noten").values()))
        )
    elif isinstance(entry, Chombo):
        lines += _chombo_reasons(game)
    if put_down := _moved(step, "riichi"):
        lines.append(tr("Riichi, 1,000 each: {players}.", players=named(game, *put_down)))
    for player, points in _moved(step, "sticks").items():
        lines.append(
            trn(
                "{player} takes {n} riichi stick.",
                "{player} takes {n} riichi sticks.",
                int(points) // 1000,
                player=named(game, player),
            )
        )
    return lines


def _count(count: CountedHand, game: KeptGame) -> str:
    if game.kind == "hk":
        return hk_win.count_words(count.han, game.ruleset.rules)
    value = riichi.Value(0, count.yakuman, count.han, count.fu, count.limit)
    words = count_words(value) if count.han else limit_words(value)
    return tr("the price of {count}", count=words) if count.by_price else words


def _win(game: KeptGame, winner: int, discarder: int | None, count: str) -> str:
    player = named(game, winner)
    if discarder is not None:
        return tr(
            "{player} wins off {discarder}: {count}.", player=player, discarder=named(game, discarder), count=count
        )
    if game.kind == "hk":
        return tr("{player} wins by self-draw: {count}.", player=player, count=count)
    return tr("{player} wins by tsumo: {count}.", player=player, count=count)


def _moved(step: Step, reason: Reason) -> dict[int, Amount]:
    moved: dict[int, Amount] = {}
    for player, points, why in step.movements:
        if why == reason:
            moved[player] = moved.get(player, 0) + points
    return moved


def _win_reasons(game: KeptGame, step: Step, won: Won, given: Won) -> list[str]:
    payers: dict[int, list[Amount]] = {}
    for player, points, why in step.movements:
        if why == "win" and points < 0:
            payers.setdefault(player, []).append(-points)
    by_amount: dict[str, list[int]] = {}
    for player, amounts in payers.items():
        by_amount.setdefault(amounts_text(amounts, game), []).append(player)
    lines = [
        tr("{players} pay {points} each.", players=named(game, *who), points=paid)
        if who[1:]
        else tr("{player} pays {points}.", player=named(game, *who), points=paid)
        for paid, who in by_amount.items()
    ]
    if step.before.honba:
        lines.append(tr("That includes {honba} honba.", honba=step.before.honba))
    if step.before.honba and len(won.winners) > 1:
        each = game.ruleset.rules.multiple_ron_honba == "each"
        lines[-1] = (
            tr("That includes {honba} honba for each winner.", honba=step.before.honba)
            if each
            else tr("That includes {honba} honba, for the winner nearest the discarder.", honba=step.before.honba)
        )
        lines += not_known(game.ruleset, "multiple_ron_honba")
    if liable := {winner.liable for winner in won.winners if winner.liable is not None}:
        lines.append(tr("Liable: {players}.", players=named(game, *liable)))
    if passed_over := {winner.player for winner in given.winners} - {winner.player for winner in won.winners}:
        lines.append(
            tr(
                "Only the nearest after the discarder wins here. Not paid: {players}.",
                players=named(game, *passed_over),
            )
        )
    return lines


def _chombo_reasons(game: KeptGame) -> list[str]:
    rules = game.ruleset.rules
    if game.kind == "hk":
        if each := false_win_payment(rules):
            paid = tr("Each opponent is paid {amount}.", amount=in_unit([each], rules))
        else:
            paid = tr("Nothing is paid (`false_win=off`).")
        return [paid, tr("The hand is replayed.")]
    cost = (
        tr("It pays a mangan in reverse.")
        if rules.chombo == "mangan"
        else tr("It takes {penalty} off the final result.", penalty=rules.chombo)
    )
    return [cost, *not_known(game.ruleset, "chombo"), tr("The hand is replayed, and its riichi sticks go back.")]
