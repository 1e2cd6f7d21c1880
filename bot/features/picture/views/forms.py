"""The forms for correcting a picture's reading."""

from dataclasses import replace

from bot.core.reply import Field, Form, MenuItem
from bot.features.picture import actions
from bot.features.picture.question import Question, request_for
from bot.features.picture.read import Tap
from bot.features.score.hk_hand import HongKongHand
from bot.features.score.riichi_hand import RiichiHand
from bot.locales import tr

_SEAT_NUMBERS = range(1, 5)


def form_for(tap: Tap) -> Form:
    if tap.action.name == actions.FLOWERS:
        action = tap.action._replace(name=actions.FLOWERS_CHOSEN)
        return Form(action.written(), tr("Bonus tiles"), [_flowers_field(tap.question)])
    tiles_hint = tr("0p is a red five, (789s) a called set, [7777z] a concealed kong, +6p the winning tile")
    words_hint = tr("Such as riichi, tsumo, seat:west, round:south, discards:19m or hk")
    return Form(
        tap.action._replace(name=actions.TYPED).written(),
        tr("Fix the hand"),
        [
            Field("hand", tr("The tiles"), [str(tap.question.hand)], hint=tiles_hint),
            Field("with", tr("Anything else"), [_options_written(tap.question)], least=0, hint=words_hint),
        ],
    )


def _flowers_field(question: Question) -> Field:
    items = [MenuItem(str(number), tr("Flower {n}", n=number)) for number in _SEAT_NUMBERS]
    items += [MenuItem(str(number + 4), tr("Season {n}", n=number)) for number in _SEAT_NUMBERS]
    held = [str(number) for number in question.options.get("flowers", ())]
    return Field("flowers", tr("Bonus tiles"), held, items, least=0, most=len(items), control="checkboxes")


def _options_written(question: Question) -> str:
    """As the hand command's line has them, without its name and its tiles."""
    question = question.with_options(show=None)
    if question.game == "hk":
        line = replace(request_for(question, HongKongHand), hand=None).line()
    else:
        line = replace(request_for(question, RiichiHand), hand=None).line()
    return line.partition(" ")[2]
