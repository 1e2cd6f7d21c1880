"""The pages for what the tiles do not show: how the hand was won, the winds, dora and flowers."""

from bot.core.command import Answer
from bot.core.markup import tiles_in_text
from bot.core.reply import Button, Field, Form, MenuItem, Reply
from bot.core.variants import SELF_DRAW_OPTIONS
from bot.features.builder import picks
from bot.features.builder.answer import Screen
from bot.features.builder.draft import FromTiles, HongKongTiles, Place, RiichiTiles
from bot.features.builder.views.parts import finishing_buttons, key_rows, page_button, row, show_score, suit_row
from bot.features.builder.win_taps import EVENTS, SELF_DRAWN, declared_riichi
from bot.locales import N_, series, tr, trp
from bot.reference.entry import item
from bot.wording.winds import wind_name
from scoring import hongkong
from scoring.notation import Notated
from scoring.riichi.situation import MOST_INDICATORS, MOST_KITA, Indicators
from scoring.seats import DEALER, SEATS

_FLOWERS = (N_("Plum"), N_("Orchid"), N_("Chrysanthemum"), N_("Bamboo flower"))
_SEASONS = (N_("Spring"), N_("Summer"), N_("Autumn"), N_("Winter"))
_USUAL_COUNTS = range(11)


def review_page(screen: Screen, request: FromTiles) -> Reply:
    """A kept game has already said who won and how, so there that is not asked."""
    place = screen.draft.place
    shown = _with_assumptions(request, screen)
    first_row = [] if place.send_to else _how_buttons(place, shown)
    if isinstance(request, RiichiTiles):
        first_row += _riichi_buttons(place, request)
    elif isinstance(screen.rules, hongkong.Rules) and screen.rules.flowers:
        first_row.append(page_button(place, "flowers", tr("Flowers…")))
    winds = [] if place.send_to else _wind_rows(place, shown)
    last_row = [
        page_button(place, "fix", tr("Fix")),
        page_button(place, "more", tr("More…")),
        *finishing_buttons(screen, request),
    ]
    reply = Reply(tr("How was it won?"), lead=_said_so_far(request), buttons=[*first_row, *winds, *row(*last_row)])
    show_score(reply, screen)
    return reply


def indicator_page(screen: Screen, request: FromTiles) -> Reply:
    place = screen.draft.place
    assert isinstance(request, RiichiTiles)
    shown = request.ura if place.page == "ura" else request.dora
    buttons = suit_row(place)
    if not isinstance(shown, tuple) or len(shown) < MOST_INDICATORS:
        buttons += key_rows(screen, "indicator", "tile", request.hand or Notated())
    buttons += row(
        page_button(place, "review", tr("Back")), Button(place.action("clear"), tr("Clear"), disabled=not shown)
    )
    return Reply(
        tr("Tap the ura dora indicator") if place.page == "ura" else tr("Tap the dora indicator"),
        lead=[tr("That is the tile turned up in the wall. The dora is the next tile after it.")],
        buttons=buttons,
    )


def flowers_page(screen: Screen, request: FromTiles) -> Reply:
    place = screen.draft.place
    assert isinstance(request, HongKongTiles)
    held = request.flowers or frozenset()
    buttons = []
    for number, name in enumerate((*_FLOWERS, *_SEASONS), start=1):
        label = f"{(number - 1) % 4 + 1} {tr(name)}"  # the seat's number, as on the tile
        buttons.append(Button(place.action(f"flower {number}"), label, number in held, f"{number}f"))
    done = Button(place.action("flowers"), tr("Done") if held else tr("No flowers"), leads=True)
    return Reply(tr("Tap the winner's flowers and seasons"), buttons=[*buttons[:4], *row(*buttons[4:]), *row(done)])


