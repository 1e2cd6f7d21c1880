"""What no rule took. Talk is dropped, an unknown word in a sentence is passed over in plain sight, and anything
that might have changed the answer is asked about."""

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.lexicon import nearest
from bot.reading.line import Line
from bot.reading.notes import PassedOver
from bot.reading.tokens import Token, spanning
from scoring.errors import ErrorCode

#: Once the rules have run, these say nothing.
_HARMLESS = frozenset(
    {
        *("fact", "done", "denied", "label", "talk", "and", "or", "but", "stop", "comma", "slash", "plus", "times"),
        *("yes", "only", "open_paren", "close_paren", "open_square", "close_square", "included", "matching"),
        *(
            "me",
            "someone",
            "everyone",
            "each",
            "rank",
            "seat",
            "sits",
            "round_word",
            "hand_number",
            "counter",
            "points",
        ),
        *("wins", "wins_off", "winning", "pays", "says", "claimed", "from", "from_after", "to", "to_before", "on"),
        *(
            "with_tile",
            "waiting_on",
            "shape",
            "pairs",
            "triplets",
            "rules_word",
            "tiles_for",
            "bound",
            "lone_wait",
            "nearly",
        ),
    }
)
_PROSE = frozenset(
    {"talk", "me", "someone", "unknown", "to", "wins", "pays", "says", "with_tile", "to_before", "on_table"}
)
_QUALIFIABLE = frozenset({"item", "dealer"})
_WORTH_OFFERING = ("how", "item", "limit", "dealer", "unit", "discard", "call", "ready", "unready")
_WINDOWS = ((-2, 0), (-1, 1), (0, 2), (-1, 0), (0, 1))  # of words around an unknown one, the longer first
_TOTALS = ("han", "faan", "limit", "yakuman")


def refuse_what_belongs_elsewhere(line: Line) -> None:
    for token in line.of_kind("refuse"):
        is_what_is_asked = token.value == "points_of_a_count" and any(
            number.value > 170 for number in line.of_kind("number")
        )
        if line.beside(token, -1).kind != "not" and not is_what_is_asked:
            raise RefusalError(ReadingCause[token.value.upper()], place=line.typed(token))
        line.swap(token, token.becomes("talk"))


def account_for(line: Line) -> None:
    left = [token for token in line.tokens if token.kind not in _HARMLESS and not _is_idle(line, token)]
    unknown = [token for token in left if token.kind == "unknown"]
    labelled = [token for token in unknown if line.text.startswith(":", token.end) and line.beside(token, 1) in left]
    if labelled:
        raise RefusalError(ReadingCause.UNKNOWN_OPTION, place=f"{line.typed(labelled[0])}:")
    for token in left:
        if token.kind == "decimal":
            raise RefusalError("not_whole", place=line.typed(token))
        if token.kind == "number":
            code: ErrorCode | ReadingCause = (
                "no_suit" if line.grammar.hand and len(line.typed(token)) > 1 else ReadingCause.SPARE_NUMBER
            )
            raise RefusalError(code, [line.without([token])], place=line.typed(token))
        if token.kind != "unknown":
            decides = token.kind in ("call", "item", "tiles", "set", "setting") or not line.grammar.is_lookup
            raise RefusalError(
                ReadingCause.MISPLACED_WORD, [] if decides else [line.without(left)], place=line.typed(token)
            )
    doubtful = [token for token in unknown if not _is_in_a_sentence(line, token)]
    if doubtful:
        first = doubtful[0]
        # Left out, it must not leave its number to count something else, or change what is stored.
        may_go = line.grammar.is_lookup and not any(_is_beside_a_count(line, token) for token in unknown)
        denials = [no for token in unknown if (no := line.beside(token, -1)).kind == "not"]
        fixes = [*_as_a_phrase(line, first), *_respelt(line, first)]
        if may_go:
            fixes.append(line.without([*denials, *unknown]))
        raise RefusalError(ReadingCause.UNKNOWN_WORD, fixes, place=line.typed(_whole_word(line, first)))
    line.notes += [PassedOver(line.typed(token)) for token in unknown]


def _is_idle(line: Line, token: Token) -> bool:
    """A `not` that denies only talk, or a scrap of hiragana that happens to spell a word of the game."""
    if token.kind in ("not", "not_after"):
        denied = line.beside(token, 1 if token.kind == "not" else -1)
        return (
            denied.kind
            in (
                "talk",
                "stop",
                "comma",
                "unknown",
                "wins",
                "wins_off",
                "pays",
                "to",
                "done",
                "denied",
                "me",
                "points",
                "shape",
                "pairs",
            )
            or line.typed(token) == "none"
        )
    if token.kind == "suit" and line.typed(token) == "man":
        return True
    is_hiragana = all("ぁ" <= char <= "ゖ" for char in line.typed(token))
    return is_hiragana and token.kind in ("suit", "call", "scale", "indicator")


def _is_in_a_sentence(line: Line, word: Token) -> bool:
    """In a list of terms, a strange word is likely one more. Beside a number, it may be what the number counts."""
    if not line.grammar.is_lookup or line.is_exact:
        return False
    if any(_is_near(line, word, number) for number in line.bare_numbers):
        return False
    place = line.as_lexed.index(word)
    sides = (line.as_lexed[:place][::-1], line.as_lexed[place + 1 :])

    def nearest_kinds(*skipped: str) -> list[str]:
        return [next((token.kind for token in side if token.kind not in skipped), "stop") for side in sides]

    if not _QUALIFIABLE.isdisjoint(nearest_kinds("unknown", "filler", "from")):  # `skipped the riichi`
        return False
    if "names" in line.grammar.topics and not any(map(line.said, _TOTALS)):  # it could name one more item
        beside = nearest_kinds("unknown", "filler")
        return all(kind in (*_PROSE, "stop") for kind in beside) and not {"wins", "stop"}.issuperset(beside)
    return any(kind in (*_PROSE, "filler") for kind in nearest_kinds("unknown"))


def _is_near(line: Line, word: Token, other: Token) -> bool:
    return other in (line.beside(word, step) for step in (-2, -1, 1, 2))


def _is_beside_a_count(line: Line, word: Token) -> bool:
    before = line.beside(word, -1)
    return before in line.bare_numbers and line.is_spelt(before)


def _as_a_phrase(line: Line, word: Token) -> list[str]:
    """`litle three dragens`: with several slips, only the whole name is like one that is known."""
    place = line.as_lexed.index(word)
    names = [phrase for phrase in line.grammar.item_phrases if " " in phrase]
    for start, end in _WINDOWS:
        words = line.as_lexed[max(place + start, 0) : place + end + 1]
        stretch = spanning("unknown", None, *words)
        if len(words) > 1 and (near := nearest(line.typed(stretch), names, least=0.8)):
            return [line.reworded((stretch, near))]
    return []


def _respelt(line: Line, word: Token) -> list[str]:
    """A phone's correction keeps how a word begins: `tsunami`, `mango`."""
    typed = line.typed(word)
    alike = [known for known in line.grammar.single_words if known[:3] == typed[:3] and len(known) > 3]
    of_the_game = [
        known for known in alike if any(kind in _WORTH_OFFERING for kind, _ in line.grammar.meanings_of(known))
    ]
    near = nearest(typed, of_the_game, least=0.5)
    return [line.reworded((word, near))] if near and len(typed) > 4 else []


def _whole_word(line: Line, token: Token) -> Token:
    before = line.beside(token, -1)
    return spanning("unknown", None, before, token) if before.kind == "number" and line.touch(before, token) else token
