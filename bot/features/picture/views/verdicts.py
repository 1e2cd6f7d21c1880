"""The question that a picture of a game poses: can this hand win, and if not, why not."""

from collections.abc import Sequence

from bot.core.command import Answer
from bot.core.markup import tiles_in_text
from bot.core.reply import Reply
from bot.features.picture.answer import ReadAnswer
from bot.features.picture.question import Outcome, win_in
from bot.features.play.can import WINS
from bot.features.play.position import Prospect, Wait
from bot.features.play.waits import DiscardsAnswer, WaitsAnswer
from bot.locales import all_of, either, tr
from bot.wording.tiles import each_in_headline, tile_names
from bot.wording.winds import wind_name
from scoring import Wind
from scoring.analysis import Result
from scoring.seats import WIND_TILES
from scoring.tiles import DRAGONS, Tile


def add_verdict(reply: Reply, answer: ReadAnswer) -> None:
    question, outcome = answer.question, answer.outcome
    if "claim" not in question.options or not win_in(outcome):  # a ruling on a claim has its own conditions
        reply.headline = _with_conditions(_headline(answer) or reply.headline, answer)
    if question.game == "riichi":
        if furiten := furiten_tiles(outcome):
            reply.tone = "no_win"
            reply.result["furiten"] = tile_names(furiten)
        if any(result.outcome == "no_yaku" for result in _results(outcome)):
            reply.lead.append(_ways_to_a_yaku(answer))
        if _wins_by_ron(outcome):
            reply.lead += _about_furiten(answer)
    # In a game, fourteen tiles are usually a turn to discard. Laid out for a photo, they are meant to be a win.
    is_laid_out = answer.sighting and not answer.sighting.table
    if is_laid_out and isinstance(outcome, Answer) and isinstance(outcome.content, DiscardsAnswer):
        reply.lead.append(tr("As I read them, these fourteen tiles are not a complete hand."))


def _headline(answer: ReadAnswer) -> str | None:
    if furiten := furiten_tiles(answer.outcome):
        return tr("Furiten: you discarded {tiles}", tiles=_listed(furiten))
    ready = _ready_hand(answer.outcome)
    if ready and answer.question.game == "riichi":
        return _waits_headline(ready, asks_to_win=answer.question.move in WINS)
    return None


def _results(outcome: Outcome) -> list[Result]:
    if win := win_in(outcome):
        return [win.result]
    return [result for wait in _priced(_ready_hand(outcome)) for result in wait.results.values()]


def _wins_by_ron(outcome: Outcome) -> bool:
    return any(result.settlement and not result.case.situation.tsumo for result in _results(outcome))


def furiten_tiles(outcome: Outcome) -> Sequence[Tile]:
    """The waits that are among the player's discards."""
    if ready := _ready_hand(outcome):
        return ready.furiten
    win = win_in(outcome)
    return win.result.working.furiten if win and win.result.outcome == "furiten" else ()


def _ready_hand(outcome: Outcome) -> Prospect | None:
    if isinstance(outcome, Answer) and isinstance(outcome.content, WaitsAnswer) and outcome.content.prospect.waits:
        return outcome.content.prospect
    return None


def _priced(ready: Prospect | None) -> list[Wait]:
    return [wait for wait in ready.waits if wait.results] if ready else []


def _waits_headline(ready: Prospect, *, asks_to_win: bool) -> str | None:
    """None where the waits themselves are the answer."""

    def winning(*, drawn: bool) -> list[Tile]:
        return [wait.tile for wait in waits if drawn in wait.results and wait.results[drawn].settlement]

    waits = _priced(ready)
    by_ron, by_tsumo = winning(drawn=False), winning(drawn=True)
    no_yaku = [wait.tile for wait in waits if False in wait.results and wait.tile not in by_ron]
    if no_yaku and by_ron:
        return tr("Ron on {tiles}, but no yaku on {others}", tiles=_listed(by_ron), others=_listed(no_yaku))
    if no_yaku and by_tsumo:
        return tr("No yaku for ron: only tsumo wins")
    if no_yaku:
        return tr("No yaku: this hand cannot win on {tiles}", tiles=either(each_in_headline(no_yaku)))
    return tr("You can ron on {tiles}", tiles=either(each_in_headline(by_ron))) if by_ron and asks_to_win else None


def _listed(tiles: Sequence[Tile]) -> str:
    return all_of(each_in_headline(tiles))


def _with_conditions(verdict: str, answer: ReadAnswer) -> str:
    deciding = answer.deciding
    winds = []
    if "seat" in deciding:
        winds.append(tr("you sit {seat}", seat=wind_name(Wind.SOUTH)))
    if "round" in deciding:
        winds.append(tr("it is the {round} round", round=wind_name(Wind.EAST)))
    if winds:
        verdict = tr("{verdict}, if {conditions}", verdict=verdict, conditions=all_of(winds))
    exceptions = []
    if "riichi" in deciding:
        exceptions.append(tr("riichi was declared"))
    if "drawn" in deciding:
        exceptions.append(tr("the last tile was self-drawn"))
    if answer.question.game == "riichi" and answer.question.move in WINS and _wins_by_ron(answer.outcome):
        exceptions.append(tr("you are furiten"))
    if exceptions:
        verdict = tr("{verdict}, unless {exceptions}", verdict=verdict, exceptions=either(exceptions))
    return verdict


def _ways_to_a_yaku(answer: ReadAnswer) -> str:
    question = answer.question
    seat, round_ = question.seat, question.options.get("round")
    triplets = [tr("a dragon ({tiles})", tiles=tiles_in_text(sorted(DRAGONS)))]
    if seat:
        triplets.append(tr("your seat wind ({tile})", tile=tiles_in_text([WIND_TILES[seat]])))
    else:
        triplets.append(tr("your seat wind"))
    if round_:
        triplets.append(tr("the round wind ({tile})", tile=tiles_in_text([WIND_TILES[round_]])))
    else:
        triplets.append(tr("the round wind"))
    if question.hand.is_open:
        return tr(
            "An open hand cannot riichi. The simplest yaku are a hand with only 2s to 8s, or a triplet of {tiles}.",
            tiles=either(triplets),
        )
    return tr("Besides riichi and tsumo, a triplet of {tiles} would be a yaku.", tiles=either(triplets))


def _about_furiten(answer: ReadAnswer) -> list[str]:
    """A picture can prove furiten, but never its absence."""
    table = answer.sighting.table if answer.sighting else None
    if "discards" in answer.question.options or (table and table.discards is not None):
        return [
            tr(
                "None of the waits is among the discards in sight. You are still furiten if you discarded one and "
                "another player called it, or if you let a winning tile pass since your last turn or since riichi."
            )
        ]
    if table or answer.question.move in WINS:
        return [
            tr(
                "I could not read your discards. You are furiten if you have discarded any of the waits, or if you "
                "let a winning tile pass since your last turn or since riichi."
            )
        ]
    return []
