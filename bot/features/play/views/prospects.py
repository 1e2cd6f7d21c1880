"""Where a hand in play stands, in words: its shanten, its waits and what they pay, and what was assumed."""

from collections.abc import Sequence

from bot.core.reply import Section
from bot.core.variants import Game
from bot.features.play.position import Position, Prospect, Wait
from bot.features.score.views.hk_win import no_flowers_note
from bot.features.score.views.results import price_of
from bot.locales import all_of, series, tr, trn, trp
from bot.wording.tiles import each_in_text, in_headline, tile_in_text
from bot.wording.winds import wind_name
from scoring import tile_name
from scoring.analysis import Result
from scoring.tiles import Tile


def shanten_words(shanten: int, game: Game) -> str:
    if game == "riichi":
        return tr("{n}-shanten", n=shanten)
    return trn("{n} tile from ready", "{n} tiles from ready", shanten)


def way_name(game: Game, *, drawn: bool) -> str:
    if game == "riichi":
        return tr("Tsumo") if drawn else tr("Ron")
    return tr("Self-draw") if drawn else trp("how a hand is won", "Discard")


def wait_name(wait: Wait) -> str:
    return tr("{tile} ({left} left)", tile=in_headline([wait.tile]), left=wait.left)


def discard_section(prospect: Prospect, game: Game) -> Section:
    """A discard that leaves the hand ready. Waits that pay alike share a line."""
    assert prospect.discard is not None
    gaps = {"tile": tile_name(prospect.discard), "left": prospect.progress.left}
    heading = (
        tr("Discard {tile}: {left} left, furiten", **gaps)
        if prospect.furiten
        else tr("Discard {tile}: {left} left", **gaps)
    )
    alike: dict[str, list[Wait]] = {}
    for wait in prospect.waits:
        prices = " · ".join(_short_price(result, game, drawn=drawn) for drawn, result in wait.results.items())
        alike.setdefault(prices, []).append(wait)
    lines = []
    for prices, waits in alike.items():
        tiles = series(f"{tile_in_text(wait.tile)} ×{wait.left}" for wait in waits)
        lines.append(f"{tiles} · {prices}" if prices else tiles)
    return Section(heading, lines)


def _short_price(result: Result, game: Game, *, drawn: bool) -> str:
    price = tr("Too few faan") if result.outcome == "too_few_faan" else price_of(result)
    # Under a heading that names a discard, "Discard" would be misread.
    way = tr("Off a discard") if game == "hk" and not drawn else way_name(game, drawn=drawn)
    return tr("{way}: {score}", way=way, score=f"**{price}**")


def furiten_note(tiles: Sequence[Tile]) -> str:
    return trn(
        "**Furiten:** {tiles} is among the discards, so only tsumo can win.",
        "**Furiten:** {tiles} are among the discards, so only tsumo can win.",
        len(tiles),
        tiles=all_of(each_in_text(tiles)),
    )


def part_notes(position: Position) -> list[str]:
    if not (sets := position.sets_left_out):
        return []
    return [
        trn(
            "Assumed: this is part of a hand, and the rest is {n} finished set.",
            "Assumed: this is part of a hand, and the rest is {n} finished sets.",
            sets,
        )
    ]


def price_notes(position: Position, waits: list[Wait]) -> list[str]:
    """What the prices of these waits take for granted."""
    seat, round_ = position.assumed_winds(waits)
    winds = [tr("the {wind} seat", wind=wind_name(seat))] if seat else []
    if round_:
        winds.append(tr("the {wind} round", wind=wind_name(round_)))
    notes = [tr("Assumed: {winds}.", winds=all_of(winds))] if winds else []
    priced = any(wait.results for wait in waits)
    if priced and position.assumes_no_bonus and position.ruleset.rules.worth("no_bonus") != "off":
        notes.append(no_flowers_note())
    return notes
