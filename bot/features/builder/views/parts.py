"""What several of the builder's pages have: the hand's picture, the keypad, and the buttons that finish."""

from collections.abc import Sequence

from bot.core.command import Answer
from bot.core.reply import Button, Picture, Reply, capitalised
from bot.drawing.face import Face
from bot.features.builder import tiles
from bot.features.builder.answer import Screen
from bot.features.builder.draft import FromTiles, HongKongTiles, Page, Place, Shape, Suit
from bot.features.play.can import Can
from bot.features.score.commands import WINS
from bot.locales import N_, tr, trp, use_terms_of
from bot.wording.hand_picture import play_picture
from bot.wording.refusals import cause
from bot.wording.replies import preview_of
from bot.wording.winds import wind_name
from scoring import ScoringError, riichi
from scoring.notation import Notated
from scoring.seats import SEATS
from scoring.tiles import EAST, GREEN, HONOURS, RED, WHITE, WINDS, Tile, is_red, kind, tile_name

#: Each with a tile that stands for it.
_SUITS: dict[Suit, tuple[str, str]] = {
    "m": (N_("Characters"), "1m"),
    "p": (N_("Dots"), "1p"),
    "s": (N_("Bamboo"), "2s"),
    "z": (N_("Honours"), "7z"),
}
_DRAGONS = {WHITE: N_("White"), GREEN: N_("Green"), RED: N_("Red")}


def row(*buttons: Button) -> list[Button]:
    """Buttons that begin a row of their own."""
    return [button._replace(starts_row=number == 0) for number, button in enumerate(buttons)]


def page_button(place: Place, page: Page, label: str, *, leads: bool = False) -> Button:
    return Button(place.at(page).action("go"), label, leads)


def suit_row(place: Place) -> list[Button]:
    buttons = []
    for suit, (name, tile) in _SUITS.items():
        buttons.append(Button(place._replace(suit=suit).action("suit"), tr(name), suit == place.suit, tile))
    return row(*buttons)


def shape_buttons(place: Place, shapes: Sequence[Shape], room: int) -> list[Button]:
    names: dict[Shape, str] = {
        "run": trp("a set", "Run"),
        "triplet": trp("a set", "Triplet"),
        "kong": trp("a set", "Kong"),
        "pair": trp("a set", "Pair"),
        "tile": trp("a set", "Single"),
    }
    chosen = "triplet" if place.shape == "run" and place.suit == "z" else place.shape
    buttons = []
    for shape in shapes:
        impossible = tiles.SIZES[shape] > room or (shape == "run" and place.suit == "z")
        action = place._replace(shape=shape).action("shape")
        buttons.append(Button(action, names[shape], leads=shape == chosen, disabled=impossible))
    return buttons


def key_rows(screen: Screen, verb: str, shape: Shape, held: Notated) -> list[Button]:
    """A key for each run, triplet or tile of the suit. One that would be a fifth copy beside `held` is greyed."""
    place = screen.draft.place
    buttons = []
    for key in tiles.keys(place.suit, shape, red_fives=has_red_fives(screen)):
        name = tile_name(key[0])
        label = tiles_label(key) if place.suit == "z" or is_red(key[0]) else _ranks(key)
        buttons.append(Button(place.action(f"{verb} {name}"), label, tile=name, disabled=not tiles.are_left(key, held)))
    return row(*buttons)


def has_red_fives(screen: Screen) -> bool:
    return isinstance(screen.rules, riichi.Rules) and screen.rules.red_fives


def tiles_label(group: Sequence[Tile]) -> str:
    """For a button: `456p`, `Red 5s`, or an honour's name."""
    first = group[0]
    if first in HONOURS:
        return wind_name(SEATS[first - EAST]) if first in WINDS else tr(_DRAGONS[first])
    ranks = _ranks(group)
    label = {
        "m": trp("tiles on a button: characters", "{ranks}m", ranks=ranks),
        "p": trp("tiles on a button: dots", "{ranks}p", ranks=ranks),
        "s": trp("tiles on a button: bamboo", "{ranks}s", ranks=ranks),
    }[tiles.suit_of(first)]
    return tr("Red {five}", five=label) if len(group) == 1 and is_red(first) else label


def _ranks(group: Sequence[Tile]) -> str:
    return "".join(sorted(str(kind(tile) % 9 + 1) for tile in group))


def picture_of(request: FromTiles) -> Picture | None:
    if not request.hand:
        return None
    flowers = sorted(request.flowers or ()) if isinstance(request, HongKongTiles) else []
    return play_picture(request.hand, [tuple(Face(f"{number}f") for number in flowers)] if flowers else [])


def show_score(reply: Reply, screen: Screen) -> None:
    """What the draft scores so far, or why it cannot be scored."""
    game = screen.draft.request.GAME
    if isinstance(screen.score, ScoringError):
        with use_terms_of(game):
            reply.lead.insert(0, f"⚠️ {cause(screen.score, game)}")
    elif screen.score:
        reply.headline = capitalised(preview_of(WINS.command_of(screen.score.request), screen.score))


def outcome_of(screen: Screen) -> str:
    return screen.score.content.result.outcome if isinstance(screen.score, Answer) else ""


def score_button(screen: Screen) -> Button:
    place = screen.draft.place
    if place.send_to:
        return Button(place.send_to, tr("Enter it in the game"), leads=True, disabled=outcome_of(screen) != "win")
    return page_button(place, "score", tr("Score it"), leads=True)._replace(disabled=not outcome_of(screen))


def finishing_buttons(screen: Screen, request: FromTiles) -> list[Button]:
    """Those that apply to a hand of this size."""
    place, hand = screen.draft.place, request.hand or Notated()
    if isinstance(request, Can):
        return [page_button(place, "score", tr("Ask again"), leads=True)]
    if hand.size == tiles.FULL:
        if outcome_of(screen) == "incomplete" and not place.send_to:
            return [
                score_button(screen)._replace(leads=False),
                page_button(place, "waits", tr("What to discard"), leads=True),
            ]
        return [score_button(screen)]
    if hand.size == tiles.FULL - 1 and hand.winning is None and not place.send_to:
        return [page_button(place, "waits", tr("Waits"), leads=True)]
    return []
