"""A result screen, explained. Nothing here may say that the screen is wrong."""

from collections.abc import Sequence

from bot.core.reply import Reply, capitalised
from bot.features.picture.answer import ReadAnswer
from bot.features.picture.explaining import Explanation, gives
from bot.features.picture.question import win_in
from bot.features.picture.views.facts import seen_facts
from bot.features.picture.vision import ResultScreen
from bot.features.score.views.results import price_of
from bot.locales import all_of, series, tr
from bot.wording.items import item_name, item_names
from bot.wording.riichi_table import han_and_fu
from bot.wording.winds import wind_name
from scoring import tile_name
from scoring.analysis import Result
from scoring.claims import PointsClaim
from scoring.seats import DEALER


def explain(reply: Reply, answer: ReadAnswer) -> None:
    """The lead is written afresh: the usual one tells what else the hand might be worth, which the screen settles."""
    win, points = win_in(answer.outcome), answer.screen_points
    reply.lead = []
    if win and points and gives(win.result, points):
        _explained(reply, answer, points)
    else:
        _unexplained(reply, win.result if win else None, points)
    if answer.sighting and (screen := answer.sighting.result_screen):
        seen = [*_printed(screen), *seen_facts(answer, answer.sighting)]
        if seen:
            reply.lead.append(tr("In the picture: {facts}.", facts=series(seen)))


def _explained(reply: Reply, answer: ReadAnswer, points: PointsClaim) -> None:
    found, options = answer.explanations, answer.question.options
    if options.get("claim", points) != points:
        reply.lead.append(f"**{reply.headline}**")  # the ruling on it
    if answer.unexplained_payment:
        reply.lead.append(
            tr(
                "**I could not get a payment of {points} from this win.** A riichi stick, a second winner or a liable "
                "player would change what one player loses.",
                points=_points_words(answer.unexplained_payment),
            )
        )
    conditions = _conditions(found[0], found) if found else []
    if conditions:
        reply.headline = tr("{points}, supposing {facts}", points=_points_words(points), facts=all_of(conditions))
    else:
        reply.headline = tr("{points}, as the screen says", points=_points_words(points))
    if len(found) > 1:
        reply.lead.append(tr("More than one win gives these points. If it was another, choose it below."))
    if found and (seat := found[0].facts.seat) and seat is not DEALER and "seat_wind" not in reply.result["items"]:
        reply.lead.append(tr("Assumed: the winner sits {seat}.", seat=wind_name(seat)))


def _unexplained(reply: Reply, result: Result | None, points: PointsClaim | None) -> None:
    reply.title, reply.tone = tr("Result screen"), "no_win"
    if points:
        reply.headline = tr("The screen shows {points}, which I could not explain", points=_points_words(points))
        reply.lead.append(tr("The game is right. I have misread or missed something, or it plays other rules."))
    else:
        reply.headline = tr("I could not read the points on this screen")
    if result and result.settlement:
        reply.lead.append(tr("What I know of the hand comes to {price}, as below.", price=price_of(result)))
    else:
        reply.sections = []  # they would tell why a hand that has won cannot win


def label_of(explanation: Explanation, among: Sequence[Explanation]) -> str:
    return capitalised(series(_conditions(explanation, among)))


def _conditions(explanation: Explanation, among: Sequence[Explanation]) -> list[str]:
    """What sets it apart from the other explanations, and whatever in it is a guess."""
    apart = [words for words in _open_facts(explanation) if not all(words in _open_facts(other) for other in among)]
    facts, guessed = explanation.facts, explanation.guessed
    guesses = item_names("riichi", sorted(guessed & facts.events, reverse=True))
    if "dora" in guessed:
        guesses.append(tr("{n} dora", n=facts.dora))
    if "ura" in guessed:
        guesses.append(tr("{n} ura dora", n=facts.ura))
    if "honba" in guessed:
        guesses.append(tr("{n} honba", n=facts.honba))
    return [*apart, *guesses]


def _open_facts(explanation: Explanation) -> list[str]:
    facts, result = explanation.facts, explanation.result
    situation, items = result.case.situation, result.working.best.items
    words = [tr("tsumo") if facts.tsumo else tr("ron"), tr("dealer") if facts.seat is DEALER else tr("non-dealer")]
    if "seat_wind" in items and facts.seat is not DEALER:
        words.append(tr("{wind} seat", wind=wind_name(situation.seat_wind)))
    if "round_wind" in items:
        words.append(tr("{wind} round", wind=wind_name(situation.round)))
    if facts.kita:
        words.append(f"{item_name('riichi', 'kita')} × {facts.kita}")
    if facts.players == 3:
        words.append(tr("{n} players", n=3))
    if facts.winning is not None:
        words.append(tr("won on {tile}", tile=tile_name(facts.winning)))
    return words


def _printed(screen: ResultScreen) -> list[str]:
    printed = [_points_words(screen.points)] if screen.points else []
    if screen.han:
        printed.append(han_and_fu(screen.han, screen.fu))
    elif screen.fu:
        printed.append(tr("{n} fu", n=screen.fu))
    if screen.tsumo is not None:
        printed.append(tr("tsumo") if screen.tsumo else tr("ron"))
    printed += item_names("riichi", sorted(screen.yaku))
    if screen.dora:
        printed.append(tr("{n} dora", n=screen.dora))
    if screen.ura:
        printed.append(tr("{n} ura dora", n=screen.ura))
    return printed


def _points_words(points: PointsClaim) -> str:
    amounts = "/".join(f"{amount:,}" for amount in points.amounts)
    return tr("{points} all", points=amounts) if points.each else amounts
