"""What any scored win can have around its working: assumptions, a ruling, a comparison, buttons and menus."""

from collections.abc import Sequence
from typing import Any

from bot.core.reply import OPEN_ENTRY, Button, Menu, MenuItem, Reply, Section
from bot.core.variants import WELL_KNOWN_TABLES, Game
from bot.features.score.answer import WinAnswer
from bot.features.score.options import Extra
from bot.features.score.views.claims import ruling_detail, ruling_headline, ruling_result, ruling_section
from bot.features.score.views.results import count_and_price, price_of, trial_lines
from bot.locales import N_, all_of, in_a_row, series, tr, trn, trp
from bot.reference.entry import item
from bot.wording.rules import set_name
from bot.wording.winds import wind_name
from scoring import tile_name
from scoring.analysis import Agreement, Assumption, Change
from scoring.rulebook import Ruleset
from scoring.seats import SEATS

#: Each with its label before and after it is pressed.
_EXTRAS: dict[Extra, tuple[str, str]] = {
    "working": (N_("Working"), N_("Hide working")),
    "why-not": (N_("Why not?"), N_("Hide why not")),
    "readings": (N_("Other readings"), N_("Hide readings")),
    "compare": (N_("Compare"), N_("Hide comparison")),
}
_MOST_RESCUES = 8


def framed(reply: Reply, answer: WinAnswer) -> Reply:
    """Completes a reply that has its title, headline and working."""
    game, result, ruling = answer.game, answer.result, answer.ruling
    reply.headline = _on_condition(ruling_headline(ruling, result, game) if ruling else reply.headline, answer)
    reply.lead += [assumption_note(assumption, game) for assumption in answer.assumptions]
    if ruling:
        reply.lead.insert(0, ruling_detail(ruling, result))
        if not ruling.matched:
            reply.sections.insert(0, ruling_section(ruling, result, game))
        reply.result["claim"] = ruling_result(ruling)
        reply.tone, reply.stands_apart = "answer" if ruling.matched else "no_win", True
    if answer.show == "compare":
        reply.sections.insert(0, _comparison(answer.comparison, game))
    flips = [Button(action, _flip_label(action, change)) for action, change in answer.flips.items()]
    reply.buttons = [*flips, *reply.buttons, extra_button(answer, "compare")]
    if result.case.has_tiles:
        reply.menus.append(_wind_menu(answer))
    if items := [item(game, id_) for id_ in reply.result.get("items", ())]:
        reply.menus.append(Menu(OPEN_ENTRY, tr("Explain…"), [MenuItem(e.id, e.name, e.native) for e in items]))
    return reply


def preview(answer: WinAnswer) -> str:
    score = count_and_price(answer.result)
    if answer.ruling:
        score = tr("{score} ({ruling})", score=score, ruling=ruling_headline(answer.ruling, answer.result, answer.game))
    return _on_condition(score, answer).replace("`", "")


def extra_button(answer: WinAnswer, extra: Extra) -> Button:
    return Button(extra, tr(_EXTRAS[extra][answer.show == extra]))


def rescue_sections(answer: WinAnswer) -> list[Section]:
    lines = [f"• {line}" for line in trial_lines(answer.rescues, answer.game)]
    return [Section(tr("What would have won"), lines[:_MOST_RESCUES])] if lines else []


def readings_note(readings: int) -> str:
    return trn(
        "The tiles can be read in {n} way.", "The tiles can be read in {n} ways, and the best one counts.", readings
    )


def _on_condition(verdict: str, answer: WinAnswer) -> str:
    deciding = [assumed_words(assumption) for assumption in answer.assumptions if assumption.decides]
    return tr("{verdict}, if {conditions}", verdict=verdict, conditions=all_of(deciding)) if deciding else verdict


def assumption_note(assumption: Assumption, game: Game) -> str:
    others = in_a_row(trial_lines(assumption.others, game))
    return tr("Assumed: {assumption}. {others}", assumption=assumed_words(assumption), others=others)


def assumed_words(assumption: Assumption) -> str:
    if assumption.name == "hand":
        return tr("`{tile}` came last", tile=tile_name(assumption.value))
    if assumption.name == "seat":
        return tr("the winner sits {seat}", seat=wind_name(assumption.value))
    return tr("it is the {round} round", round=wind_name(assumption.value))


def _flip_label(action: str, change: Change) -> str:
    match action:
        case "tsumo":
            return tr("Tsumo") if change.value else tr("Ron")
        case "self_draw":
            return tr("Self-draw") if change.value else trp("how a hand is won", "Discard")
        case "dealer":
            return tr("Dealer") if change.value else tr("Non-dealer")
    return tr("+ honba") if action == "honba+" else tr("− honba")


def _wind_menu(answer: WinAnswer) -> Menu:
    situation = answer.result.case.situation
    seats = [MenuItem(f"seat {wind}", tr("{wind} seat", wind=wind_name(wind))) for wind in answer.possible_seats]
    rounds = [MenuItem(f"round {w}", tr("{wind} round", wind=wind_name(w))) for w in SEATS if w is not situation.round]
    prompt = tr("{seat} seat, {round} round", seat=wind_name(situation.seat_wind), round=wind_name(situation.round))
    return Menu("wind", prompt, seats + rounds)


def _comparison(groups: Sequence[Agreement], game: Game) -> Section:
    lines = []
    for group in groups:
        names = [_rules_name(ruleset, game) for ruleset in group.rules]
        price = price_of(group.result) if group.result else tr("Not possible")
        lines.append(f"**{price}** · {series([tr('These rules'), *names] if group is groups[0] else names)}")
        shown = {setting for ruleset in group.rules for setting in ruleset.changes}
        if because := [f"`{name}={value}`" for name, value, _ in group.because if (name, value) not in shown]:
            lines[-1] += "\n↳ " + tr("because of {switches}", switches=series(because))
    if len(groups) == 1:
        lines.append(tr("They all agree on this win."))
    return Section(tr("Under each rule set"), lines)


def _rules_name(ruleset: Ruleset[Any], game: Game) -> str:
    if not ruleset.changes:
        return set_name(game, ruleset.name)
    switches = (f"`{switch}={value}`" for switch, value in ruleset.changes)
    return " ".join([tr(WELL_KNOWN_TABLES[game][ruleset.layer]), *switches])
