"""Part of revision 0003. Format 0002 stored each winner's hand as a command line, and 0003 stores its facts.

The bot wrote those lines itself, always in one way, so this needs nothing of the reader that players' lines go through.
"""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

_TILES = re.compile(r"[(\[+]?[0-9]+[mpsz][0-9mpsz]*[)\]]?")
_NUMBERS = ("han", "fu", "kita", "faan", "plus")
_WORDS: dict[str, dict[str, Any]] = {
    "tsumo": {"self_drawn": True},
    "self-draw": {"self_drawn": True},
    "ron": {"self_drawn": False},
    "discard": {"self_drawn": False},
    "limit": {"at_limit": True},
    **{limit: {"limit": limit} for limit in ("mangan", "haneman", "baiman", "sanbaiman")},
    **{shown: {} for shown in ("working", "why-not", "readings", "compare")},  # these only added to the reply
}
_RIICHI_WORDS = _WORDS | {"open": {"open": True}, "concealed": {"open": False}}  # in Hong Kong it is a pattern


def store_hands_as_facts() -> None:
    entries = sa.table(
        "entries",
        sa.column("game_id", sa.BigInteger),
        sa.column("number", sa.Integer),
        sa.column("kind", sa.String),
        sa.column("counts", sa.JSON),
    )
    connection = op.get_bind()
    changed = []
    for win in connection.execute(sa.select(entries).where(entries.c.kind == "win")).all():
        for count in win.counts:
            count["hand"] = facts_in(count.pop("line"))
        changed.append({"game": win.game_id, "entry": win.number, "counts": win.counts})
    if changed:
        this_entry = (entries.c.game_id == sa.bindparam("game"), entries.c.number == sa.bindparam("entry"))
        connection.execute(entries.update().where(*this_entry), changed)


def facts_in(line: str) -> dict[str, Any]:
    """From a line such as `/riichi-hand 123m 46p 234789s 99m +5p dora:2 riichi, ippatsu, tsumo`."""
    command, *words = line.replace(",", " ").replace(" yakuman", "-yakuman").split()
    known_words = _RIICHI_WORDS if command == "/riichi" else _WORDS
    facts: dict[str, Any] = {}
    tiles: list[str] = []
    names: list[list[Any]] = []
    for word in words:
        label, is_labelled, value = word.partition(":")
        if is_labelled:
            facts |= _labelled(label, value)
        elif word in known_words:
            facts |= known_words[word]
        elif word == "counted-yakuman":
            facts["limit"] = "yakuman"
        elif word.endswith("-yakuman"):
            facts["yakuman"] = int(word.removesuffix("-yakuman"))
        elif _TILES.fullmatch(word):
            tiles.append(word)
        elif re.fullmatch("x[0-9]+", word):
            names[-1][1] = int(word[1:])
        else:
            names.append([word, 1])
    if command.endswith("-hand"):
        facts["tiles"] = " ".join(tiles)
    return facts | {"names": names}


def _labelled(label: str, value: str) -> dict[str, Any]:
    if label in _NUMBERS or (label in ("dora", "ura") and value.isdecimal()):
        return {label: int(value)}
    if label in ("dora", "ura", "discards"):
        return {label: value}
    if label == "flowers":
        return {label: [int(digit) for digit in value if digit.isdecimal()]}
    return {}  # the game supplies the rest, such as `players:3`
