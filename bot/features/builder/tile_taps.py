"""What each tap on the tiles does to the draft."""

from dataclasses import replace

from bot.core.refusal import CommonCause, RefusalError
from bot.features.builder import tiles
from bot.features.builder.draft import Draft, FromTiles, Place
from scoring.notation import Notated, parse_tiles
from scoring.tiles import Tile

VERBS = ("add", "back", "called", "red", "won", "choose", "put", "remove", "call", "uncall", "winning")


def tapped(request: FromTiles, place: Place, verb: str, value: str) -> Draft:
    hand = request.hand or Notated()
    try:
        if place.page in ("fix", "replace"):
            hand, place = _fixed(hand, place, verb, value)
        else:
            hand, place = _built(hand, place, verb, value)
    except (LookupError, ValueError, StopIteration):
        # After two quick taps, the second may speak of a tile that the first took away.
        raise RefusalError(CommonCause.UNKNOWN_BUTTON) from None
    return Draft(replace(request, hand=hand if hand.size else None), place)


def _built(hand: Notated, place: Place, verb: str, value: str) -> tuple[Notated, Place]:
    earlier, last = place.steps[:-1], place.steps[-1:]
    match verb:
        case "add":
            added = _key(place, value)
            if hand.size + tiles.SIZES[place.shape] > tiles.FULL or not tiles.are_left(added, hand):
                return hand, place
            hand, step = tiles.add(hand, added)
            return hand, place._replace(steps=place.steps + step)
        case "back":
            return tiles.take_back(hand, last), place._replace(page="add", steps=earlier)
        case "called":
            hand, step = tiles.toggle_last_called(hand, last)
            return hand, place._replace(steps=earlier + step)
        case "red":
            return tiles.toggle_last_red(hand, last), place
        case "won":
            return tiles.mark_winning(hand, tiles.TILES_BY_NAME[value]), place.at("flowers")
    raise LookupError(verb)


def _fixed(hand: Notated, place: Place, verb: str, value: str) -> tuple[Notated, Place]:
    done = place.at("fix")
    match verb:
        case "choose":
            return hand, _replacing(hand, place, value)
        case "put":
            return tiles.put(hand, place.target, _key(place, value)), done
        case "remove":
            return tiles.put(hand, place.target, ()), done
        case "call":
            return tiles.call(hand, parse_tiles(value)), done
        case "uncall":
            return tiles.toggle_called(hand, int(place.target)), done
        case "red":
            return tiles.put(hand, place.target, tiles.toggle_red(tiles.tiles_at(hand, place.target))), done
        case "winning":
            return tiles.mark_winning(hand, tiles.TILES_BY_NAME[place.target]), done
    raise LookupError(verb)


def _key(place: Place, name: str) -> tuple[Tile, ...]:
    return tiles.group(tiles.TILES_BY_NAME[name], place.shape)


def _replacing(hand: Notated, place: Place, target: str) -> Place:
    """The keypad opens on the wrong tile's suit, since a misread tile is most often of the right suit."""
    suit = tiles.suit_of(tiles.tiles_at(hand, target)[0])
    shape = hand.declared[int(target)].group.shape if target.isdecimal() else "tile"
    return place._replace(page="replace", suit=suit, shape=shape, target=target)
