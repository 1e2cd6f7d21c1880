"""The end of a game: why it ended, the places, and the settling up."""

from collections.abc import Sequence
from fractions import Fraction

from bot.core.grid import Grid
from bot.core.reply import CHART_MARKS, Chart, Reply, Section
from bot.features.club.result_view import places_grid
from bot.features.game.kept import KeptGame
from bot.features.game.views.hands import amounts_text, names_of, substitute_lines
from bot.locales import N_, tr, trn, trp
from bot.wording.player_names import name_of
from bot.wording.rules import unknown_value_notes
from bot.wording.scores import is_whole, score_text, tie_notes
from scoring import Paid, hongkong, riichi
from scoring.entries import HandEntry
from scoring.game import Ending
from scoring.riichi.game import target_of

_ENDINGS: dict[Ending, str] = {
    "last_hand": N_("That was the last hand."),
    "bust": N_("A score below zero ends the game."),
    "dealer_leads": N_("The last dealer leads, which ends the game."),
    "target_reached": N_("A player has {target:,}, which ends sudden death."),
    "extra_round_over": N_("Nobody reached {target:,} in the extra round, so the game ends."),
}


def add_end(reply: Reply, game: KeptGame) -> None:
    state, results = game.state, game.results
    reply.title = tr("Game over")
    if not game.counts_for_league:
        reply.lead.append(tr("No hand was played, so it does not count for the league."))
        return
    first = [player for player, end in results.items() if end.place == 1]
    if len(first) == 1:
        reply.headline = tr("{player} comes first", player=names_of(game, *first))
    else:
        reply.headline = tr("{players} tie for first", players=names_of(game, *first))
    if state.ending in _ENDINGS:
        target = target_of(game.ruleset.rules, state.players) if game.kind == "riichi" else 0
        reply.lead.append(tr(_ENDINGS[state.ending], target=target))

    names = [game.players[player].name for player in results]
    notes = [*substitute_lines(game), tr("It counts for the league, as game {number}.", number=game.number)]
    whole = game.kind == "riichi" and is_whole(riichi.result_of(game.played), game.ruleset.rules)
    reply.sections.append(Section(tr("Places"), notes, places_grid(names, [*results.values()], game.kind, whole=whole)))
    reply.sections.append(_transfers(game) if game.kind == "hk" else _working(game))
    reply.chart = Chart(_chart_lines(game), tr("A chart of the scores, hand by hand"))
    legend = (f"{mark}\u00a0{name_of(name)}" for mark, name in zip(CHART_MARKS, names, strict=False))
    reply.lead.append("\u2002".join(legend))


def _chart_lines(game: KeptGame) -> list[list[float]]:
    """A line for each seat in riichi, and for each person in Hong Kong."""
    states = [game.played.start]
    states += [step.after for step in game.played.steps if isinstance(step.entry, HandEntry | Paid)]
    if game.kind == "riichi":
        return [[float(state.scores[state.seated[seat]]) for state in states] for seat in range(game.size)]
    return [
        [float(state.scores[player]) if player < len(state.scores) else 0 for state in states]
        for player in game.scorers
    ]


def _transfers(game: KeptGame) -> Section:
    lines = [
        tr(
            "{payer} pays {payee} **{amount}**",
            payer=names_of(game, payer),
            payee=names_of(game, payee),
            amount=amounts_text([amount], game),
        )
        for payer, payee, amount in hongkong.fewest_transfers(game.played.state.scores)
    ]
    lines = lines or [tr("Everyone is level, so nobody pays.")]
    if any(game.state.penalties):
        lines.append(tr("Penalties come off the results above, and are paid to nobody."))
    return Section(tr("Settling up"), lines)


def _working(game: KeptGame) -> Section:
    final, rules = riichi.result_of(game.played), game.ruleset.rules
    columns: dict[str, Sequence[Fraction | int]] = {
        trp("before uma and oka", "points"): [s.score - s.uma - s.oka + s.penalty for s in final.standings],
        tr("uma"): [s.uma for s in final.standings],
        tr("oka"): [s.oka for s in final.standings],
        tr("penalty"): [-s.penalty for s in final.standings],
    }
    whole = is_whole(final, rules)
    shown = {
        heading: [score_text(n, "riichi", whole=whole) for n in cells]
        for heading, cells in columns.items()
        if any(cells)
    }
    rows = zip((str(standing.place) for standing in final.standings), *shown.values(), strict=True)
    lines = [tr("Points are in thousands, less the return of {back:,}.", back=1000 * final.back)]
    if rules.rounding == "whole":
        lines.append(tr("They are rounded, and first place takes the balance."))
    if final.sticks_left and rules.leftover_sticks == "first":
        lines.append(
            trn(
                "First place takes the {n} riichi stick left.",
                "First place takes the {n} riichi sticks left.",
                final.sticks_left,
            )
        )
    elif final.sticks_left:
        lines.append(
            trn(
                "The {n} riichi stick left goes to nobody.",
                "The {n} riichi sticks left go to nobody.",
                final.sticks_left,
            )
        )
    lines += tie_notes(final, rules)
    if len(final.standings) == 3:
        lines += unknown_value_notes(game.ruleset, "sanma_return", "sanma_uma")
    return Section(tr("Working"), lines, Grid([("", *shown), *rows]))
