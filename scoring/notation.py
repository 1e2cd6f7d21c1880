"""`234m 40p 11z (789s) [7777z] +6p`, read and written. Every character is accounted for."""

import re
from dataclasses import dataclass

from scoring.errors import AmbiguousError, InvalidError
from scoring.hand import Declared, Hand, Waiting, any_called
from scoring.spelling import Speller, plain_text
from scoring.tiles import Tile, kind, write_tiles

MAX_LENGTH = 300

_CONCEALED_KONG = r"ankan|(?:concealed|closed)[ _-]?(?:kong|kan)|暗[槓杠]|暗カン"
_CALLED_KONG = r"(?:(?:open|exposed|melded)[ _-]?)?(?:kong|kan)|(?:dai|shou)?minkan|[明加]?[槓杠]|カン"
_CALLED_TRIPLET = r"pong|pung|pon|碰|ポン"
_CALLED_RUN = r"chow|chii|chi|吃|上|チー"
_SET_WORD = rf"(?:{_CONCEALED_KONG}|{_CALLED_KONG}|{_CALLED_TRIPLET}|{_CALLED_RUN})(?![a-z])"

_PART = re.compile(
    r"\((?P<round>[^()\[\]+]*)\)|\[(?P<square>[^()\[\]+]*)\]"
    rf"|(?<![a-z])(?P<word>{_SET_WORD})\s*(?P<named>[(\[][^()\[\]+]*[)\]]|[^\s,、()\[\]+]*)"
    r"|\+\s*(?P<winning>[0-9]\s[mpsz](?![a-z0-9])|[^\s,、()\[\]+]*)"
)
_WORD_SHAPES = {_CONCEALED_KONG: "kong", _CALLED_KONG: "kong", _CALLED_TRIPLET: "triplet", _CALLED_RUN: "run"}


@dataclass(frozen=True, slots=True)
class Notated:
    """Tiles as they were written, however many."""

    concealed: tuple[Tile, ...] = ()
    declared: tuple[Declared, ...] = ()
    winning: Tile | None = None  # only where it was marked with +

    @property
    def size(self) -> int:
        """How many of a hand's fourteen these are: a kong counts three."""
        return len(self.concealed) + 3 * len(self.declared) + (0 if self.winning is None else 1)

    @property
    def is_open(self) -> bool:
        return any_called(self.declared)

    def hand(self) -> Hand:
        """Without a marked winning tile, it is the last concealed one written."""
        if self.winning is not None:
            return Hand(self.concealed, self.declared, self.winning)
        if not self.concealed:
            raise InvalidError("no_concealed_tiles")
        return Hand(self.concealed[:-1], self.declared, self.concealed[-1])

    def waiting(self) -> Waiting:
        if self.winning is not None:
            raise InvalidError("winning_tile_given")
        return Waiting(self.concealed, self.declared)

    def __str__(self) -> str:
        parts = [write_tiles(run) for run in _rising_runs(self.concealed)]
        for on_table in self.declared:
            tiles = write_tiles(on_table.tiles)
            parts.append(f"({tiles})" if on_table.called else f"[{tiles}]")
        if self.winning is not None:
            parts.append(f"+{write_tiles([self.winning])}")
        return " ".join(parts)


def _rising_runs(tiles: tuple[Tile, ...]) -> list[list[Tile]]:
    """Cuts wherever the suit changes or the rank falls. The order is kept: the last tile may be the winning one."""
    runs: list[list[Tile]] = []
    for tile in tiles:
        previous = kind(runs[-1][-1]) if runs else None
        if previous is not None and previous <= kind(tile) and previous // 9 == kind(tile) // 9:
            runs[-1].append(tile)
        else:
            runs.append([tile])
    return runs


def parse_hand(text: str) -> Hand:
    """A hand of fourteen tiles."""
    return parse_notation(text).hand()


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Loose tiles, such as indicators or discards."""
    text = _prepared(text)
    return tuple(Speller(text).tiles(text))


def parse_notation(text: str) -> Notated:
    """A hand of any size, or part of one, as it was written."""
    text = _prepared(text)
    speller = Speller(text)
    concealed: list[Tile] = []
    declared: list[Declared] = []
    winning: list[Tile] = []
    square_sizes = set()
    position = 0
    for part in _PART.finditer(text):
        concealed += _loose(text[position : part.start()], speller)
        position = part.end()
        if part["winning"] is not None:
            marked = speller.tiles(part["winning"])
            if winning or len(marked) != 1:
                raise InvalidError("one_winning_tile", place=part[0])
            winning = marked
        elif part["word"]:
            declared.append(_named_set(part, speller))
        else:
            tiles = tuple(speller.tiles(part[0][1:-1]))
            in_square_brackets = part["square"] is not None
            if in_square_brackets:
                square_sizes.add(len(tiles))
            is_concealed_kong = in_square_brackets and len(tiles) == 4
            declared.append(Declared(tiles, called=not is_concealed_kong))
    concealed += _loose(text[position:], speller)
    if square_sizes >= {3, 4}:
        raise AmbiguousError("square_brackets")
    return Notated(tuple(concealed), tuple(declared), winning[0] if winning else None)


def _prepared(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise InvalidError("tiles_too_long", most=MAX_LENGTH)
    return plain_text(text).lower()


def _loose(text: str, speller: Speller) -> list[Tile]:
    if not text.strip():
        return []
    if bracket := re.search(r"[(\[]\S*|\S*[)\]]", text):
        raise InvalidError("unmatched_bracket", place=bracket[0])
    return speller.tiles(text)


def _named_set(part: re.Match[str], speller: Speller) -> Declared:
    word, shape = next(item for item in _WORD_SHAPES.items() if re.fullmatch(item[0], part["word"]))
    tiles = tuple(speller.tiles(part["named"].strip("()[]")))
    if not tiles:
        raise InvalidError("set_word_alone", word=part["word"])
    if len(tiles) == 1 and shape != "run":  # `pon 5z`, 碰東
        tiles += (kind(tiles[0]),) * (3 if shape == "kong" else 2)
    named = Declared(tiles, called=word != _CONCEALED_KONG)
    if named.group.shape != shape:
        raise InvalidError("wrong_set_word", word=part["word"], tiles=write_tiles(named.tiles))
    return named
