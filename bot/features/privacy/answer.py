"""/privacy: what is stored, what of it is about the asker, and being forgotten."""

import re
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from bot.core.command import Answer
from bot.core.context import Click, Context
from bot.core.house import TERMINAL, House
from bot.core.names_request import NamesRequest
from bot.core.refusal import CommonCause, RefusalError
from bot.core.request import Request
from bot.features.club.access import with_database
from bot.features.privacy.causes import PrivacyCause
from bot.locales import N_
from bot.reading.as_typed.kinds import Box
from scoring.spelling import plain_text

if TYPE_CHECKING:
    from bot.features.privacy.user_store import Held

Stage = Literal["told", "asked", "forgotten"]

FORGET, CONFIRM = "forget", "forget confirm"
_USER = re.compile(r"(?:<@!?)?\b([1-9][0-9]{0,18})\b>?")
_STAGES: dict[str, Stage] = {"": "told", "show": "told", FORGET: "asked", "delete": "asked", CONFIRM: "forgotten"}


class Privacy(NamesRequest):
    NAME = "privacy"
    DESCRIPTION = N_("What is stored about you, and being forgotten")
    EXAMPLES = {"": N_("what is stored, and what of it is about you"), FORGET: N_("asks once more, then forgets you")}
    NEEDS_TEXT = False

    do: Annotated[str, Box(N_("Leave it empty to see what is stored, or: forget"), ("show", FORGET))] = ""


class PrivacyAnswer(NamedTuple):
    stage: Stage
    held: "Held | None"  # None at the terminal, unless a user is named
    policy: str


async def run(request: Privacy, house: House, context: Context) -> Answer[PrivacyAnswer]:
    text = plain_text(request.do).lower()
    stage, user = _stage_in(text), _user_in(text, context.asker.user)
    if user == TERMINAL:
        return Answer(PrivacyAnswer("told", None, context.privacy_url), Privacy())
    held = await with_database(_carry_out(stage, user, context), context, private=True)
    return Answer(PrivacyAnswer(stage, held, context.privacy_url), Privacy())


def _stage_in(text: str) -> Stage:
    words = " ".join(word for word in _USER.sub(" ", text).split() if word != "me")
    if words not in _STAGES:
        raise RefusalError(PrivacyCause.PRIVACY_TAKES)
    return _STAGES[words]


def _user_in(text: str, asker: int) -> int:
    """The host, at the terminal, may name a user who has written to them."""
    named = [int(user) for user in _USER.findall(text) if int(user) < 2**63]
    if len(named) > 1:
        raise RefusalError(PrivacyCause.PRIVACY_TAKES)
    user = named[0] if named else asker
    if asker not in (user, TERMINAL):
        raise RefusalError(PrivacyCause.ONLY_YOURSELF)
    return user


async def _carry_out(stage: Stage, user: int, context: Context) -> "Held":
    from bot.features.privacy import user_store  # with SQLAlchemy, which listing the commands does not need

    held = await user_store.held_about(context.database, user)
    if stage == "forgotten":
        for server in await user_store.forget(context.database, user):
            context.house_rules.drop(server)
    return held


def press(request: Request, click: Click) -> Request:
    if click.action not in _STAGES:
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    return Privacy(do=click.action)
