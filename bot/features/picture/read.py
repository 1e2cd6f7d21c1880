"""/read: the hand in a picture, and the answer that fits it."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple, Self

from bot.core.command import Answer
from bot.core.context import Click, Context
from bot.core.house import House
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import FOOTER_LENGTH, Request
from bot.core.variants import Game
from bot.features.picture.causes import PictureCause
from bot.features.picture.fitting import FOR_TILES, GAME_NAMED, HAND_COMMANDS, Unanswered, fitting
from bot.features.picture.vision import MAX_BYTES, PictureError, Sighting, read_picture
from bot.locales import N_
from bot.reading.option import Option
from bot.reading.text import normalise
from bot.reading.upload import Upload

FIX, FIXED, ADD_RIICHI, OTHER_GAME = "fix", "fixed", "riichi", "game"
#: One begins each action on a reply, so that a click keeps Fix, and the warning on tiles that nobody has checked.
CHECKED, UNCHECKED = READ_PREFIXES = ("read:", "unchecked:")

_PRIVATE = re.compile(r"\bprivate\b(?! ?: ?(?:false|no|off|public))")
_LABELS = re.compile(r"(?<!\S)(?:with|picture):")
_TILES_THEN_WORDS = re.compile(
    r"/(\S+) (?:(?<=/can )(\w+) )?(?:hand:)?((?:[(\[+]?[0-9]+[mpsz][)\]]?(?: |$))*)(.*)", re.DOTALL
)


class SituationOption(Option):
    def suggestions(self) -> Sequence[str]:
        return "riichi", "tsumo", "ron", "dealer", "ippatsu", "seat:west", "round:south", "hk", "self-draw"


class Read(Request):
    NAME = "read"
    DESCRIPTION = N_("Read a hand from a screenshot or a photo, and score it or find its waits")
    EXAMPLES = {"picture:hand.png with:riichi tsumo": N_("attach a picture, and say what it cannot show")}

    picture: Annotated[None, Upload(N_("A screenshot or a photo with the whole hand in it"))] = None
    #: All that was typed. It is read along with the tiles, by the command that fits them.
    with_: Annotated[str, SituationOption(N_("What a picture cannot show: riichi, tsumo, the winds, discards, hk"))] = (
        ""
    )
    rules: Annotated[None, Option(N_("A rule set, switches, or both"))] = None
    claim: Annotated[None, Option(N_("What someone says it is worth, to check it"))] = None
    # The rest come from a reply's buttons, which have no picture.
    tiles: Annotated[str | None, Option()] = None
    game: Annotated[Game | None, Option()] = None
    editing: Annotated[bool, Option()] = False
    unchecked: Annotated[bool, Option()] = False
    settled: Annotated[Request | None, Option()] = None  # the command that fits, where a click cannot change which

    @classmethod
    def read(cls, text: str) -> Self:
        words = _LABELS.sub("", normalise(text, FOOTER_LENGTH)).strip()
        return cls(with_=words, private=bool(_PRIVATE.search(words)))

    @classmethod
    def under_reply(cls, line: str) -> Self:
        """From the line at the foot of a reply, which is a hand command's, `/waits` or `/can`, and may not read."""
        if not (parts := _TILES_THEN_WORDS.fullmatch(line.strip())):
            raise RefusalError(CommonCause.UNKNOWN_BUTTON)
        name, move, tiles, words = parts.groups()
        words = f"can i {move}? {words}" if move else words
        hong_kong = name == HAND_COMMANDS["hk"] or "hk" in words.replace(":", " ").split()
        return replace(cls.read(words), tiles=tiles.strip(), game="hk" if hong_kong else "riichi")

    @classmethod
    def safe_example(cls) -> str:
        return ""  # no line holds a picture


class ReadAnswer(NamedTuple):
    sighting: Sighting | None  # None once a player has typed the tiles
    outcome: Answer[object] | Unanswered
    unchecked: bool
    other_game: Game | None  # if nothing seen or said rules it out
    tiles_at_fault: bool = False  # they would be refused whatever was said with them


async def look(request: Read, house: House, context: Context) -> Answer[ReadAnswer | Read]:
    if request.tiles is not None:
        return answer_typed(request, house)
    sighting = await _sighting(request, context)
    tiles = str(sighting.notated)
    outcome = fitting(tiles, request.with_, house, sighting)
    at_fault = isinstance(outcome, Unanswered) and isinstance(fitting(tiles, "", house, sighting), Unanswered)
    content = ReadAnswer(sighting, outcome, not sighting.sure, _other_game(outcome, house), at_fault)
    return Answer(content, request, repeatable=False)


def answer_typed(request: Read, house: House) -> Answer[ReadAnswer | Read]:
    if request.tiles is None:
        raise RefusalError(PictureCause.PICTURE_NEEDED)
    if request.editing:
        return Answer(request, request, repeatable=False)
    outcome = (
        FOR_TILES.answer(request.settled, house)
        if request.settled
        else fitting(request.tiles, request.with_, house, game=request.game)
    )
    return Answer(ReadAnswer(None, outcome, request.unchecked, _other_game(outcome, house)), request, repeatable=False)


def press(request: Read, click: Click) -> Request:
    action, request = click.action.partition(":")[2], replace(request, unchecked=click.action.startswith(UNCHECKED))
    if action == FIX:
        return replace(request, editing=True)
    if action == FIXED:
        tiles, words = ("".join(click.fields.get(name, ())) for name in ("hand", "with"))
        return replace(Read.read(words), tiles=normalise(tiles), game=request.game)
    if action == ADD_RIICHI:
        return replace(request, with_=f"riichi, {request.with_}")
    if action == OTHER_GAME:
        return _in_other_game(request)
    shown = FOR_TILES.parse(click.line, most=FOOTER_LENGTH)
    return replace(request, settled=FOR_TILES.command_of(shown).press(shown, click._replace(action=action)))


def _in_other_game(request: Read) -> Read:
    """The rules, which end the line, are this game's."""
    words = GAME_NAMED.sub("", request.with_.partition("rules:")[0])
    return replace(request, with_=words, game="hk" if request.game == "riichi" else "riichi")


def _other_game(outcome: Answer[object] | Unanswered, house: House) -> Game | None:
    if isinstance(outcome, Unanswered):
        return None
    other = _in_other_game(Read.under_reply(outcome.request.line()))
    if "0" in (other.tiles or ""):  # a red five
        return None
    there = fitting(other.tiles or "", other.with_, house, game=other.game)
    return other.game if isinstance(there, Answer) and other.game == there.request.GAME else None


async def _sighting(request: Read, context: Context) -> Sighting:
    attachment, user = context.attachment, context.asker.user
    if attachment is None:
        raise RefusalError(PictureCause.PICTURE_NEEDED)
    try:
        if attachment.size > MAX_BYTES:
            raise PictureError("too_many_bytes")
        context.workers.check_room(user)
        await context.defer(request.private)
        async with context.workers.turn(user):
            return await asyncio.to_thread(read_picture, await attachment.read())
    except PictureError as error:
        raise {
            "too_many_bytes": RefusalError(CommonCause.PICTURE_TOO_MANY_BYTES, most=MAX_BYTES >> 20),
            "too_large": RefusalError(PictureCause.PICTURE_TOO_LARGE),
            "unreadable": RefusalError(PictureCause.PICTURE_UNREADABLE),
            "no_hand": RefusalError(PictureCause.PICTURE_WITHOUT_A_HAND),
        }[error.code] from None
