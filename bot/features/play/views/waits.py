"""/waits in words."""

from typing import Any

from bot.core.markup import tiles_in_text
from bot.core.reply import Button, Reply, Section
from bot.core.variants import GAME_NAMES, Game
from bot.features.play.position import Position, Prospect, Wait
from bot.features.play.views.prospects import (
    discard_section,
    furiten_note,
    part_notes,
    price_notes,
    shanten_words,
    wait_name,
    way_name,
)
from bot.features.play.waits import SHOW_ALL, DiscardsAnswer, WaitsAnswer
from bot.features.score.views.results import price_and_count
from bot.features.score.views.riichi_win import switched_off_notes
from bot.locales import all_of, either, series, tr
from bot.wording.hand_picture import discard_row, highlighted, play_picture
from bot.wording.tiles import each_in_headline, each_in_text, in_headline, tile_in_text, tile_names
from scoring import tile_name
from scoring.analysis import Result
from scoring.progress import loose_tiles
from scoring.tiles import Tile, kind

_MOST_PICTURED = 13  # useful tiles; more would push the answer off a phone's screen
_READY_DISCARDS_SHOWN, _OTHER_DISCARDS_SHOWN = 3, 5
_LONGEST_FRAGMENT = 5  # up to here, tiles without a pair are seldom a question about discards


def reply(answer: WaitsAnswer | DiscardsAnswer) -> Reply:
    return _waits_reply(answer) if isinstance(answer, WaitsAnswer) else _discards_reply(answer)


def _waits_reply(answer: WaitsAnswer) -> Reply:
    position, prospect = answer.position, answer.prospect
    progress, game = prospect.progress, position.game
    waits = tile_names(wait.tile for wait in prospect.waits)
    reply = Reply(tr("Waits · {game}", game=tr(GAME_NAMES[game])))
    reply.result = {"waits": waits, **_progress_result(prospect)}
    reply.picture = play_picture(position.hand, [highlighted(_pictured(prospect))])
    reply.lead = [furiten_note(prospect.furiten)] if prospect.furiten else []
    reply.lead += [*_shape_notes(answer), *_riichi_notes(position, [prospect])]
    reply.lead += [*part_notes(position), *price_notes(position, prospect.waits)]
    if not waits:
        reply.headline = tr("Not ready: {shanten}", shanten=shanten_words(progress.shanten, game))
        reply.tone, reply.sections = "no_win", [_useful_section(prospect)]
        return reply
    tiles = " ".join(each_in_headline(wait.tile for wait in prospect.waits))
    reply.headline = tr("{tiles}: {left} left", tiles=tiles, left=progress.left)
    alike: dict[tuple[str, ...], list[str]] = {}
    for wait in prospect.waits:
        alike.setdefault(_wait_lines(wait, position), []).append(wait_name(wait))
    for lines, names in alike.items():
        reply.sections.append(Section("", [f"**{series(names)}**", *lines]))
    return reply


def _progress_result(prospect: Prospect) -> dict[str, Any]:
    progress = prospect.progress
    return {"shanten": progress.shanten, "useful": tile_names(progress.useful), "left": progress.left}


def _pictured(prospect: Prospect) -> list[Tile]:
    useful = list(prospect.progress.useful)
    return useful if len(useful) <= _MOST_PICTURED else []


def _useful_section(prospect: Prospect) -> Section:
    lines = []
    for copies in (4, 3, 2, 1, 0):
        tiles = [tile for tile, left in prospect.progress.useful.items() if left == copies]
        if len(tiles) > 1:
            lines.append(tr("{tiles}: {left} left of each", tiles=tiles_in_text(tiles), left=copies))
        elif tiles:
            lines.append(tr("{tiles}: {left} left", tiles=tiles_in_text(tiles), left=copies))
    return Section(tr("Useful tiles: {left} left", left=prospect.progress.left), lines)


def _wait_lines(wait: Wait, position: Position) -> tuple[str, ...]:
    if not wait.left:
        return (tr("Every copy is already in sight."),)
    if position.sets_left_out:
        return ()
    return _price_lines(wait.results, position.game) or (tr("It cannot be won on in this situation."),)


def _price_lines(results: dict[bool, Result], game: Game) -> tuple[str, ...]:
    return tuple(
        tr("{way}: {score}", way=way_name(game, drawn=drawn), score=price_and_count(result))
        for drawn, result in results.items()
    )


def _shape_notes(answer: WaitsAnswer) -> list[str]:
    """Where a rule on shapes decides what the waits are."""
    position, here, otherwise = answer.position, answer.prospect, answer.otherwise
    disputed = sorted({wait.tile for wait in here.waits} ^ {wait.tile for wait in otherwise.waits})
    tiles = all_of(each_in_text(disputed))
    if disputed and position.game == "hk":
        return [tr("{tile} would make seven pairs, which these rules do not play (`seven_pairs=off`).", tile=tiles)]
    if disputed and position.shapes.fifth_tile_wait:
        return [
            tr(
                "The hand holds all four {tiles}, but some are in a declared set, so that wait counts "
                "(`fifth_tile_wait=on`). Under tournament rules it does not.",
                tiles=tiles,
            )
        ]
    if disputed:
        return [
            tr(
                "The hand and its declared sets hold all four {tiles}, so that is no wait (`fifth_tile_wait=off`). "
                "On Mahjong Soul it would count.",
                tiles=tiles,
            )
        ]
    held = [kind(tile) for tile in (*loose_tiles(here.hand), *(t for s in here.hand.declared for t in s.tiles))]
    fours = [tile for tile in dict.fromkeys(map(kind, here.hand.concealed)) if held.count(tile) == 4]
    if fours and here.progress.shanten == 1:
        return [tr("It holds all four {tiles}, and cannot wait on a fifth.", tiles=all_of(each_in_text(fours)))]
    return []


