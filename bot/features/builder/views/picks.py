"""The pages on which yaku or patterns are picked by name."""

from bot.core.command import Answer
from bot.core.reply import Button, Menu, MenuItem, Reply
from bot.core.variants import Game
from bot.features.builder import picks
from bot.features.builder.answer import Screen
from bot.features.builder.draft import FromNames, Place
from bot.features.builder.views.parts import outcome_of, page_button, row, score_button, show_score
from bot.features.score.riichi import Riichi
from bot.locales import series, tr
from bot.reference.entry import item
from scoring.riichi.names import least_fu
from scoring.riichi.table import FU_ROWS

_MOST_ITEMS = 25


def picks_page(screen: Screen, request: FromNames) -> Reply:
    place, game = screen.draft.place, request.GAME
    chosen = dict(picks.picked(request))
    buttons = []
    for name in picks.COMMON[game]:
        is_the_games_word = name == "riichi" and bool(place.send_to)
        if picks.is_played(name, screen.rules):
            label = _with_times(game, name, chosen.get(name, 0))
            buttons.append(Button(place.action(f"pick {name}"), label, name in chosen, disabled=is_the_games_word))
    if isinstance(request, Riichi):
        title = tr("Tap the hand's yaku")
        hint = tr("Tap Yakuhai once for each han that it earns. Count ura dora and red fives as dora.")
        prompts = (tr("Other yaku…"), tr("Yakuman…"))
        buttons.append(Button(place.action("dora -1"), tr("− dora"), disabled="dora" not in chosen))
        buttons.append(Button(place.action("dora 1"), tr("+ dora")))
        last_row = _riichi_switches(place, request)
    else:
        title = tr("Tap the hand's patterns")
        hint = tr("Tap again for a second dragon pong or seat flower.")
        prompts = (tr("Other patterns…"), tr("Limit hands…"))
        last_row = [] if place.send_to else [Button(place.action("how"), tr("Self-draw"), bool(request.self_draw))]
    needs_fu = outcome_of(screen) == "fu_needed"
    last_row.append(page_button(place, "fu", tr("Next: fu"), leads=True) if needs_fu else score_button(screen))
    ordinary, limits = picks.items_without_a_button(game, screen.rules)
    menus = [
        Menu(place.action("rare"), prompts[0], _menu_items(game, ordinary, chosen)),
        Menu(place.action("limit"), prompts[1], _menu_items(game, limits + ordinary[_MOST_ITEMS:], chosen)),
    ]
    lead = [f"**{series(_with_times(game, name, times) for name, times in chosen.items())}**"] if chosen else []
    reply = Reply(title, lead=[*lead, hint], buttons=[*buttons, *row(*last_row)], menus=menus)
    show_score(reply, screen)
    return reply


def fu_page(screen: Screen, request: FromNames) -> Reply:
    if outcome_of(screen) != "fu_needed":
        return picks_page(screen, request)
    assert isinstance(screen.score, Answer)
    place, result = screen.draft.place, screen.score.content.result
    least = least_fu(result.working.named, result.case.situation)
    choices = [Button(place.action(f"fu {fu}"), tr("{n} fu", n=fu)) for fu in FU_ROWS if fu >= least]
    last_row = row(
        page_button(place, "picks", tr("Back")), Button(place.action("tiles"), tr("Count them from the tiles"))
    )
    lead = tr("A hand with these yaku has at least {fu} fu.", fu=least)
    return Reply(tr("How many fu?"), lead=[lead], buttons=[*choices, *last_row])


def _riichi_switches(place: Place, request: Riichi) -> list[Button]:
    """A kept game has already said who won and how."""
    how = [
        Button(place.action("how"), tr("Tsumo"), leads=bool(request.tsumo)),
        Button(place.action("dealer"), tr("Dealer"), leads=bool(request.dealer)),
    ]
    calls = [
        Button(place.action("open"), tr("Open hand"), leads=request.open is True),
        Button(place.action("concealed"), tr("No calls"), leads=request.open is False),
    ]
    return calls if place.send_to else how + calls


def _menu_items(game: Game, names: list[str], chosen: dict[str, int]) -> list[MenuItem]:
    items = []
    for name in names[:_MOST_ITEMS]:
        label = f"✓ {_with_times(game, name, chosen[name])}" if name in chosen else item(game, name).name
        items.append(MenuItem(name, label, " · ".join(item(game, name).glosses)))
    return items


def _with_times(game: Game, name: str, times: int) -> str:
    label = item(game, name).name
    return f"{label} ×{times}" if times > 1 else label
