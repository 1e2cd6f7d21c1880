"""Cuts a command's text into tokens, from left to right, accounting for every character."""

import re
from functools import lru_cache

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.cursor import HAN_DIGITS, NUMBER, Cursor, any_number, han_number
from bot.reading.grammar import Grammar, option_name
from bot.reading.kinds import Count, Flag
from bot.reading.lexicon import nearest, sound
from bot.reading.option import Option
from bot.reading.tokens import LINKS, NOBODY_SEATED, Meaning, Seated, Token, option
from bot.reading.vocabulary import Meanings
from scoring.errors import ErrorCode
from scoring.seats import Wind
from scoring.spelling import CHINESE_RUN, UNICODE_RUN

MOST_TOKENS, MOST_NUMBERS = 160, 40

_MARKS = {
    **dict.fromkeys(",、|·•", "comma"),
    **dict.fromkeys(".。!;\n", "stop"),
    **dict.fromkeys("/・-–—~〜", "slash"),
    **dict.fromkeys(":=", "colon"),
    **dict.fromkeys("(【", "open_paren"),
    **dict.fromkeys(")】", "close_paren"),
    **dict.fromkeys("▲△", "minus"),
    **dict.fromkeys("\"'‘’“”「」『』*_{}#", "neutral"),  # quotes, and Markdown that does not strike out
    "[": "open_square",
    "]": "close_square",
}
# With `=`, `flowers` and `self_draw` are the switches of the same name.
_LABEL = re.compile("(flowers|self.?draw)?[a-z_ -]{0,20}[:=]")
_LABEL_SIGN = re.compile("[:=]")
_LABELLED_WORD = re.compile(r"(?<![a-z])[a-z]+[:=](?! )")
_VALUE = re.compile(r"[^\s,;、:=]*")
_NUMBER = re.compile(NUMBER)
_TIMES = re.compile(r"(?<=[^\s*])\*(?=[0-9])")
_OWN_SUIT = re.compile(f"{CHINESE_RUN}|{UNICODE_RUN}")
_ENDS_TILES = r"(?:(?![0-9a-z])|(?<=[0-9][a-z])(?=pon|chi|kan|ron|tsumo|riichi|dora))"
_ANY_NOTATION = re.compile(rf"(?=[0-9]*[a-z])(?:wh|[0-9mpszcdbewngrf])+{_ENDS_TILES}")
_PLAIN_NOTATION = re.compile(rf"(?:r?[0-9]+[mpsz]r?)+{_ENDS_TILES}")
# In order, or each repeated: most other runs of these letters are words.
_HONOUR_LETTERS = re.compile(r"e*s*w*n*(?:(?:wh)*g*r*|p*f*c*)|(?:(wh|[eswnpfcgr])\1+)+")
_UNKNOWN = re.compile(r"<[@#][!&]?[0-9]+>|<?https?://\S+|~~|@?[a-zà-ɏ]+|[Ͱ-ԯ]+|[가-힣]+|.")
_ENDING = re.compile(r"(?<=[\w>])['’](s|d|ed|ll)(?![a-z])")
_SYLLABLES = re.compile(r"[ -]?([a-z]+(?:[1-6](?![0-9a-z]))?)")
_MOST_SYLLABLES = 5
_sound = lru_cache(maxsize=2048)(sound)


@lru_cache(maxsize=32)  # a line is lexed to choose its command, and again to be read
def tokens_of(text: str, grammar: Grammar, seated: Seated = NOBODY_SEATED) -> tuple[Token, ...]:
    """`text` is lower case, and in ordinary forms."""
    tokens = _Lexer(text, grammar, seated).run()
    if sum(token.kind == "number" for token in tokens) > MOST_NUMBERS:
        raise RefusalError(ReadingCause.TOO_MANY_NUMBERS, most=MOST_NUMBERS)
    return tuple(tokens)