def _riichi_notes(position: Position, prospects: list[Prospect]) -> list[str]:
    results = (result for prospect in prospects for wait in prospect.waits for result in wait.results.values())
    cases = [result.case for result in results if result.outcome == "no_yaku"]
    concealed = not position.hand.is_open
    notes = [tr("Declaring riichi would give it a yaku.")] if cases and concealed else []
    for case in cases:
        notes += switched_off_notes(case.hand, case.situation, case.ruleset.rules, None)
    return [*dict.fromkeys(notes)]


def _discards_reply(answer: DiscardsAnswer) -> Reply:
    position, discards = answer.position, answer.discards
    first = discards[0].progress
    nearest = [prospect for prospect in discards if prospect.progress.shanten == first.shanten]
    best = [prospect for prospect in nearest if prospect.progress.left == first.left]
    most = _OTHER_DISCARDS_SHOWN if first.shanten else _READY_DISCARDS_SHOWN
    shown = nearest if answer.show_all else nearest[:most]
    reply = Reply(tr("Discards · {game}", game=tr(GAME_NAMES[position.game])), _discards_headline(answer, best))
    reply.result = {
        "shanten": answer.shanten,
        "best": tile_names(sorted(map(kind, _tiles(best)))),
        "left": first.left,
        "discards": [
            {"tile": tile_name(tile), **_progress_result(prospect), "furiten": bool(prospect.furiten)}
            for tile, prospect in zip(_tiles(discards), discards, strict=True)
        ],
    }
    one_best = answer.shanten >= 0 and len(best) == 1 and _pictured(best[0]) and not _is_a_fragment(answer)
    row = discard_row(_tiles(best)[0], _pictured(best[0])) if one_best else [highlighted(answer.with_pair_elsewhere)]
    reply.picture = play_picture(position.hand, row)
    reply.lead = [*_other_readings(answer), *_riichi_notes(position, shown), *part_notes(position)]
    reply.lead += price_notes(position, [wait for prospect in shown for wait in prospect.waits])
    if first.shanten:
        reply.sections = [Section(tr("Discard, and the useful tiles left"), [*map(_discard_line, shown)])]
    else:
        reply.sections = [discard_section(prospect, position.game) for prospect in shown]
    rest = _rest_lines(nearest[len(shown) :], discards[len(nearest) :], answer)
    reply.sections.append(Section("", [*rest, tr("Ranked by copies left, not by value or safety.")]))
    if len(shown) < len(discards) or answer.show_all:
        reply.buttons = [Button(SHOW_ALL, tr("Fewer discards") if answer.show_all else tr("Every discard"))]
    return reply


def _tiles(prospects: list[Prospect]) -> list[Tile]:
    return [prospect.discard for prospect in prospects if prospect.discard is not None]


def _is_a_fragment(answer: DiscardsAnswer) -> bool:
    return bool(answer.with_pair_elsewhere) and answer.shanten >= 0 and answer.position.hand.size <= _LONGEST_FRAGMENT


def _discards_headline(answer: DiscardsAnswer, best: list[Prospect]) -> str:
    if answer.shanten < 0:
        return tr("Already complete")
    if _is_a_fragment(answer):
        return tr("{tiles}, if the pair is elsewhere", tiles=" ".join(each_in_headline(answer.with_pair_elsewhere)))
    gaps = {"tiles": either(each_in_headline(_tiles(best))), "left": best[0].progress.left}
    if answer.shanten:
        shanten = shanten_words(answer.shanten, answer.position.game)
        return tr("Discard {tiles}: {shanten}, {left} left", shanten=shanten, **gaps)
    if all(prospect.furiten for prospect in best):
        return tr("Discard {tiles}: ready but furiten, {left} left", **gaps)
    return tr("Discard {tiles}: ready, {left} left", **gaps)


def _other_readings(answer: DiscardsAnswer) -> list[str]:
    """What the tiles are, if nothing is to be discarded."""
    if answer.won:
        last = tile_in_text(loose_tiles(answer.position.hand)[-1])
        prices = _price_lines(answer.won, answer.position.game)
        return [tr("Won on {tile}:", tile=last), *prices, tr("To play on instead, these discards keep it ready.")]
    if _is_a_fragment(answer):
        return [tr("If these tiles must also make the pair, one of them is to be discarded, as below.")]
    if answer.with_pair_elsewhere:
        tiles = either(each_in_text(answer.with_pair_elsewhere))
        return [tr("If the hand's pair is elsewhere, these tiles are waiting on {tiles}.", tiles=tiles)]
    return []


def _discard_line(prospect: Prospect) -> str:
    progress = prospect.progress
    return f"**{in_headline(_tiles([prospect]))}** → {progress.left}: {tiles_in_text(progress.useful)}"


def _rest_lines(unshown: list[Prospect], further: list[Prospect], answer: DiscardsAnswer) -> list[str]:
    lines = []
    if unshown:
        counts = (f"{tile_in_text(tile)} ({p.progress.left})" for tile, p in zip(_tiles(unshown), unshown, strict=True))
        lines.append(tr("Also as near: {discards}.", discards=series(counts)))
    if further:
        shanten = shanten_words(further[0].progress.shanten, answer.position.game)
        if answer.show_all:
            lines += [tr("These leave it {shanten}:", shanten=shanten), *map(_discard_line, further)]
        else:
            lines.append(tr("Any other discard leaves it {shanten}.", shanten=shanten))
    return lines
