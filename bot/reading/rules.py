"""The `rules` option: a rule set's name, and switches. The names that tables give them are in the vocabulary."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.core.variants import GAMES, RULES, Game
from bot.reading.cursor import Cursor
from bot.reading.lexicon import Lexicon, nearest
from bot.reading.option import ConflictError, Option
from bot.reading.tokens import Meaning
from bot.reading.vocabulary import Meanings, vocabulary
from scoring.rulebook import Layer

_ANY_SWITCH = re.compile(r"([a-z][a-z0-9_-]*)(?==(?![ ?])| ?= ?o(?:n|ff)\b)")
_MAYBE_A_SWITCH = re.compile(r"[a-z0-9_ -]{1,40}[=:]")
_EQUALS = re.compile("[=:]")
_LIST = re.compile(r"[+-]?[0-9]+(?:(?: ?[,/] ?[+-]?|-| [+-])[0-9]+)*(?![0-9a-z])")
_VALUE = re.compile(r"[^\s,;、]*")
_BETWEEN = re.compile(r"[,;、+]")
_YAKU_THEN_LABEL = ("riichi wall:", "riichi points:")  # and not the switches `riichi_wall` and `riichi_points`


def switches(**values: object) -> Layer:
    return Layer(None, tuple((switch, str(value)) for switch, value in values.items()))


@cache
def _set_names() -> list[str]:
    return list(dict.fromkeys(name for game in GAMES for name in RULES[game].SETS))


@cache
def _named_rules() -> Lexicon[Layer]:
    """After the label, `tenhou` is the rule set and `kuitan` the switch."""
    alone = [(phrase, said[0]) for phrase, said in vocabulary(()) if not said[1:]]
    return Lexicon(
        [
            *((name, Layer(name)) for name in _set_names()),
            *((phrase, value) for phrase, (kind, value) in alone if kind == "rules"),
            *((phrase, switches(**{value: "on"})) for phrase, (kind, value) in alone if kind == "switch"),
        ]
    )


@cache
def _ways_to_pay() -> Lexicon[Meanings]:
    return Lexicon(pair for pair in vocabulary(()) if _says_who_pays(pair[1][0]))


def _says_who_pays(meaning: Meaning) -> bool:
    return meaning.kind == "stake" or (meaning.kind == "rules" and "pays" in dict(meaning.value.switches))


@cache
def _switch_names() -> Lexicon[str]:
    names = [(switch, switch) for game in GAMES for switch in RULES[game].switch_names()]
    return Lexicon([*names, ("all honors", "all_honours"), ("minimum", "min"), ("max", "cap")])


@dataclass(frozen=True, eq=False)
class RulesOption(Option):
    games: tuple[Game, ...] = GAMES  # whose names to suggest

    #: Where a line sets house rules, the phrases for each item whose worth is a switch: 七對子4番.
    items: Callable[[], Mapping[str, Sequence[str]]] = dict

    EAGER = True

    def words(self, field: str) -> Iterable[tuple[str, Meanings]]:
        return [(name, (Meaning("rules", Layer(name)),)) for name in _set_names() if name != "tenhou"]

    def last_words(self) -> Iterable[tuple[str, Meanings]]:
        return [(phrase, (Meaning("item", id_),)) for id_, phrases in self.items().items() for phrase in phrases]

    def read(self, cursor: Cursor) -> Layer | None:
        """As much as is rules. After a set's name, `tenhou` is the yakuman again."""
        layer = Layer()
        while True:
            start = cursor.at
            cursor.take(_BETWEEN)
            more = self._switch(cursor, "=") or cursor.phrase(_named_rules())
            if more is None or (layer.name and more.name) or not _agree(layer, more):
                cursor.at = start
                return layer or self._switch(cursor, ":")
            layer = self.combine(layer, more)

    def read_bare(self, cursor: Cursor) -> Layer | None:
        return self._switch(cursor, "=:") if cursor.peek(_MAYBE_A_SWITCH) else None

    def _switch(self, cursor: Cursor, signs: str) -> Layer | None:
        before = cursor.at
        switch = cursor.phrase(_switch_names(), before=signs)
        if switch and cursor.text.startswith(_YAKU_THEN_LABEL, cursor.text.rfind("riichi", 0, cursor.at)):
            cursor.at = before
            return None
        if switch is None:
            unknown = cursor.peek(_ANY_SWITCH)
            if not unknown or not (signs == "=" or _is_meant_as_a_switch(unknown)):
                return None
            switch, cursor.at = unknown[1], unknown.end()
        sign, start = cursor.take(_EQUALS), cursor.at
        if (named := cursor.phrase(_named_rules())) and switch in dict(named.switches):
            return named
        cursor.at = start
        if switch == "discard" and _ways_to_pay().match(cursor.script, cursor.skip_spaces()):
            return Layer()  # `discard=半銃`: the name that follows says it all
        value = (cursor.take(_LIST) if switch in ("uma", "sanma_uma", "payout") else None) or cursor.take(_VALUE)
        written = re.sub(" (?=[+-])", ",", re.sub(" ?([,/]) ?", r"\1", value[0])) if value else ""
        is_of_the_game = any(switch in RULES[game].usual_values() for game in self.games)
        is_of_the_game &= switch not in ("ura", "ippatsu", "pao")
        if sign and sign[0] == ":" and not (is_of_the_game and _is_a_value(switch, written)):
            cursor.at = before  # `discard: 5p`, `self draw: yes`, `Max: 31000`
            return None
        return Layer(None, ((switch, written),))

    def combine(self, earlier: Layer, later: Layer) -> Layer:
        if not _agree(earlier, later):
            raise ConflictError
        return Layer(earlier.name or later.name, tuple(dict(earlier.switches + later.switches).items()))

    def suggestions(self) -> Sequence[str]:
        return _suggestions(self.games)


def _is_meant_as_a_switch(word: re.Match[str]) -> bool:
    """Without `rules:` before it, `win=ron` is more likely a way of writing than a switch that does not exist."""
    is_on_or_off = word.string[word.end() :].lstrip("= ").startswith(("on", "off"))
    return is_on_or_off or _is_like_a_switch(word[1])


@lru_cache(maxsize=256)
def _is_like_a_switch(word: str) -> bool:
    return len(word) > 2 and nearest(word, _switch_names().phrases, least=0.7) is not None


def _is_a_value(switch: str, written: str) -> bool:
    """After a colon, `discard`, `flowers` and the names of items are more often words of the win than switches."""
    usual = RULES["hk"].usual_values().get(switch, ())
    return (
        written in usual
        if switch in ("discard", "flowers")
        else written not in ("yes", "no", "true", "false") or not usual
    )


def _agree(one: Layer, other: Layer) -> bool:
    if one.name and other.name and one.name != other.name:
        return False
    return all(dict(one.switches).get(switch, value) == value for switch, value in other.switches)


@cache
def _suggestions(games: tuple[Game, ...]) -> list[str]:
    names = [name for game in games for name in RULES[game].SETS]
    values = [f"{s}={v}" for game in games for s, usual in RULES[game].usual_values().items() for v in usual]
    return list(dict.fromkeys(names + values))
