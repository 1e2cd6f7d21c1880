"""Seeded, varied things to ask the bot, each of which has an answer."""

import random
from collections import Counter
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.drawing.face import Face
from bot.drawing.tiles import draw_tiles

_SEATS = ("east", "south", "west", "north")


class Ask(NamedTuple):
    command: str
    box: str
    text: str


def number(rng: random.Random) -> Ask:
    seat, other = rng.sample(_SEATS, 2)
    how = rng.choice(["", "tsumo", f"seat:{seat} tsumo", f"seat:{seat} from:{other}"])
    if rng.random() < 0.3:
        rules = rng.choice(["", "", "rules:cap=13", "rules:payout=spicy", "rules:discard=half"])
        return Ask("hk", "faan", f"{rng.randint(3, 13)} {how.replace('tsumo', 'self-draw')} {rules}".strip())
    han, fu = rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 11, 13]), rng.choice([30, 30, 40, 40, 50, 60, 70, 80, 90, 100])
    table = f"honba:{rng.randint(0, 5)} sticks:{rng.randint(0, 3)}"
    rules = rng.choice(["", "", "", "rules:wrc", "rules:tenhou", "rules:kiriage=on"])
    return Ask("riichi", "han", f"{han} {fu} {how} {table} {rules}".strip())


def hand(rng: random.Random) -> Ask:
    """A winning hand: riichi is declared or a dragon is called, and a Hong Kong hand is a flush."""
    winds = f"seat:{rng.choice(_SEATS)} round:{rng.choice(_SEATS[:2])}"
    if rng.random() < 0.4:
        tiles = _tiles(rng, rng.choice("mps") * 3 + "z", called=rng.randint(0, 3))
        return Ask("hk-hand", "hand", f"{tiles} {winds} flowers:{rng.randint(1, 4)}f {rng.choice(['', 'self-draw'])}")
    called = rng.choice([0, 0, 0, 1, 2])
    tiles = _tiles(rng, "mmppssz", called=called, dragon=bool(called))
    words = f"{'' if called else 'riichi'} {rng.choice(['', 'tsumo'])} dora:{rng.randint(0, 3)}"
    return Ask("riichi-hand", "hand", f"{tiles} {winds} {words}")


def any_lookup(rng: random.Random) -> Ask:
    """Mostly numbers and hands, and some of everything else that is worked out afresh."""
    kind = rng.choices(["number", "hand", "claim", "waits", "need", "table"], weights=[50, 25, 10, 10, 4, 1])[0]
    match kind:
        case "hand":
            return hand(rng)
        case "claim":
            ask = rng.choice([number, hand])(rng)
            return ask._replace(text=f"{ask.text} claim:{100 * rng.randint(10, 200)}")
        case "waits":
            return Ask("waits", "hand", _tiles(rng, "mmppssz", called=rng.randint(0, 2)).rpartition(" +")[0])
        case "need":
            return Ask("need", "gap", str(100 * rng.randint(1, 400)))
        case "table":
            return Ask("table", "game", rng.choice(["riichi", "riichi dealer rules:wrc", "hk"]))
    return number(rng)


def keystroke(rng: random.Random) -> Ask:
    """A lookup or a hand, as far as it has been typed. One in three is whole, and so is scored."""
    ask = rng.choice([number, hand])(rng)
    return ask if rng.random() < 1 / 3 else ask._replace(text=ask.text[: rng.randint(1, len(ask.text))])


def huge_amount(rng: random.Random) -> str:
    return f"999999{rng.randrange(10):03}"


def drawn_table(rng: random.Random) -> str:
    return f"/table riichi {rng.choice(['dealer', 'non-dealer'])} rules:{rng.choice(['wrc', 'tenhou', 'ema'])}"


def photo() -> bytes:
    """A hand in our own tiles, as large as a phone's camera makes it."""
    hand = [
        tuple(Face(f"{rank}{suit}") for rank in ranks)
        for ranks, suit in (("234567", "m"), ("45699", "p"), ("789", "s"))
    ]
    tiles = Image.open(BytesIO(draw_tiles([hand]))).convert("RGB")
    jpeg = BytesIO()
    ImageOps.pad(tiles, (8000, 6000)).save(jpeg, "JPEG")
    return jpeg.getvalue()


def _tiles(rng: random.Random, suits: str, *, called: int, dragon: bool = False) -> str:
    for _ in range(1000):
        groups = [_group(rng, rng.choice(suits), size) for size in (3, 3, 3, 3, 2)]
        if dragon:
            groups[0] = (rng.choice("567") * 3, "z")
        if max(Counter((rank, suit) for ranks, suit in groups for rank in ranks).values()) <= 4:
            break
    melds, concealed = groups[:called], groups[called:]
    ranks, suit = concealed.pop(rng.randrange(len(concealed)))
    winning = rng.choice(ranks)
    held = [ranks + suit for ranks, suit in [*concealed, (ranks.replace(winning, "", 1), suit)]]
    return " ".join([*held, *(f"({ranks}{suit})" for ranks, suit in melds), f"+{winning}{suit}"])


def _group(rng: random.Random, suit: str, size: int) -> tuple[str, str]:
    if size == 3 and suit != "z" and rng.random() < 0.75:
        low = rng.randint(1, 7)
        return f"{low}{low + 1}{low + 2}", suit
    return str(rng.randint(1, 7 if suit == "z" else 9)) * size, suit
