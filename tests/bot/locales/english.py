"""Finds English that is left in a translated reply."""

import re

_AS_TYPED = re.compile(r"`[^`]*`|<[#@]\d+>|https?://\S+|/[a-z-]+|[a-z_]+=\w+")
_WORD = re.compile(r"(?<![0-9A-Za-z])[A-Za-z]{3,}")
_NAMES = "Mahjong Referee House Discord WRC EMA HKMA M-League UTC CSV UTF PNG JPEG WebP GIF AVIF HEIC MiB English"
_PLAYERS = "Ann Annie Diana Eve"
_VALUES_TO_TYPE = "riichi shift_jis big5 gbk dmy mdy"


def shown(reply):
    """Every text that the reader sees, less the line that reproduces the reply."""
    yield from (line for line in reply.text().splitlines() if not line.startswith("/"))
    yield from (button.label for button in reply.buttons)
    yield from (offer.label for offer in reply.offers)
    for menu in reply.menus:
        yield menu.prompt
        yield from (text for item in menu.items for text in (item.label, item.detail))
    if reply.chart:
        yield reply.chart.words


def english_in(reply, typed=""):
    """The texts with an English word in them, other than one that the asker typed."""
    kept = {word.lower() for word in _WORD.findall(f"{_NAMES} {_PLAYERS} {_VALUES_TO_TYPE} {typed}")}
    return [text for text in shown(reply) if {w.lower() for w in _WORD.findall(_AS_TYPED.sub(" ", text))} - kept]
