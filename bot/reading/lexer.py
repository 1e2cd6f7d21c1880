"""Cuts a command's text into tokens, from left to right, accounting for every character."""

import re
from functools import lru_cache

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.cursor import HAN_DIGITS, NUMBER, Cursor, any_number, han_number
from bot.reading.grammar import Grammar, option_name
from bot.reading.kinds import Choice, Count, Flag
from bot.reading.lexicon import nearest, sound
from bot.reading.option import Option
from bot.reading.tokens import Fact, Meaning, Token
from bot.reading.vocabulary import Meanings
from scoring.errors import ErrorCode
from scoring.spelling import CHINESE_RUN, UNICODE_RUN

_MARKS = {
    **dict.fromkeys(",、|·•", "comma"),
    **dict.fromkeys(".。!?;\n", "stop"),
    **dict.fromkeys("/・-–—~〜", "slash"),
    **dict.fromkeys("(【", "open_paren"),
    **dict.fromkeys(")】", "close_paren"),
    "[": "open_square",
    "]": "close_square",
    "+": "plus",
    "▲": "minus",
    "△": "minus",
}
# With `=`, `flowers` and `self_draw` are the switches of the same name.
_LABEL = re.compile("(flowers|self.?draw)?[a-z_ -]{0,20}[:=]")
_LABEL_SIGN = re.compile("[:=]")
_LABELLED_WORD = re.compile(r"(?<![a-z])[a-z]+[:=](?! )")
_VALUE = re.compile(r"[^\s,;、:=]*")
_NUMBER = re.compile(NUMBER)
_TIMES = re.compile(r"(?<=[^\s*])\*(?=[0-9])")
_OWN_SUIT = re.compile(f"{CHINESE_RUN}|{UNICODE_RUN}")
_ENDS_TILES = r"(?:(?![0-9a-z])|(?=pon|chi|kan|ron|tsumo|riichi|dora))"
_ANY_NOTATION = re.compile(rf"(?=[0-9]*[a-z])(?:wh|[0-9mpszcdbewngrf])+{_ENDS_TILES}")
_PLAIN_NOTATION = re.compile(rf"(?:r?[0-9]+[mpsz]r?)+{_ENDS_TILES}")
# In order, or each repeated: most other runs of these letters are words.
_HONOUR_LETTERS = re.compile(r"e*s*w*n*(?:(?:wh)*g*r*|p*f*c*)|(?:(wh|[eswnpfcgr])\1+)+")
_WORD = re.compile(r"[a-zà-ɏ]+(?:['’][a-z]+)?|[Ͱ-ԯ]+|[가-힣]+")
_ENDING = re.compile(r"(?<=\w)['’](?:s|d|ed|ll)(?![a-z])")
_NAME = re.compile(
    r"<@!?[0-9]+>|@\w+|[一-龥]{1,2}(?:さん|くん|ちゃん)|阿[a-z]+|[陳李黃張王何林劉梁吳](?:太太?|先生|生|小姐|師奶|伯|姨|叔)"
)
_SYLLABLES = re.compile(r"[ -]?([a-z]+(?:[1-6](?![0-9a-z]))?)")
_SAYS_A_FLAG = ("how", "discard", "dealt_in", "dealer", "nondealer")
_TALK = (Meaning("talk"),)
_MOST_SYLLABLES = 5
MOST_TOKENS, MOST_NUMBERS, MOST_UNKNOWN = 120, 40, 12
_sound = lru_cache(maxsize=2048)(sound)


@lru_cache(maxsize=32)  # a line is lexed to choose its reader, and again to be read
def tokens_of(text: str, grammar: Grammar) -> tuple[Token, ...]:
    """`text` is lower case, and in ordinary forms."""
    tokens = _Lexer(text, grammar).run()
    if sum(token.kind == "number" for token in tokens) > MOST_NUMBERS:
        raise RefusalError(ReadingCause.TOO_MANY_NUMBERS, most=MOST_NUMBERS)
    return tuple(tokens)


