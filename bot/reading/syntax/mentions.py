"""The players that a line speaks of: `I'm south`, `my uncle`, `Kim`, `she`, 上家."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

from bot.reading.line import Line
from bot.reading.notes import TakenAsName
from bot.reading.syntax.rule import Rewritten, rule
from bot.reading.tokens import Token, spanning
from scoring.seats import DEALER, Wind

Part = Literal["winner", "discarder", "liable", "payer", "bystander"]
_PRONOUN = re.compile("s?he(?:.?[sd])?|him|hers?|his|[他她佢彼]")
_IS = re.compile(" ?(?:is|was|[はが是係])")
_VERB_ENDINGS = ("self-drew", "self drew", "'d", "oed", "nned", "rons", "tsumos")
_PLAYERS = "me|someone|name|relative|dealer|nondealer|wind|player"


class Who(NamedTuple):
    person: str | None = None  # `me`, `other` or a name; None for a bare seat
    wind: Wind | None = None
    dealer: bool | None = None
    offset: int | None = None  # how many seats after the speaker
    part: Part | None = None

    def also(self, other: "Who") -> "Who":
        return other._replace(**{name: mine for name, mine in self._asdict().items() if mine is not None})

    def could_be(self, other: "Who") -> bool:
        both = self.also(other)
        return both == other.also(self) and (both.wind is None or both.dealer in (None, both.wind is DEALER))

    @property
    def seat(self) -> Wind | None:
        return self.wind or (DEALER if self.dealer else None)


def read(line: Line) -> None:
    _name_before_a_deed(line)
    _name_after_a_word(line)
    _mention(line)
    _pronouns(line)
    _described(line)
    _as_the_speaker(line)


def with_part(token: Token, part: Part) -> Token:
    return token.becomes("part", token.value._replace(part=part))


@rule("unknown dealt_in|discard|how|wins_off|wins|pays|liable|from_after|sits|dealer|wind|player")
def _name_before_a_deed(line: Line, name: Token, deed: Token) -> Rewritten:
    starts_a_clause = line.beside(name, -1).kind in ("comma", "stop", "and", "talk", "from", "on")
    if deed.kind in ("dealer", "wind", "player") and line.between(name, deed).strip().split(" ")[0] not in (
        "is",
        "was",
    ):
        return None
    if deed.kind in ("how", "wins_off") and not (starts_a_clause and line.typed(deed).endswith(_VERB_ENDINGS)):
        return None
    if deed.kind in ("discard", "wins", "sits") and not (starts_a_clause or line.typed(name).endswith("'s")):
        return None
    return [_as_a_name(line, name), deed]


@rule("from|to|hit|dealt_in unknown")
def _name_after_a_word(line: Line, word: Token, name: Token) -> Rewritten:
    if word.kind == "dealt_in":
        return [word, word.becomes("to"), _as_a_name(line, name)] if line.typed(word) in ("fed", "feeds") else None
    if word.kind == "to" and line.beside(word, -1).kind != "dealt_in":
        return None
    return [word, _as_a_name(line, name)]


def _as_a_name(line: Line, name: Token) -> Token:
    typed = line.typed(name).removesuffix("'s")
    line.notes.append(TakenAsName(typed))
    for again in line.of_kind("unknown"):
        if again is not name and line.typed(again).removesuffix("'s") == typed:
            line.swap(again, again.becomes("name", typed))
    return name.becomes("name", typed)


def who_is(token: Token) -> Who:
    match token.kind:
        case "me":
            return Who("me")
        case "relative":
            return Who("other", offset=token.value)
        case "dealer" | "nondealer":
            return Who(dealer=token.kind == "dealer")
        case "wind" | "player":
            return Who(wind=token.value)
    return Who(token.value if token.kind == "name" else "other")


@rule(_PLAYERS)
def _mention(line: Line, player: Token) -> Rewritten:
    return [player.becomes("who", who_is(player))]


def _pronouns(line: Line) -> None:
    """`he` or `she` is whoever was last named. A word that comes twice, such as `dad`, is as good as a name."""
    others = {token: line.typed(token).split()[-1] for token in line.of_kind("who") if token.value == Who("other")}
    for token, word in others.items():
        if list(others.values()).count(word) > 1 and not _PRONOUN.fullmatch(word) and word not in ("they", "them"):
            line.swap(token, token._replace(value=Who(word)))
    last = "other"
    for token in line.of_kind("who"):
        if token.value == Who("other") and _PRONOUN.fullmatch(line.typed(token)):
            line.swap(token, token._replace(value=Who(last)))
        elif token.value.person not in (None, "me"):
            last = token.value.person


@rule("who sits|seat|talk|and? who")
def _described(line: Line, first: Token, between: Token | None, second: Token) -> Rewritten:
    """`I'm south`, `my uncle, sitting west`, 親の私: two words for one player."""
    one, other = first.value, second.value
    if one.person == "me" and other.offset:  # `my kamicha`
        return [spanning("who", other, first, second)] if line.typed(first) != "i" else None
    if not one.could_be(other) or _are_two_players(line, first, between, second):
        return None
    both = spanning("who", one.also(other), first, second)
    only_says_who_it_is = not one.person and other.person not in (None, "me") and _IS.match(line.between(first, second))
    does_nothing = line.ends_a_clause(second) or (other.offset and _is_set_apart(line, second))
    return [with_part(both, "bystander") if only_says_who_it_is and does_nothing else both]


@rule("sits? who with_tile?")
def _as_the_speaker(line: Line, sits: Token | None, seat: Token, particle: Token | None) -> Rewritten:
    """`as dealer, what do I pay?`, 親でツモられた."""
    is_said_so = particle or (sits and line.typed(sits) == "as" and line.beside(sits, -1).kind in ("stop", "comma"))
    if not is_said_so or not seat.value.seat or seat.value.person:
        return None
    speaker_pays = any(me.value == Who("me") and verb.kind == "pays" for me, verb in pairwise(line.tokens))
    return [seat.becomes("who", seat.value.also(Who("me")))] if speaker_pays else None


def _is_set_apart(line: Line, word: Token) -> bool:
    """Where words are written without spaces, a space ends a clause."""
    return not line.typed(word).isascii() and line.text.startswith(" ", word.end)


def _are_two_players(line: Line, first: Token, between: Token | None, second: Token) -> bool:
    """Side by side in a list of terms, one may have a part that the other has not: `from west me south`."""
    one, other = first.value, second.value
    second_acts = line.beside(second, 1).kind in ("dealt_in", "discard", "from_after", "hit", "liable", "pays")
    if between:
        return between.kind in ("talk", "and") and bool(second_acts or other.person or not one.person)
    if line.between(first, second) != " ":
        return "被" in line.between(first, second)
    if "me" in (one.person, other.person):
        first_has_a_part = line.beside(first, -1).kind in ("from", "on", "liable", "hit")
        return first_has_a_part or (second_acts and line.typed(first) in ("me", "我"))
    return bool(second_acts and one.seat and other.person)
