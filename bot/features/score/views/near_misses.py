"""Why an item did not count, from the proviso that failed. Also why a hand is not complete."""

from collections.abc import Iterable, Mapping

from bot.core.markup import tiles_in_text
from bot.core.variants import Game
from bot.locales import N_, all_of, either, tr, trp
from bot.reference.entry import item
from bot.wording.items import item_name
from bot.wording.tiles import each_in_text, tile_in_text
from bot.wording.winds import player_name, wind_name
from scoring import Hand, Wind, waits
from scoring.analysis import Spoiler
from scoring.analysis.false_runs import false_run
from scoring.criteria import NearMiss
from scoring.readings import Reading
from scoring.seats import SEATS
from scoring.tiles import HONOURS, kind

#: By the proviso's name. Each completes "Not pinfu: ...".
REASONS = {
    "nothing_called": N_("it needs a concealed hand"),
    "two_sided_wait": N_("{tile} filled {wait}, not a two-sided one"),
    "valueless_pair": N_("the pair {pair} is of dragons, the seat wind or the round wind"),
    "concealed_or_kuitan": N_("these rules allow it only on a concealed hand (`kuitan=off`)"),
    "own_wind": N_("the winner sits {seat}"),
    "wind_of_the_round": N_("it is the {round} round"),
    "three_runs_of_a_straight": N_("1 to 9 are there, but not as 123, 456 and 789"),
    "has_a_run": N_("it needs at least one run"),
    "three_not_called": N_("a called triplet is not concealed"),
    "three_left_after_ron": N_("the ron tile completed {completed}, which makes that triplet open"),
    "no_discard_in_triplet": N_("a discard completed {completed}, which makes that set open"),
    "ippatsu_is_played": N_("these rules have `ippatsu=off`"),
    "renhou_is_played": N_("these rules have `renhou=off`"),
    "no_kong": N_("a concealed kong ends it under these rules (`concealed_kong=off`)"),
    "pongs_without_a_kong": N_("these rules allow no kong in it (`kongs_as_concealed_pongs=off`)"),
    "nine_sided_wait": N_("on a discard these rules need the nine-sided wait (`nine_gates_wait=on`)"),
    "on_a_discard": N_("it must be won on a discard"),
    "made_of_pongs": N_("seven pairs does not count for it"),
}
_WAITS = {"closed": N_("a closed wait"), "edge": N_("an edge wait"), "pair": N_("a pair wait")}


def miss_lines(
    game: Game, misses: Iterable[NearMiss], hand: Hand, reading: Reading, seat: Wind, round_: Wind
) -> dict[str, str]:
    """A sentence for each item."""
    pair = next(group for group in reading.groups if group.shape == "pair")
    facts = {
        "tile": tile_in_text(hand.winning),
        "wait": tr(_WAITS[reading.wait]) if reading.wait in _WAITS else None,
        "pair": tiles_in_text(pair.tiles),
        "completed": tiles_in_text(reading.completed.tiles) if reading.completed else None,
        "seat": wind_name(seat),
        "round": wind_name(round_),
    }
    return {id_: not_line(game, id_, (tr(REASONS[reason], **facts) for reason in unmet)) for id_, unmet in misses}


def spoiler_lines(game: Game, spoiled: Iterable[Spoiler]) -> dict[str, str]:
    def reason(spoiler: Spoiler) -> str:
        whole, tiles = tiles_in_text(spoiler.group.tiles), tiles_in_text(spoiler.tiles)
        if tiles == whole:
            return tr("only {tiles} spoils it", tiles=tiles)
        return tr("only the {tile} in {tiles} spoils it", tile=tiles, tiles=whole)

    return {spoiler.item: not_line(game, spoiler.item, [reason(spoiler)]) for spoiler in spoiled}


def not_line(game: Game, id_: str, reasons: Iterable[str]) -> str:
    joined = trp("between reasons", "; ").join(reasons)
    return tr("**Not {item}:** {reasons}.", item=item_name(game, id_), reasons=joined)


def other_seats_flowers(seat: Wind) -> str:
    number = SEATS.index(seat) + 1
    flower, season = tiles_in_text(f"{number}f"), tiles_in_text(f"{number + 4}f")
    reason = tr("{player}'s are {flower} and {season}", player=player_name(seat), flower=flower, season=season)
    return not_line("hk", "seat_flower", [reason])


def unscored_names(game: Game, named: Iterable[str], scored: Mapping[str, object]) -> list[str]:
    missing = [item(game, id_).name for id_ in named if id_ not in scored]
    return [tr("Named, but not scored from these tiles: {items}.", items=all_of(missing))] if missing else []


def incomplete_lines(hand: Hand, *, seven_pairs: bool = True) -> list[str]:
    last = tile_in_text(hand.winning)
    lines = [tr("The tiles do not make four sets and a pair, or any other winning shape.")]
    if not hand.declared and all(hand.tiles.count(tile) % 2 == 0 for tile in hand.tiles):
        if len(set(hand.tiles)) < 7:
            lines.append(tr("Seven pairs must all be different: four of a kind is not two pairs."))
        elif not seven_pairs:
            return [tr("This is seven pairs, which these rules do not play (`seven_pairs=off`).")]
    if run := false_run(hand):
        tiles = tiles_in_text(run)
        if run[0] in HONOURS:
            return [*lines, tr("{tiles} is not a set: winds and dragons make no runs.", tiles=tiles)]
        return [*lines, tr("{tiles} is not a set: a run does not go on from 9 to 1.", tiles=tiles)]
    if awaited := [tile for tile in waits(hand.waiting, seven_pairs=seven_pairs) if tile != kind(hand.winning)]:
        return [*lines, tr("Before {tile}, it was waiting on {waits}.", tile=last, waits=either(each_in_text(awaited)))]
    return [*lines, tr("Without {tile}, it is not one tile from a win either.", tile=last)]
