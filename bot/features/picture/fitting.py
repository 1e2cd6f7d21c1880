"""Which command suits the tiles that were seen and the words beside them, and its answer."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from bot.core.command import Answer
from bot.core.command_list import CommandList
from bot.core.house import House
from bot.core.refusal import RefusalError
from bot.core.request import FOOTER_LENGTH, Request
from bot.core.variants import GAME_WORDS, GAMES, Game
from bot.features.picture.vision import Sighting
from bot.features.play import commands as play
from bot.features.play.can import WINS
from bot.features.score import commands as score
from bot.features.score.answer import WinAnswer
from bot.reading.cues import cues_in
from scoring import ScoringError
from scoring.notation import Notated
from scoring.tiles import is_red, write_tiles

#: The commands that may answer for the tiles in a picture.
FOR_TILES: CommandList[Any] = CommandList([*score.COMMANDS, *play.COMMANDS])
HAND_COMMANDS: dict[Game, str] = {"riichi": "riichi-hand", "hk": "hk-hand"}
GAME_NAMED = re.compile(rf"\bgame: ?riichi\b|(?:\bgame: ?|(?<!rules:)\b)(?:{GAME_WORDS['hk'].replace(', ', '|')})\b")


class Unanswered(NamedTuple):
    line: str
    game: Game
    error: ScoringError
    offers: list[str]


def fitting(
    tiles: str, words: str, house: House, sighting: Sighting | None = None, game: Game | None = None
) -> Answer[object] | Unanswered:
    """A complete hand's score, or why it does not win; any other hand's waits or discards."""
    house = replace(house, usual_game=game or _game_seen(sighting) or house.usual_game or _game_talked_of(words))

    def attempt(name: str, said: str = words) -> Answer[object] | Unanswered:
        return _attempt(name, f"{tiles}\n{said}", house, sighting)

    ruling = attempt("can") if "can" in cues_in(words, "asks") else None
    if isinstance(ruling, Answer) and vars(ruling.request)["do"] not in WINS:
        return ruling
    reader, _ = FOR_TILES.find(f"/waits {tiles}\n{words}", house, FOOTER_LENGTH)
    if _size(reader, f"{tiles}\n{words}", tiles) != 14:
        return attempt("waits")
    scored = attempt(HAND_COMMANDS[reader.GAME], GAME_NAMED.sub("", words))
    # Only the hand command rules on a claim.
    is_incomplete = (
        isinstance(scored, Answer)
        and isinstance(scored.content, WinAnswer)
        and scored.content.result.outcome == "incomplete"
    )
    return discards if is_incomplete and isinstance(discards := attempt("waits"), Answer) else scored


def _game_seen(sighting: Sighting | None) -> Game | None:
    if sighting and (sighting.dora or any(map(is_red, sighting.tiles))):
        return "riichi"
    return "hk" if sighting and sighting.bonus else None


def _game_talked_of(words: str) -> Game | None:
    cues = cues_in(words.replace("胡", ""), "game")  # it would be read as 糊, but riichi players say it too
    cued = [game for game in GAMES if game in cues]
    return cued[0] if len(cued) == 1 else None


def _size(reader: type[Request], *texts: str) -> int:
    """By the first text that reads, since the words may name the winning tile."""
    for text in texts:
        with suppress(ScoringError):
            hand: Notated | None = vars(reader.read(text))["hand"]
            return hand.size if hand else 0
    return 0


def _attempt(name: str, text: str, house: House, sighting: Sighting | None) -> Answer[object] | Unanswered:
    def answered(text: str) -> Answer[object]:
        return _answered(FOR_TILES.parse(f"/{name} {text}", house, FOOTER_LENGTH), house, sighting)

    try:
        return answered(text)
    except ScoringError as error:
        offers = []
        for fix in error.fixes if isinstance(error, RefusalError) else ():
            with suppress(ScoringError):
                offers.append(answered(fix).request.line())
        game = FOR_TILES.find(f"/{name} {text}", house, FOOTER_LENGTH)[0].GAME
        seen = "".join(f"\n{option}" for option in _also_seen(sighting, game) if option.partition(":")[0] not in text)
        return Unanswered(f"/{name} {text}{seen}", game, error, offers)


def _also_seen(sighting: Sighting | None, game: Game) -> Iterator[str]:
    """As options, so that Fix keeps them."""
    if sighting and game == "hk" and sighting.bonus:
        yield f"flowers:{''.join(map(str, sorted(sighting.bonus)))}f"
    if sighting and game == "riichi":
        indicators = {"dora": sighting.dora, "ura": sighting.ura}
        yield from (f"{name}:{write_tiles(tiles)}" for name, tiles in indicators.items() if tiles)


def _answered(request: Request, house: House, sighting: Sighting | None) -> Answer[object]:
    """With what else the picture shows, unless the player has said otherwise."""
    shown = {"dora": sighting.dora, "ura": sighting.ura, "flowers": sighting.bonus} if sighting else {}
    unsaid = {name: tiles for name, tiles in shown.items() if tiles and vars(request).get(name, 0) in ((), None)}
    return FOR_TILES.answer(request.with_values(unsaid), house)
