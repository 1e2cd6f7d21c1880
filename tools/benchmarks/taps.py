"""Counts the taps that build and score a hand, in the running bot: `python -m tools.benchmarks.taps [HANDS]`.

The hands are the quiz's, from seeds 0, 1, 2 and so on. Each must score as it does when it is typed.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median

from bot.core.variants import GAMES, ruleset_of
from bot.features.builder.tiles import every_tile, suit_of
from bot.features.builder.views.parts import tiles_label
from bot.features.quiz.question import HandRequest, new_question
from bot.features.score.riichi_hand import RiichiHand
from scoring.hand import Group
from scoring.readings import readings
from scoring.rulebook import Layer
from scoring.tiles import Tile, is_red, kind
from tests.support.standin import StandIn

_SUITS = {"m": "Characters", "p": "Dots", "s": "Bamboo", "z": "Honours"}
_SHAPES = ("run", "triplet", "kong", "pair")
_FLOWERS = ("Plum", "Orchid", "Chrysanthemum", "Bamboo flower", "Spring", "Summer", "Autumn", "Winter")


def tile_taps(request: HandRequest) -> list[str]:
    """The labels to tap, up to the winning tile. Runs come first and the pair last."""
    assert request.hand
    hand = request.hand.hand()
    groups = sorted(readings(hand)[0].groups, key=lambda group: (_SHAPES.index(group.shape), group.first))
    red_fives = [kind(tile) for tile in every_tile(request.hand) if is_red(tile)]
    taps = []
    suit, shape, held = "m", "run", 0
    for group in groups:
        if suit_of(group.first) != suit:
            suit = suit_of(group.first)
            taps.append(_SUITS[suit])
        is_ready = held == 12 or (shape, suit, group.shape) == ("run", "z", "triplet")
        if group.shape != shape and not is_ready:
            shape = group.shape
            taps.append(shape.capitalize())
        taps += _group_taps(group, red_fives)
        held += min(3, len(group.tiles))
    return [*taps, tiles_label([hand.winning])]


def _group_taps(group: Group, red_fives: list[Tile]) -> list[str]:
    taps = [_key(group.tiles)]
    if group.called != (group.shape == "kong"):  # a kong starts as called
        taps.append("Called")
    for five in set(red_fives) & set(group.tiles):
        red_fives.remove(five)
        taps.append("Red five")
    return taps


def _key(tiles: tuple[Tile, ...]) -> str:
    return tiles_label(tiles) if suit_of(tiles[0]) == "z" else tiles_label(tiles)[:-1]


def win_taps(request: HandRequest) -> list[str]:
    """The rest, up to the score. Both winds and every indicator are given, whether they matter or not."""
    assert request.seat
    assert request.round
    winds = [f"{request.seat.capitalize()} seat", f"{request.round.capitalize()} round"]
    if not isinstance(request, RiichiHand):
        flowers = [f"{(number - 1) % 4 + 1} {_FLOWERS[number - 1]}" for number in sorted(request.flowers or ())]
        how = ["Self-draw"] if request.self_draw else []
        return [*flowers, "Done" if flowers else "No flowers", *how, *winds, "Score it"]
    taps = ["Tsumo"] if request.tsumo else []
    taps += ["Riichi"] if "riichi" in dict(request.with_) else []
    for button, shown in (("Dora…", request.dora), ("Ura…", request.ura)):
        for tile in shown if isinstance(shown, tuple) else ():
            taps += [button, _SUITS[suit_of(tile)], _key((kind(tile),))]
    return [*taps, *winds, "Score it"]


async def count(discord: StandIn, request: HandRequest) -> tuple[int, int]:
    """The taps for the tiles, and in all."""
    for_tiles, for_the_win = tile_taps(request), win_taps(request)
    page = await discord.paste(f"/build {request.GAME}")
    for label in [*for_tiles, *for_the_win]:
        page = await discord.press(page, label)
    typed = await discord.paste(request.line())
    assert page.embeds[0]["title"] == typed.embeds[0]["title"], (page.footer, typed.footer)
    assert page.markdown[1].splitlines()[0] == typed.markdown[1].splitlines()[0], (page.footer, typed.footer)
    return len(for_tiles), len(for_tiles) + len(for_the_win)


async def main(hands: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(Path(folder)) as discord:
            await discord.start()
            for game in GAMES:
                counts = []
                for seed in range(hands):
                    request = new_question(ruleset_of(game, Layer("standard")), "count", seed).request
                    if isinstance(request, RiichiHand):  # these are in a form
                        events = tuple(event for event in request.with_ if event[0] == "riichi")
                        request = request.with_values({"honba": 0, "with_": events})
                    counts.append(await count(discord, request))
                for name, taps in zip(("the tiles", "in all"), zip(*counts, strict=True), strict=True):
                    print(f"{game}, {name}: median {median(taps):g}, from {min(taps)} to {max(taps)}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10))
