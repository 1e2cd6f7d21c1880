"""The builder's reply: one of its pages, or in the end the answer that the draft was built for."""

from collections.abc import Callable
from typing import Any

from bot.core.command import Answer
from bot.core.reply import Reply
from bot.features.builder.answer import ANSWERING, Screen
from bot.features.builder.draft import FromNames, FromTiles, Page
from bot.features.builder.views import picks, tiles, win
from bot.features.builder.views.parts import picture_of
from bot.locales import current_language, use_terms_of
from bot.reading.language import with_language
from bot.wording.replies import reply_for

_TILE_PAGES: dict[Page, Callable[[Screen, FromTiles], Reply]] = {
    "add": tiles.add_page,
    "winning": tiles.winning_page,
    "fix": tiles.fix_page,
    "replace": tiles.replace_page,
    "review": win.review_page,
    "dora": win.indicator_page,
    "ura": win.indicator_page,
    "flowers": win.flowers_page,
    "more": win.more_page,
}


def reply(content: Screen | Answer[Any]) -> Reply:
    if isinstance(content, Screen):
        return page_reply(content)
    answered = reply_for(ANSWERING.command_of(content.request), content)
    answered.private = content.request.private
    answered.shared = answered.stands_apart = True
    return answered


def page_reply(screen: Screen) -> Reply:
    request, place = screen.draft
    with use_terms_of(request.GAME):
        if isinstance(request, FromNames):
            page = picks.fu_page(screen, request) if place.page == "fu" else picks.picks_page(screen, request)
        else:
            page = _TILE_PAGES[place.page](screen, request)
            page.picture = picture_of(request)
    page.footer = with_language(request.line(), current_language())
    page.tone = "reference"
    page.private = True
    return page
