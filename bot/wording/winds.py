"""The winds, as seats and as rounds."""

from bot.locales import N_, tr, trp
from scoring import Wind

_WINDS = {Wind.EAST: N_("East"), Wind.SOUTH: N_("South"), Wind.WEST: N_("West"), Wind.NORTH: N_("North")}


def wind_name(wind: Wind) -> str:
    return tr(_WINDS[wind])


def player_name(seat: Wind) -> str:
    """Whoever sits there. English has only the wind's name for them, but other languages say 東家."""
    return trp("the player in a seat", "{wind}", wind=wind_name(seat))
