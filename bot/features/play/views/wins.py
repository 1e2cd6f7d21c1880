"""A ruling on a win."""

from typing import Any

from bot.core.reply import Section
from bot.features.play.can import CanAnswer
from bot.features.play.views.ruling import Worded
from bot.features.score.views.hk_win import no_flowers_note
from bot.features.score.views.near_misses import incomplete_lines
from bot.features.score.views.results import count_of, price_of, trial_lines
from bot.features.score.views.riichi_win import switched_off_notes
from bot.features.score.views.win import assumed_words, assumption_note
from bot.locales import all_of, either, in_a_row, series, tr
from bot.wording.hand_picture import highlighted
from bot.wording.items import item_names
from bot.wording.tiles import each_in_text, tile_names
from scoring import tile_name
from scoring.analysis import Trials, assumptions, rescues
from scoring.hongkong.stacking import toward_minimum
from scoring.moves import WinRuling
from scoring.tiles import kind

_MOST_RESCUES = 4


def win(answer: CanAnswer) -> Worded:
    ruling: WinRuling[Any] = answer.ruling
    trials, game = answer.trials, answer.position.game
    assert trials
    hand, situation = trials.case.hand, trials.case.situation
    drawn = situation.tsumo if game == "riichi" else situation.self_draw
    waits = [] if ruling.before.shanten else list(ruling.before.useful)
    worded = Worded(_title(answer, tile_name(hand.winning), drawn=drawn), _price(trials))
    worded.result = {"waits": tile_names(waits), "win": answer.ruling.allowed}
    worded.rows = [[highlighted(waits)]]
    if "incomplete" in ruling.reasons:
        lines = incomplete_lines(hand, seven_pairs=answer.position.shapes.seven_pairs)
        worded.because["incomplete"] = in_a_row(lines)
    elif game == "riichi":
        _add_riichi(worded, answer, waits, drawn=drawn)
    else:
        _add_hong_kong(worded, answer, waits, drawn=drawn)
    _add_assumptions(worded, answer, trials)
    if answer.move == "win" and answer.drawn is None and not drawn and "incomplete" not in ruling.reasons:
        (worded.assumed if ruling.allowed else worded.conditions).append(tr("it is another player's discard"))
    would_win = rescues(trials)
    if not drawn and (answer.turn.furiten or answer.turn.passed) and game == "riichi":
        # The scorer knows only of furiten by the hand's own discards.
        would_win = [trial for trial in would_win if trial.result.case.situation.tsumo]
    if lines := trial_lines(would_win, game)[:_MOST_RESCUES]:
        worded.sections.append(Section(tr("What would have won"), [f"• {line}" for line in lines]))
    return worded


def _price(trials: Trials) -> str:
    return tr("{price} ({count})", price=price_of(trials.result), count=count_of(trials.result))


def _title(answer: CanAnswer, tile: str, *, drawn: bool) -> str:
    if answer.position.game == "riichi":
        return tr("Tsumo on {tile}", tile=tile) if drawn else tr("Ron on {tile}", tile=tile)
    return tr("Self-draw on {tile}", tile=tile) if drawn else tr("Win on a discarded {tile}", tile=tile)


def _add_riichi(worded: Worded, answer: CanAnswer, waits: list[int], *, drawn: bool) -> None:
    ruling: WinRuling[Any] = answer.ruling
    furiten = [tr("The hand waits on {tiles}.", tiles=all_of(each_in_text(waits)))]
    if ruling.discarded:
        tiles = all_of(each_in_text(ruling.discarded))
        furiten.append(tr("You have discarded {tiles}, which forbids ron on every one of its waits.", tiles=tiles))
    if ruling.passed:
        tiles = all_of(each_in_text(ruling.passed))
        furiten.append(
            tr(
                "You let {tiles} go by, which forbids ron until your next turn, or in riichi for the whole hand.",
                tiles=tiles,
            )
        )
    if answer.turn.furiten and not (ruling.discarded or ruling.passed):
        furiten = [tr("A player in furiten can win only by tsumo.")]
    worded.because = {
        "concealed_kan": _not_robbed(answer.position.ruleset.rules.rob_concealed_kan),
        "no_yaku": tr("The hand is complete, but a win needs a yaku, and dora are not one."),
        "furiten": in_a_row(furiten),
    }
    if ruling.allowed:
        worded.notes.append(tr("It scores {items}.", items=series(item_names("riichi", ruling.verdict.best.items))))
    if "no_yaku" in ruling.reasons and answer.trials:
        case = answer.trials.case
        worded.notes += switched_off_notes(case.hand, case.situation, case.ruleset.rules, None)
    if ruling.passed and not ruling.discarded:
        worded.notes.append(tr("Furiten never forbids a tsumo."))
    if not drawn and not answer.position.options.discards:
        worded.assumed.append(tr("you have not discarded {tiles}", tiles=either(each_in_text(waits))))
    if not drawn and not answer.turn.passed:
        worded.assumed.append(tr("you have not let a winning tile go by since your last turn, or since riichi"))


def _not_robbed(orphans_may: bool) -> str:
    if orphans_may:
        return tr("Only thirteen orphans may rob a concealed kong.")
    return tr("Under these rules no hand may rob a concealed kong, not even thirteen orphans.")


def _add_hong_kong(worded: Worded, answer: CanAnswer, waits: list[int], *, drawn: bool) -> None:
    position, count = answer.position, answer.ruling.verdict.best.tally
    rules = position.ruleset.rules
    worded.because["too_few_faan"] = tr(
        "The hand is complete, but it has {n} faan toward the {minimum} that a win needs.",
        n=toward_minimum(count, rules),
        minimum=rules.min,
    )
    worded.because["concealed_kan"] = _not_robbed(rules.rob_concealed_kong)
    worded.because["passed_tile"] = tr(
        "By table custom (過水), a tile that you let pass cannot be won on until you have had a turn."
    )
    if not drawn and not set(waits).isdisjoint(map(kind, position.options.discards)):
        worded.notes.append(tr("Hong Kong mahjong has no furiten, so your earlier discards do not matter."))
    if not drawn and not answer.turn.passed:
        worded.assumed.append(tr("you have not let this tile pass since your last turn"))
    worded.notes.append(tr("It scores {items}.", items=series(item_names("hk", count.items))))
    if "no_bonus" in count.items and position.assumes_no_bonus:
        worded.notes.append(no_flowers_note())


def _add_assumptions(worded: Worded, answer: CanAnswer, trials: Trials) -> None:
    for assumption in assumptions(trials):
        if assumption.decides:
            worded.conditions.append(assumed_words(assumption))
        worded.notes.append(assumption_note(assumption, answer.position.game))
