"""/read: its request, the reading of its picture, and the taps on its reply."""

import asyncio
from collections.abc import Sequence
from dataclasses import field, replace
from typing import Annotated, NamedTuple, Self

from bot.core.command import Answer
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import FOOTER_LENGTH, Request
from bot.features.picture import actions
from bot.features.picture.actions import Action
from bot.features.picture.answer import ReadAnswer, answer_correction, answer_picture
from bot.features.picture.asking import question_in_words
from bot.features.picture.caption import Caption, read_caption
from bot.features.picture.causes import PictureCause
from bot.features.picture.corrections import corrected
from bot.features.picture.question import FOR_TILES, Question
from bot.features.picture.vision import MAX_BYTES, PictureError, Sighting, read_picture
from bot.features.picture.win_facts import WinFacts
from bot.locales import N_
from bot.reading.option import Option
from bot.reading.upload import Upload
from scoring.notation import parse_notation

# The actions of replies from earlier releases.
_OLDER_CORRECTIONS = {"riichi": "riichi on", "game": "game other"}

# A file that waited for the reader would only take up memory, so it is not fetched until its turn.
_one_file_at_a_time = asyncio.Lock()


class SituationOption(Option):
    def suggestions(self) -> Sequence[str]:
        return "riichi", "tsumo", "ron", "dealer", "ippatsu", "seat:west", "round:south", "hk", "self-draw"


class Tap(NamedTuple):
    """A tap on a reply, and the question as it stands after it."""

    action: Action
    question: Question


class Read(Request):
    NAME = "read"
    DESCRIPTION = N_("Read a hand from a screenshot or a photo, and score it or find its waits")
    EXAMPLES = {"picture:hand.png with:riichi tsumo": N_("attach a picture, and say what it cannot show")}

    # These four only give Discord its boxes. All that is typed in them is read as one caption.
    picture: Annotated[None, Upload(N_("A screenshot or a photo with the whole hand in it"))] = None
    with_: Annotated[
        None, SituationOption(N_("What a picture cannot show: riichi, tsumo, the winds, discards, hk"))
    ] = None
    rules: Annotated[None, Option(N_("A rule set, switches, or both"))] = None
    claim: Annotated[None, Option(N_("What someone says it is worth, to check it"))] = None

    caption: Caption = field(default_factory=Caption)
    #: Under a reply, the request at its foot. The picture is gone by then.
    shown: Request | None = None
    tap: Tap | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        caption = read_caption(text)
        return cls(caption=caption, private=caption.private, notes=caption.notes)

    @classmethod
    def under_reply(cls, line: str) -> Self:
        shown = FOR_TILES.parse(line, most=FOOTER_LENGTH)
        return cls(shown=shown, private=shown.private)

    @classmethod
    def safe_example(cls) -> str:
        return ""  # no line holds a picture


async def look(request: Read, house: House, context: Context) -> Answer[ReadAnswer | Tap]:
    if request.tap:
        return answer_tap(request, house)
    sighting = await _sighting(request, context)
    answer = await asyncio.to_thread(answer_picture, sighting, request.caption, house)
    return Answer(answer, request, repeatable=False)


def answer_tap(request: Read, house: House) -> Answer[ReadAnswer | Tap]:
    """A tap that opens a form is its own answer."""
    if request.tap is None:
        raise RefusalError(PictureCause.PICTURE_NEEDED)
    action, question = request.tap
    if action.name in (actions.TYPE, actions.FLOWERS):
        return Answer(request.tap, request, repeatable=False)
    answer = answer_correction(question, action.screen_points, house)
    return Answer(replace(answer, unchecked=action.unchecked, caption=request.caption), request, repeatable=False)


def press(request: Read, click: Click) -> Request:
    if request.shown is None:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    action, question = Action.from_written(click.action), Question.of(request.shown)
    if action.name == actions.MENU:
        action = action._replace(name=click.value)
    name = action.name
    if name == actions.TYPED:
        return _with_typed_correction(action, question, click)
    if name == actions.IGNORE_SCREEN:
        action = action._replace(screen_points=None)
    elif name == actions.FLOWERS_CHOSEN:
        chosen = click.fields.get("flowers", ())
        question = question.with_options(flowers=frozenset(int(number) for number in chosen if number.isdecimal()))
    elif name.startswith(actions.CORRECT):
        question = corrected(question, name.removeprefix(actions.CORRECT))
    elif name in _OLDER_CORRECTIONS:
        question = corrected(question, _OLDER_CORRECTIONS[name])
    elif name.startswith(actions.EXPLAIN):
        question = WinFacts.from_written(name.removeprefix(actions.EXPLAIN)).applied_to(question)
    elif name not in (actions.TYPE, actions.FLOWERS):  # it is one of the fitting command's own, such as Working
        pressed = FOR_TILES.command_of(request.shown).press(request.shown, click._replace(action=name))
        question = Question.of(pressed)
    return replace(request, tap=Tap(action, question))


def _with_typed_correction(action: Action, question: Question, click: Click) -> Read:
    tiles, words = ("".join(click.fields.get(name, ())) for name in ("hand", "with"))
    caption = read_caption(words)
    typed = question_in_words(caption.game or question.game, parse_notation(tiles), caption)
    typed = replace(typed, move=typed.move or question.move)
    tap = Tap(action._replace(unchecked=False), typed)
    return Read(caption=caption, tap=tap, private=caption.private, notes=caption.notes)


async def _sighting(request: Read, context: Context) -> Sighting:
    attachment, user = context.attachment, context.asker.user
    if attachment is None:
        raise RefusalError(PictureCause.PICTURE_NEEDED)
    try:
        if attachment.size > MAX_BYTES:
            raise PictureError("too_many_bytes")
        context.workers.check_room(user)
        await context.defer(request.private)
        async with context.workers.turn(user), _one_file_at_a_time:
            return await asyncio.to_thread(read_picture, await attachment.read())
    except PictureError as error:
        raise {
            "too_many_bytes": RefusalError(CommonCause.PICTURE_TOO_MANY_BYTES, most=MAX_BYTES >> 20),
            "too_large": RefusalError(PictureCause.PICTURE_TOO_LARGE),
            "unreadable": RefusalError(PictureCause.PICTURE_UNREADABLE),
            "no_hand": RefusalError(PictureCause.PICTURE_WITHOUT_A_HAND),
            "not_installed": RefusalError(PictureCause.PICTURES_NOT_INSTALLED),
        }[error.code] from None
