"""Offers, labelled by what sets each apart, so that nobody has to compare command lines."""

import re
from collections.abc import Sequence

from bot.core.reply import Offer, capitalised
from bot.core.variants import Game
from bot.locales import N_, series, tr
from bot.reference.entry import entries_of
from bot.wording.winds import player_name
from scoring import Wind

_OPTION = re.compile(r"[0-9]+ fu|[^\s,]+")
_WIND = re.compile(r"(seat|from):(east|south|west|north)")
_FU = re.compile(r"fu:([0-9]+)|([0-9]+) fu")
_FLAGS = {
    "open": N_("open hand"),
    "concealed": N_("concealed hand"),
    "ron": N_("ron"),
    "tsumo": N_("tsumo"),
    "self-draw": N_("self-draw"),
    "dealer": N_("dealer"),
}


def labelled(lines: Sequence[str], game: Game) -> list[Offer]:
    """Unless every difference can be put into words, the lines speak for themselves."""
    options = [_OPTION.findall(line) for line in lines]
    own = [[option for option in each if not all(option in other for other in options)] for each in options]
    words = [[_in_words(option, game) for option in each] for each in own]
    if not all(each and all(each) for each in words):
        return [Offer(line) for line in lines]
    return [Offer(line, capitalised(series(each))) for line, each in zip(lines, words, strict=True)]


def _in_words(option: str, game: Game) -> str:
    if option in _FLAGS:
        return tr(_FLAGS[option])
    if wind := _WIND.fullmatch(option):
        player = player_name(Wind(wind[2]))
        return tr("{player} won", player=player) if wind[1] == "seat" else tr("{player} dealt in", player=player)
    if fu := _FU.fullmatch(option):
        return tr("{fu} fu", fu=fu[1] or fu[2])
    item = entries_of(game, "items").get(option)
    return item.name if item else ""