class _Lexer:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.cursor, self.grammar = text, Cursor(text), grammar
        self.tokens: list[Token] = []
        self.label_starts = [
            word.start() for word in _LABELLED_WORD.finditer(text) if grammar.labels.match(word[0], 0) is not None
        ]

    def run(self) -> list[Token]:
        cursor, grammar = self.cursor, self.grammar
        while (start := cursor.skip_spaces()) < len(self.text):
            if not (
                self._label(start)
                or self._bare(start, grammar.eager)
                or self._longest(start)
                or self._bare(start, grammar.late)
                or self._number(start)
            ):
                self._anything_else(start)
                self._give_up_if_foreign()
            if len(self.tokens) > MOST_TOKENS:
                raise RefusalError(ReadingCause.TOO_MANY_WORDS, most=MOST_TOKENS)
        return self.tokens

    def _give_up_if_foreign(self) -> None:
        unknown = [token for token in self.tokens if token.kind == "unknown"]
        if len(unknown) > MOST_UNKNOWN:
            raise RefusalError(ReadingCause.UNKNOWN_WORD, place=self.text[unknown[0].start : unknown[0].end])

    def _emit(self, start: int, end: int, *meanings: Meaning) -> bool:
        if meanings == _TALK and self.tokens and self.tokens[-1].kind == "talk" and not self.text[start].isascii():
            start = self.tokens.pop().start  # hiragana comes a character at a time
        self.tokens += [Token(kind, value, start, end) for kind, value in meanings]
        self.cursor.at = end
        return True

    def _label(self, start: int) -> bool:
        cursor = self.cursor
        sign = _LABEL.match(self.text, start)
        field = cursor.phrase(self.grammar.labels, before=":" if sign[1] else ":=") if sign else None
        if field is None:
            return False
        word = self.text[start : cursor.at]
        cursor.take(_LABEL_SIGN)
        option, end = self.grammar.options[field], cursor.at
        # Discord puts whatever is typed first under the first option, so that label is only a hint.
        is_first = field == self.grammar.first
        if is_first and isinstance(option, Count):
            return self._emit(start, end, Meaning("label", field))
        if (value := option.read(cursor)) is not None:
            return self._emit(start, cursor.at, Meaning("fact", Fact(field, value)))
        if is_first or field == self.grammar.hand:
            return self._emit(start, end, Meaning("label", field))
        cursor.at = end
        given = _VALUE.match(self.text, cursor.skip_spaces())
        assert given
        meanings = self.grammar.meanings_of(word)
        if isinstance(option, Flag) and (said := self._phrase(given.start())) and said[0][0].kind in _SAYS_A_FLAG:
            return self._emit(start, end)  # `dealer:oya`, `tsumo:ロン`
        if given[0] and meanings and self._may_follow(option, given):
            return self._emit(start, end, *meanings)
        usual = option.suggestions()
        fixes = [cursor.replaced(end, given.end(), near)] if (near := nearest(given[0], usual)) else []
        fixes = fixes or ([] if given[0] else [cursor.replaced(start, end)])
        code: ErrorCode | ReadingCause = "bad_value" if given[0] else ReadingCause.NO_VALUE
        raise RefusalError(code, fixes, option=option_name(field), place=given[0], usual=usual)

    def _may_follow(self, option: Option, given: re.Match[str]) -> bool:
        """Whether the grammar could still make something of a value that the option itself cannot read."""
        if not given[0].isalpha():
            return not isinstance(option, Count)
        phrase = self._phrase(given.start())
        if phrase is None:
            return not given[0].isascii() or _HONOUR_LETTERS.fullmatch(given[0]) is not None
        kind = phrase[0][0].kind
        return kind in ("dragon", "wind_tile") if isinstance(option, Choice) else kind != "talk"

    def _bare(self, start: int, readers: list[tuple[str, Option]]) -> bool:
        for field, option in readers:
            if (value := option.read_bare(self.cursor)) is not None:
                return self._emit(start, self.cursor.at, Meaning("fact", Fact(field, value)))
        return False

    def _longest(self, start: int) -> bool:
        """A phrase, romanised Cantonese, tiles or a name: whichever is longest, and among equals the first."""
        found = [self._phrase(start), self._by_sound(start), self._notation(start)]
        if name := _NAME.match(self.text, start):
            found.append(((Meaning("name", name[0]),), name.end()))
        best = max(filter(None, found), key=lambda match: match[1], default=None)
        return best is not None and self._emit(start, best[1], *best[0])

    def _phrase(self, start: int) -> tuple[Meanings, int] | None:
        """It stops short of a label: `riichi sticks:1` is the yaku, and then an option."""
        end = next((label for label in self.label_starts if label > start), None)
        return self.grammar.words.match(self.cursor.script, start, end)

    def _by_sound(self, start: int) -> tuple[Meanings, int] | None:
        found, heard, end, only_english = None, "", start, True
        for _ in range(_MOST_SYLLABLES if self.grammar.sounds else 0):
            if not (word := _SYLLABLES.match(self.text, end)):
                break
            heard, end = heard + _sound(word[1]), word.end()
            only_english &= any(kind in ("talk", "filler", "to") for kind, _ in self.grammar.meanings_of(word[1]))
            if heard in self.grammar.sounds and not only_english:
                found = self.grammar.sounds[heard], end
        return found

    def _notation(self, start: int) -> tuple[Meanings, int] | None:
        if "win" not in self.grammar.topics:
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

    def _anything_else(self, start: int) -> None:
        char, last = self.text[start], self.tokens[-1] if self.tokens else None
        if ending := _ENDING.match(self.text, start):
            self.cursor.at = ending.end()
        elif word := _WORD.match(self.text, start):
            self._emit(start, word.end(), Meaning("unknown"))
        elif "ぁ" <= char <= "ゖ" or char == "ー":
            self._emit(start, start + 1, Meaning("talk"))
        elif char.isalnum():
            if last and last.kind == "unknown" and last.end == start:
                start = self.tokens.pop().start
            self._emit(start, self.cursor.at + 1, Meaning("unknown"))
        elif _TIMES.match(self.text, start):
            self._emit(start, start + 1, Meaning("times"))
        elif char in _MARKS and not (char == "-" and self._is_a_hyphen(start)):
            self._emit(start, start + 1, Meaning(_MARKS[char]))
        else:  # quotes, Markdown and emoji
            self.cursor.at += 1

    def _is_a_hyphen(self, place: int) -> bool:
        """In `3-han` and `non-dealer`, but not between numbers or tiles."""
        before, after = self.text[place - 1 : place], self.text[place + 1 : place + 2]
        return before.isalnum() and after.isalnum() and (after.isalpha() or self.tokens[-1].kind != "number")
