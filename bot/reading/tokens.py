"""What the lexer makes of a line, and the rules of `syntax` rewrite: tokens, each a concept with a value."""

from typing import Any, NamedTuple

#: What the vocabulary can mean by a phrase.
CONCEPTS = (
    *(
        "filler",
        "talk",
        "and",
        "or",
        "but",
        "stop",
        "plus",
        "minus",
        "included",
        "times",
        "not",
        "not_after",
        "yes",
        "nearly",
        "furiten",
        "cannot",
        "only",
    ),
    *("number", "plural", "scale", "rank", "numbered", "counter", "unit", "riichi_sticks", "rods", "points", "each"),
    *("me", "someone", "relative", "everyone", "dealer", "nondealer", "wind", "player", "seat", "sits"),
    *("round", "round_word", "hand_number"),
    *("how", "discard", "dealt_in", "hit", "wins", "wins_off", "winning", "pays", "liable"),
    *("from", "from_after", "to", "to_before", "on", "with_tile", "says", "claimed"),
    *(
        "item",
        "limit",
        "open",
        "closed",
        "on_table",
        "dama",
        "double_wind",
        "last_tile",
        "one_suit",
        "any_wind",
        "honours",
    ),
    *("suit", "wind_tile", "dragon", "red", "call", "set_of", "shape", "pairs", "triplets", "waiting_on", "lone_wait"),
    *("indicator", "dora_is", "is_dora", "tiles_for", "flowers", "other_flower", "flower_number", "bonus", "matching"),
    *("rules", "rules_word", "switch", "pays_for", "stake", "bound", "bound_after", "setting", "setting_after"),
    *("ready", "unready", "nobody", "rest", "boolean", "behind", "ahead", "versus", "rival", "both"),
    *("asks", "game", "fact", "refuse"),
)
#: What the lexer finds by its form, and what the rules make.
FORMS = (
    *("comma", "slash", "open_paren", "close_paren", "open_square", "close_square", "decimal", "notation"),
    *("label", "unknown", "name", "tiles", "set", "red_five", "won_on", "marked", "who", "part", "by_discard"),
    *("denied", "counted", "done", "scaled", "amount", "wind_item", "some_flowers", "score", "oka"),
)


class Meaning(NamedTuple):
    kind: str
    value: Any = None


class Token(NamedTuple):
    kind: str
    value: Any
    start: int
    end: int

    def becomes(self, kind: str, value: Any = None) -> "Token":
        return Token(kind, value, self.start, self.end)


class Fact(NamedTuple):
    """A value for an option, by its field's name."""

    field: str
    value: Any


def spanning(kind: str, value: Any, *parts: Token) -> Token:
    return Token(kind, value, min(part.start for part in parts), max(part.end for part in parts))


def fact(field: str, value: Any, *parts: Token) -> Token:
    return spanning("fact", Fact(field, value), *parts)
