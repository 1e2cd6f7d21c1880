"""What any scored win can have around its working: assumptions, a ruling on a claim, and a comparison of rules."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.core.reply import Reply, Section
from bot.core.variants import WELL_KNOWN_TABLES, Game
from bot.features.score.answer import WinAnswer
from bot.features.score.options import Extra
from bot.features.score.views.claims import ruling_detail, ruling_headline, ruling_result, ruling_sections
from bot.features.score.views.controls import add_controls
from bot.features.score.views.results import count_and_price, price_of, trial_lines
from bot.locales import all_of, in_a_row, series, tr, trn
from bot.wording.rules import set_name, switch_in_words
from bot.wording.tiles import tile_in_text
from bot.wording.winds import wind_name
from scoring.analysis import Agreement, Assumption
from scoring.rulebook import Ruleset

_MOST_RESCUES = 5


def complete_reply(reply: Reply, answer: WinAnswer, extras: Sequence[Extra] = ()) -> Reply:
    """For a reply that has its title, headline and working. `extras` are what else it could show."""
    game, result, ruling = answer.game, answer.result, answer.ruling
    if ruling:
        reply.headline = ruling_headline(ruling, result, game)
        reply.lead.insert(0, ruling_detail(ruling, result, game))
        reply.sections[:0] = ruling_sections(ruling, result, game, in_full=answer.show == "working")
        reply.result["claim"] = ruling_result(ruling)
        reply.tone = "answer" if ruling.matched else "no_win"
        reply.stands_apart = True
        if ruling.because and "working" not in extras:
            extras = ["working", *extras]
    reply.headline = _with_assumptions(reply.headline, answer)
    reply.lead += [assumption_note(assumption, game) for assumption in answer.assumptions]
    if answer.show == "compare":
        reply.sections.insert(0, _comparison(answer.comparison, game))
    add_controls(reply, answer, [*extras, "compare"])
    return reply


def preview(answer: WinAnswer) -> str:
    score = count_and_price(answer.result)
    if answer.ruling:
        score = tr("{score} ({ruling})", score=score, ruling=ruling_headline(answer.ruling, answer.result, answer.game))
    return _with_assumptions(score, answer).replace("`", "")


def rescue_sections(answer: WinAnswer) -> list[Section]:
    lines = [f"• {line}" for line in trial_lines(answer.rescues, answer.game)]
    return [Section(tr("What would have won"), lines[:_MOST_RESCUES])] if lines else []


def add_readings(reply: Reply, answer: WinAnswer, count: int, lines: Iterable[str]) -> list[Extra]:
    """`lines` has one for each reading, and is used only if they are shown. Returns what else the reply could show."""
    if answer.show == "readings":
        reply.sections.insert(0, Section(tr("Every reading, best first"), list(lines)))
    if count == 1:
        return []
    if answer.show:
        reply.lead.append(
            trn(
                "The tiles can be read in {n} way.",
                "The tiles can be read in {n} ways, and the best one counts.",
                count,
            )
        )
    return ["readings"]


def _with_assumptions(verdict: str, answer: WinAnswer) -> str:
    """The headline, with whatever it rests on."""
    if answer.ruling and not answer.ruling.matched:  # every unsaid fact was tried for it already
        return verdict
    deciding = [assumed_words(assumption) for assumption in answer.assumptions if assumption.decides]
    return tr("{verdict}, if {conditions}", verdict=verdict, conditions=all_of(deciding)) if deciding else verdict


def assumption_note(assumption: Assumption, game: Game) -> str:
    others = in_a_row(trial_lines(assumption.others, game))
    return tr("Assumed: {assumption}. {others}", assumption=assumed_words(assumption), others=others)


def assumed_words(assumption: Assumption) -> str:
    if assumption.name == "hand":
        return tr("{tile} came last", tile=tile_in_text(assumption.value))
    if assumption.name == "seat":
        return tr("the winner sits {seat}", seat=wind_name(assumption.value))
    return tr("it is the {round} round", round=wind_name(assumption.value))


def _comparison(groups: Sequence[Agreement], game: Game) -> Section:
    lines = []
    for group in groups:
        names = [_rules_name(ruleset, game) for ruleset in group.rules]
        if group is groups[0]:
            names.insert(0, tr("These rules"))
        price = price_of(group.result) if group.result else tr("Not possible")
        line = f"**{price}** · {series(names)}"
        in_their_names = {setting for ruleset in group.rules for setting in ruleset.changes}
        for change in group.because:
            if (change.name, change.value) not in in_their_names:
                line += f"\n↳ {switch_in_words(game, change.name, change.value)}"
        lines.append(line)
    if len(groups) == 1:
        lines.append(tr("They all agree on this win."))
    return Section(tr("Under each rule set"), lines)


def _rules_name(ruleset: Ruleset[Any], game: Game) -> str:
    return tr(WELL_KNOWN_TABLES[game][ruleset.layer]) if ruleset.changes else set_name(game, ruleset.name)