def more_page(screen: Screen, request: FromTiles) -> Reply:
    place, game = screen.draft.place, request.GAME
    named = [name for name, _ in request.with_]
    entries = [item(game, name) for name in EVENTS[game] if name in named or picks.is_played(name, screen.rules)]
    events = [MenuItem(entry.id, entry.name, " · ".join(entry.glosses)) for entry in entries]
    fields = [Field("events", tr("Did any of these happen?"), named, events, 0, len(events), control="checkboxes")]
    if isinstance(request, RiichiTiles):
        if not place.send_to:
            fields.append(_count_field("honba", tr("Honba"), request.honba, _USUAL_COUNTS))
            fields.append(_count_field("sticks", tr("Riichi sticks on the table"), request.sticks, _USUAL_COUNTS))
            fields.append(_count_field("players", tr("Players"), request.players, range(3, 5)))
        if not place.send_to or request.players == 3:
            label = tr("Norths set aside, with three players")
            fields.append(_count_field("kita", label, request.kita, range(MOST_KITA + 1)))
    return Reply("", form=Form(place.action("sent"), tr("How was it won?"), fields))


def _with_assumptions(request: FromTiles, screen: Screen) -> FromTiles:
    """The buttons that are lit show what the score rests on, whether or not it was tapped."""
    if not isinstance(screen.score, Answer):
        return request
    win = screen.score.content.result.case.situation
    how = SELF_DRAW_OPTIONS[request.GAME]
    return request.with_values({"seat": win.seat_wind, "round": win.round, how: getattr(win, how)})


def _count_field(name: str, label: str, now: int, usual: range) -> Field:
    items = [MenuItem(str(count), str(count)) for count in sorted({*usual, now})]
    return Field(name, label, [str(now)], items)


def _how_buttons(place: Place, request: FromTiles) -> list[Button]:
    self_drawn = getattr(request, SELF_DRAW_OPTIONS[request.GAME])
    is_hk = request.GAME == "hk"
    return [
        Button(
            place.action("how discard"),
            trp("how a hand is won", "Discard") if is_hk else tr("Ron"),
            leads=self_drawn is False,
        ),
        Button(place.action(f"how {SELF_DRAWN}"), tr("Self-draw") if is_hk else tr("Tsumo"), leads=self_drawn is True),
    ]


def _riichi_buttons(place: Place, request: RiichiTiles) -> list[Button]:
    in_riichi = declared_riichi(request)
    is_open = request.hand is not None and request.hand.is_open
    buttons = []
    if not place.send_to and (in_riichi or not is_open):
        buttons.append(Button(place.action("riichi"), item("riichi", "riichi").name, leads=in_riichi))
    buttons.append(page_button(place, "dora", tr("Dora…")))
    if in_riichi or request.ura:
        buttons.append(page_button(place, "ura", tr("Ura…")))
    return buttons


def _wind_rows(place: Place, request: FromTiles) -> list[Button]:
    seat = request.seat or (DEALER if request.dealer else None)
    seats, rounds = [], []
    for wind in SEATS:
        name = wind_name(wind)
        seats.append(Button(place.action(f"seat {wind}"), tr("{wind} seat", wind=name), leads=wind is seat))
        rounds.append(Button(place.action(f"round {wind}"), tr("{wind} round", wind=name), leads=wind is request.round))
    return [*row(*seats), *row(*rounds)]


def _said_so_far(request: FromTiles) -> list[str]:
    """What no button on the page shows."""
    said = [item(request.GAME, name).name for name, _ in request.with_]
    if not isinstance(request, RiichiTiles):
        return [series(said)] if said else []
    if request.honba:
        said.append(tr("{n} honba", n=request.honba))
    lines = [series(said)] if said else []
    lines.append(tr("Dora: {shown}", shown=_indicators(request.dora)))
    if declared_riichi(request):
        lines.append(tr("Ura dora: {shown}", shown=_indicators(request.ura)))
    return lines


def _indicators(shown: Indicators) -> str:
    if isinstance(shown, int):
        return str(shown)
    return tr("indicated by {tiles}", tiles=tiles_in_text(shown)) if shown else tr("none given")
