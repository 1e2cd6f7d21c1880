"""Offers, each labelled with what sets it apart and what it pays, so that nobody has to compare command lines."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bot.core.reply import Offer, capitalised
from bot.core.request import Request
from bot.core.variants import GAME_NAMES, Game
from bot.locales import N_, series, tr
from bot.reading.amounts import write_claim
from bot.reading.grammar import grammar_of, option_name
from bot.reading.kinds import Names
from bot.reference.entry import entries_of
from bot.wording.winds import player_name, wind_name
from scoring.seats import Wind
from scoring.tiles import write_tiles

_LONGEST_LABEL = 80  # Discord's, for a button
#: What each flag says when it is true, and when it is false or unsaid.
_FLAGS = {
    "dealer": (N_("dealer"), N_("not the dealer")),
    "rival_dealer": (N_("the rival deals"), N_("the rival does not deal")),
    "tsumo": (N_("tsumo"), N_("ron")),
    "self_draw": (N_("self-draw"), N_("off a discard")),
    "open": (N_("open hand"), N_("concealed hand")),
}
_COUNTS = {
    "han": N_("{count} han"),
    "fu": N_("{count} fu"),
    "faan": N_("{count} faan"),
    "plus": N_("{count} faan added"),
    "honba": N_("{count} honba"),
    "gap": N_("{count} behind"),
    "ready": N_("{count} ready"),
}
_PLAYERS = {"seat": N_("{player} won"), "from_": N_("{player} dealt in"), "liable": N_("{player} is liable")}
_UNSAID = {
    "seat": N_("the winner's seat unsaid"),
    "from_": N_("the discarder unsaid"),
    "liable": N_("nobody liable"),
    "claim": N_("nothing claimed"),
}
_INDICATORS = {"dora": N_("dora indicator {tiles}"), "ura": N_("ura indicator {tiles}")}
#: A number is read as one of these or another, so naming one says enough.
_ONE_NUMBER = ("faan", "plus", "claim", "one_payer", "rules")


class Meant(NamedTuple):
    request: Request
    price: str  # its answer in a few words; empty where that is not known
    price_says_all: bool = False


class _Phrase(NamedTuple):
    field: str
    words: str


def labelled(offered: Sequence[Meant]) -> list[Offer]:
    if offered and offered[-1].request.NAME == "rule":
        return [*labelled(offered[:-1]), Offer(offered[-1].request.line(), tr("Look it up in the rules"))]
    said = [[] if meant.price_says_all else list(_phrases(meant.request)) for meant in offered]
    # Two readings that differ only in what goes without saying, such as `ron`, are one.
    kept = [index for index, own in enumerate(said) if offered[index].price_says_all or own not in said[:index]]
    offered, said = [offered[index] for index in kept], [said[index] for index in kept]
    if len({meant.request.GAME for meant in offered}) > 1:
        said = [[_Phrase("game", tr(GAME_NAMES[m.request.GAME])), *own] for m, own in zip(offered, said, strict=True)]
    labels = [_label(_what_differs(own, said), meant.price) for own, meant in zip(said, offered, strict=True)]
    if len(set(labels)) < len(labels) or not all(labels):  # then the lines speak for themselves
        return [Offer(meant.request.line()) for meant in offered]
    return [Offer(meant.request.line(), label) for meant, label in zip(offered, labels, strict=True)]


def _label(words: list[str], price: str) -> str:
    text = capitalised(series(words)) if words else ""
    room = _LONGEST_LABEL - len(price) - len(": ")
    if len(text) > room:
        text = text[: max(room - 1, 0)] + "…"
    return (tr("{reading}: {price}", reading=text, price=price) if text and price else text or price)[:_LONGEST_LABEL]


def _what_differs(own: list[_Phrase], all_said: list[list[_Phrase]]) -> list[str]:
    """What it has that the first has not, and the other way round. The first is set against the second."""
    if len(all_said) == 1:
        return [phrase.words for phrase in own if phrase.field not in ("hand", "scores")]  # too long for a button
    other = all_said[1] if own is all_said[0] else all_said[0]
    games = [phrase.words for phrase in own if phrase.field == "game"]
    added = [phrase for phrase in own if phrase not in other]
    lacking = [phrase for phrase in other if phrase not in own and all(phrase.field != new.field for new in added)]
    if added:  # that one player is named says enough of the others
        lacking = [phrase for phrase in lacking if phrase.field not in _UNSAID]
    if any(phrase.field in _ONE_NUMBER for phrase in added):
        lacking = [phrase for phrase in lacking if phrase.field not in _ONE_NUMBER]
    words = [phrase.words for phrase in added] + [_without(phrase) for phrase in lacking]
    return games if games and games[0] in words else words


def _without(phrase: _Phrase) -> str:
    if phrase.field in _FLAGS:
        yes, no = map(tr, _FLAGS[phrase.field])
        return no if phrase.words == yes else yes
    if phrase.field in _UNSAID:
        return tr(_UNSAID[phrase.field])
    return tr("without {thing}", thing=phrase.words)


def _phrases(request: Request) -> Iterator[_Phrase]:
    grammar = grammar_of(type(request))
    for field, option in grammar.options.items():
        value = getattr(request, field)
        is_usual = value == grammar.defaults[field] or (value is False and field != "open")
        if is_usual or field in ("private", "game", "show"):
            continue
        if isinstance(option, Names):
            yield from (_Phrase(item, _item(item, times, request.GAME)) for item, times in value)
        else:
            yield _Phrase(field, _in_words(field, value) or option.write(option_name(field), value))


def _item(item: str, times: int, game: Game) -> str:
    entry = entries_of(game, "items").get(item)
    name = entry.name if entry else item.replace("_", " ")
    return name if times == 1 else f"{name} {times}"


def _in_words(field: str, value: Any) -> str:
    if field in _FLAGS:
        return tr(_FLAGS[field][not value])
    if field in _COUNTS:
        return tr(_COUNTS[field], count=f"{value:,}")
    if field in _PLAYERS and isinstance(value, Wind):
        return tr(_PLAYERS[field], player=player_name(value))
    if field in _INDICATORS and isinstance(value, tuple):
        return tr(_INDICATORS[field], tiles=write_tiles(value))
    if field == "rules":
        return str(value)
    if field == "do":
        return str(value)
    if field == "claim":
        return tr("{claim} claimed", claim=write_claim(value, commas=True))
    if field == "round":
        return tr("{wind} round", wind=wind_name(value))
    return ""