class _Lexer:
    def __init__(self, text: str, grammar: Grammar, seated: Seated) -> None:
        self.text, self.cursor, self.grammar, self.seated = text, Cursor(text), grammar, seated
        self.tokens: list[Token] = []
        self.label_starts = [
            word.start() for word in _LABELLED_WORD.finditer(text) if grammar.labels.match(word[0], 0) is not None
        ]

    def run(self) -> list[Token]:
        while (start := self.cursor.skip_spaces()) < len(self.text):
            if not (
                self._label(start)
                or self._bare(start, self.grammar.eager)
                or self._longest(start)
                or self._bare(start, self.grammar.late)
                or self._number(start)
                or self._mark(start)
            ):
                self._unknown(start)
            if len(self.tokens) > MOST_TOKENS:
                raise RefusalError(ReadingCause.TOO_MANY_WORDS, most=MOST_TOKENS)
        return self.tokens

    def _emit(self, start: int, end: int, *meanings: Meaning) -> bool:
        for kind, value in meanings:
            if (kind, value) == ("person", "me") and self.seated.speaker:
                kind, value = Meaning("person", self.seated.speaker)
            self.tokens.append(Token(kind, value, self.text[start:end], start, end, len(self.tokens)))
        self.cursor.at = end
        return True

    def _label(self, start: int) -> bool:
        cursor, grammar = self.cursor, self.grammar
        sign = _LABEL.match(self.text, start)
        field = cursor.phrase(grammar.labels, before=":" if sign[1] else ":=") if sign else None
        if field is None:
            return False
        word = self.text[start : cursor.at]
        cursor.take(_LABEL_SIGN)
        labelled, end = grammar.options[field], cursor.at
        # Discord puts whatever is typed first under the first option, so that label is only a hint.
        is_a_hint = field in (grammar.first, grammar.hand)
        is_for_the_rules = (is_a_hint and isinstance(labelled, Count)) or self._player(cursor.skip_spaces())
        if not is_for_the_rules and (value := labelled.read(cursor)) is not None:
            return self._emit(start, cursor.at, option(field, value))
        cursor.at = end
        given = _VALUE.match(self.text, cursor.skip_spaces())
        assert given
        following = self._longest_at(given.start())
        if is_a_hint or (isinstance(labelled, Flag) and following and following[0][0].kind in ("how", "seat")):
            return self._emit(start, end, Meaning("label", field))  # `dealer:oya`, `tsumo:ロン`
        meanings = grammar.meanings_of(word)
        if meanings and given[0] and (following or not given[0].isalpha() or not given[0].isascii()):
            return self._emit(start, end, *meanings, Meaning("colon"))  # the rules read it, as in `dora:5p`
        raise self._bad_value(field, start, end, given)

    def _bad_value(self, field: str, start: int, end: int, given: re.Match[str]) -> RefusalError:
        usual = self.grammar.options[field].suggestions()
        code: ErrorCode | ReadingCause
        if given[0]:
            near = nearest(given[0], usual)
            code, fixes = "bad_value", [self.cursor.replaced(end, given.end(), near)] if near else []
        else:
            code, fixes = ReadingCause.NO_VALUE, [self.cursor.replaced(start, end)]
        return RefusalError(code, fixes, option=option_name(field), place=given[0], usual=usual)

    def _bare(self, start: int, readers: list[tuple[str, Option]]) -> bool:
        for field, reader in readers:
            if (value := reader.read_bare(self.cursor)) is not None:
                return self._emit(start, self.cursor.at, option(field, value))
        return False

    def _longest(self, start: int) -> bool:
        found = self._longest_at(start)
        return found is not None and self._emit(start, found[1], *found[0])

    def _longest_at(self, start: int) -> tuple[Meanings, int] | None:
        """A player, a phrase, romanised Cantonese or tiles: whichever is longest."""
        if self.text.startswith(("http://", "https://"), start):
            return None
        found = [self._phrase(start), self._by_sound(start), self._notation(start)]
        word = max(filter(None, found), key=lambda match: match[1], default=None)
        player = self._player(start)
        if player is None or (word and word[1] > player[1] and start):  # an entry begins with a name
            return word
        seat, end = player
        if word and word[1] >= end and word[0][0].kind not in (*LINKS, "neutral", "person", "aside", "correction"):
            return (Meaning("name_or_word", (seat, word[0])),), end
        return (Meaning("person", seat),), end

    def _player(self, start: int) -> tuple[Wind, int] | None:
        for name, seat in sorted(self.seated.names, key=lambda player: -len(player[0])):
            end = start + len(name)
            last_two = self.text[end - 1 : end + 1]
            runs_on = len(last_two) == 2 and last_two.isascii() and last_two.isalnum()
            if self.text.startswith(name, start) and not runs_on:
                return seat, end
        return None

    def _phrase(self, start: int) -> tuple[Meanings, int] | None:
        """It stops short of a label: `riichi sticks:1` is the yaku, and then an option."""
        end = next((label for label in self.label_starts if label > start), None)
        if (
            self.text.startswith("は", start)
            and self.text[start - 1 : start].strip()
            and self.text[start + 1 : start + 2] != "ず"
        ):
            end = start + 1  # after a word it is the particle: はツモ does not begin with ハツ
        return self.grammar.words.match(self.cursor.script, start, end)

    def _by_sound(self, start: int) -> tuple[Meanings, int] | None:
        found, heard, end, only_english = None, "", start, True
        for _ in range(_MOST_SYLLABLES if self.grammar.sounds else 0):
            if not (word := _SYLLABLES.match(self.text, end)):
                break
            heard, end = heard + _sound(word[1]), word.end()
            only_english &= any(kind in (*LINKS, "neutral", "to") for kind, _ in self.grammar.meanings_of(word[1]))
            if heard in self.grammar.sounds and not only_english:
                found = self.grammar.sounds[heard], end
        return found

    def _notation(self, start: int) -> tuple[Meanings, int] | None:
        if self.grammar.topics.isdisjoint({"win", "ask"}):
            return None
        letters = _ANY_NOTATION if self.grammar.hand else _PLAIN_NOTATION
        found = _OWN_SUIT.match(self.text, start) or letters.match(self.text, start)
        if found is None:
            return None
        if found[0] in tuple("mpsz") and self.tokens and self.tokens[-1].kind == "number":  # `234 m`
            return (Meaning("suit", found[0]),), found.end()
        if found[0].isascii() and found[0].isalpha() and not _HONOUR_LETTERS.fullmatch(found[0]):
            return None
        return (Meaning("notation", found[0]),), found.end()

    def _number(self, start: int) -> bool:
        if found := _NUMBER.match(self.text, start):
            number = any_number(found[0])
            return self._emit(start, found.end(), Meaning("number" if isinstance(number, int) else "decimal", number))
        end = start
        while end < len(self.text) and (self.text[end] in HAN_DIGITS or self.text[end] in "十百"):
            if end > start and self._phrase(end):  # ドラ三三色
                break
            end += 1
        return end > start and self._emit(start, end, Meaning("number", han_number(self.text[start:end])))

    def _mark(self, start: int) -> bool:
        char = self.text[start]
        if ending := _ENDING.match(self.text, start):
            return self._emit(start, ending.end(), Meaning("whose" if ending[1] == "s" else "neutral"))
        if char == "?":
            return self._emit(start, start + 1, Meaning("really"), Meaning("stop"))
        if char == "+":
            return self._emit(start, start + 1, Meaning("plus", "sign"))
        if _TIMES.match(self.text, start):
            return self._emit(start, start + 1, Meaning("times"))
        if char == "-" and self._is_a_hyphen(start):
            return self._emit(start, start + 1)
        if char not in _MARKS or self.text.startswith("~~", start):
            return False
        return self._emit(start, start + 1, Meaning(_MARKS[char]))

    def _is_a_hyphen(self, place: int) -> bool:
        """In `3-han` and `non-dealer`, but not between numbers or tiles."""
        before, after = self.text[place - 1 : place], self.text[place + 1 : place + 2]
        return before.isalnum() and after.isalnum() and (after.isalpha() or self.tokens[-1].kind != "number")

    def _unknown(self, start: int) -> None:
        """Chinese and Japanese have no spaces, so the characters that no phrase takes are gathered into one word."""
        found = _UNKNOWN.match(self.text, start)
        assert found
        last = self.tokens[-1] if self.tokens else None
        if last and last.kind == "unknown" and last.end == start and not (last.text + found[0]).isascii():
            start = self.tokens.pop().start
        self._emit(
            start, found.end(), Meaning("aside" if found[0] == "~~" else "link" if "://" in found[0] else "unknown")
        )
