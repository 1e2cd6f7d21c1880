"""The pages on which tiles are added, and corrected."""

from bot.core.markup import tiles_in_text
from bot.core.reply import Button, Menu, MenuItem, Reply
from bot.features.builder import tiles
from bot.features.builder.answer import Screen
from bot.features.builder.draft import FromTiles, Place
from bot.features.builder.views.parts import (
    finishing_buttons,
    has_red_fives,
    key_rows,
    page_button,
    row,
    shape_buttons,
    show_score,
    suit_row,
    tiles_label,
)
from bot.locales import tr
from scoring.notation import Notated
from scoring.tiles import Tile, is_red, kind, tile_name, write_tiles

_MOST_TILE_BUTTONS = 20  # four rows
_MOST_BESIDE_A_MENU = 15


def add_page(screen: Screen, request: FromTiles) -> Reply:
    place, hand = screen.draft.place, request.hand or Notated()
    if hand.size:
        lead = [tr("{counted} of {size} tiles", counted=hand.size, size=tiles.FULL), *_last_step_line(place, hand)]
        last_row = [*_last_step_buttons(screen, hand), *finishing_buttons(screen, request)]
    else:
        lead = [tr("Choose a suit and a kind of set, then tap its tiles. Include the winning tile.")]
        last_row = [] if place.send_to else _other_ways_in(place, request)
    shapes = shape_buttons(place, ("run", "triplet", "kong", "pair", "tile"), tiles.FULL - hand.size)
    buttons = [*suit_row(place), *row(*shapes), *key_rows(screen, "add", place.shape, hand), *row(*last_row)]
    title = tr("Build a Hong Kong hand") if request.GAME == "hk" else tr("Build a riichi hand")
    return Reply(title, lead=lead, buttons=buttons)


def winning_page(screen: Screen, request: FromTiles) -> Reply:
    place, hand = screen.draft.place, request.hand or Notated()
    choices = [_tile_button(place, "won", tile) for tile in _different(hand.concealed)[:_MOST_TILE_BUTTONS]]
    buttons = [*choices, *row(*_last_step_buttons(screen, hand))]
    return Reply(tr("Which is the winning tile?"), lead=_last_step_line(place, hand), buttons=buttons)


def fix_page(screen: Screen, request: FromTiles) -> Reply:
    place, hand = screen.draft.place, request.hand or Notated()
    choices = [_tile_button(place, "choose", tile) for tile in _different(hand.concealed)]
    for number, declared in enumerate(hand.declared):
        label = ("({})" if declared.called else "[{}]").format(tiles_label(declared.tiles))
        choices.append(Button(place.action(f"choose {number}"), label, tile=tile_name(min(declared.tiles, key=kind))))
    if hand.winning is not None:
        label = f"+{tiles_label([hand.winning])}"
        choices.append(Button(place.action(f"choose {tiles.WINNING}"), label, tile=tile_name(hand.winning)))
    last_row = [page_button(place, "review", tr("How it was won…")), *finishing_buttons(screen, request)]
    if hand.size < tiles.FULL:
        last_row.insert(0, page_button(place._replace(shape="tile"), "add", tr("Add tiles")))
    reply = Reply(tr("Tap any tile that is wrong"), buttons=[*choices[:_MOST_TILE_BUTTONS], *row(*last_row)])
    if hand.size != tiles.FULL:
        reply.lead.append(tr("{counted} of {size} tiles", counted=hand.size, size=tiles.FULL))
    if len(choices) <= _MOST_BESIDE_A_MENU:
        reply.menus.append(_call_menu(place, hand))
    show_score(reply, screen)
    return reply


def replace_page(screen: Screen, request: FromTiles) -> Reply:
    place, hand = screen.draft.place, request.hand or Notated()
    wrong = tiles.tiles_at(hand, place.target)
    buttons = suit_row(place)
    last_row = [page_button(place, "fix", tr("Back")), Button(place.action("remove"), tr("Take it out"))]
    if place.target.isdecimal():
        buttons += row(*shape_buttons(place, ("run", "triplet", "kong"), tiles.FULL))
        called = hand.declared[int(place.target)].called
        last_row.append(Button(place.action("uncall"), tr("It was not called") if called else tr("It was called")))
        last_row += _red_five_button(screen, wrong)
    elif place.target != tiles.WINNING:
        last_row.append(Button(place.action("winning"), tr("It is the winning tile")))
    buttons += [*key_rows(screen, "put", place.shape, tiles.put(hand, place.target, ())), *row(*last_row)]
    lead = tr("Tap what should be in place of {tiles}.", tiles=tiles_in_text(wrong))
    return Reply(tr("Fix the hand"), lead=[lead], buttons=buttons)


def _other_ways_in(place: Place, request: FromTiles) -> list[Button]:
    if request.GAME == "hk":
        other_game, names = Button(place.action("game riichi"), tr("As riichi")), tr("Pick patterns instead")
    else:
        other_game, names = Button(place.action("game hk"), tr("As Hong Kong")), tr("Pick yaku instead")
    return [Button(place.action("names"), names), other_game]


def _last_step_line(place: Place, hand: Notated) -> list[str]:
    if not place.steps:
        return []
    return [tr("Just added: {tiles}", tiles=tiles_in_text(tiles.last_added(hand, place.steps[-1])))]


def _last_step_buttons(screen: Screen, hand: Notated) -> list[Button]:
    """Back, and what may still be said of the tiles that were added last."""
    place = screen.draft.place
    buttons = []
    if place.steps:
        step = place.steps[-1]
        added = tiles.last_added(hand, step)
        buttons.append(Button(place.action("back"), tr("Back")))
        if len(added) >= 3:
            called = step == tiles.DECLARED_STEP and hand.declared[-1].called
            buttons.append(Button(place.action("called"), tr("Called"), leads=called, tile=tile_name(added[0])))
        buttons += _red_five_button(screen, added)
    return [*buttons, page_button(place, "fix", tr("Fix"))]


def _red_five_button(screen: Screen, group: tuple[Tile, ...]) -> list[Button]:
    if not has_red_fives(screen) or not tiles.has_a_five(group):
        return []
    action, red_five = screen.draft.place.action("red"), f"0{tiles.suit_of(group[0])}"
    return [Button(action, tr("Red five"), leads=any(map(is_red, group)), tile=red_five)]


def _call_menu(place: Place, hand: Notated) -> Menu:
    items = []
    for group in tiles.callable_sets(hand):
        label = tiles_label(group)
        if tiles.suit_of(group[0]) == "z":
            label += f" ×{len(group)}"
        items.append(MenuItem(write_tiles(group), label, tile=tile_name(group[0])))
    return Menu(place.action("call"), tr("Mark a set as called…"), items)


def _tile_button(place: Place, verb: str, tile: Tile) -> Button:
    return Button(place.action(f"{verb} {tile_name(tile)}"), tiles_label([tile]), tile=tile_name(tile))


def _different(held: tuple[Tile, ...]) -> list[Tile]:
    return sorted(set(held), key=lambda tile: (kind(tile), is_red(tile)))
