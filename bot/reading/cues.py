"""What a line is about, before any command reads it: which game, what it asks, and whether it gives a hand."""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from bot.core.variants import GAMES, Game, are_rules_of
from bot.reading.grammar import Grammar, grammar_of
from bot.reading.lexer import tokens_of
from bot.reading.line import Line
from bot.reading.option import Option
from bot.reading.reader import prepared
from bot.reading.syntax import flowers, numerals, tiles, winds
from bot.reading.syntax.tiles import is_one_tile
from bot.reading.tokens import NOBODY_SEATED, Seated, Token
from scoring import ScoringError
from scoring.rulebook import Layer
from scoring.tiles import EAST

#: The kinds of word that belong to one game, if the other does not know them.
_TERMS = ("item", "unit", "limit", "flowers", "indicator", "furiten", "denied", "option", "liable", "dealt_in", "how")
_SUITED = re.compile("[0-9]{2}[mpszcdb萬万筒索]")
_FEWEST_SUITED, _MOST_NAMED, _BONUS_TILES_THAT_WIN = 4, 10, 7


class _Cues:
    """Stands in for a request, to read the vocabulary's `ask` section."""

    GAME, TOPICS, SUBJECTS, BARE_NUMBERS = "riichi", ("ask",), (), ()
    question: Annotated[None, Option()] = None


def cues_in(text: str) -> tuple[Token, ...]:
    """`text` is lower case, and in ordinary forms."""
    return tokens_of(prepared(text, grammar_of(_Cues)), grammar_of(_Cues))


def _words(text: str, grammar: Grammar, seated: Seated = NOBODY_SEATED) -> tuple[Token, ...]:
    """Nothing, where an option has a value that it does not take. The command will refuse that, with its own offers."""
    try:
        return tokens_of(prepared(text, grammar), grammar, seated)
    except ScoringError:
        return ()


def game_named(text: str) -> Game | None:
    named = {token.value for token in cues_in(text) if token.kind == "game"}
    return named.pop() if len(named) == 1 else None


def likely_games(text: str, grammars: Mapping[Game, Grammar], usual: Game | None) -> list[Game]:
    """The game that the line names, or that alone knows its terms; else the usual one, or the one that it sounds like.

    Both, if nothing tells them apart.
    """
    if named := game_named(text):
        return [named]
    tokens = {game: _words(text, grammar) for game, grammar in grammars.items()}
    terms = Counter({game: _own_terms(game, tokens) for game in GAMES})
    # 胡 is read as 糊, but riichi players say it too.
    leanings = Counter(token.value for token in cues_in(text) if token.kind == "leans" and "胡" not in token.text)
    for counts in (terms, Counter([usual]), leanings):
        if counts["riichi"] != counts["hk"]:
            return [max(GAMES, key=counts.__getitem__)]
    return list(GAMES)


def _own_terms(game: Game, tokens: Mapping[Game, tuple[Token, ...]]) -> int:
    other = next(other for other in GAMES if other != game)
    unknown = [token for token in tokens[other] if token.kind == "unknown"]
    count = 0
    for token in tokens[game]:
        rules = token.value.value if token.kind == "option" else token.value
        if token.kind == "stake":
            count += game == "hk"
        elif isinstance(rules, Layer):
            count += are_rules_of(game, rules) and not are_rules_of(other, rules)
        elif token.kind in _TERMS and (len(token.text) > 1 or not token.text.isascii()):
            count += any(word.start < token.end and token.start < word.end for word in unknown)
    return count


def hand_size(text: str, grammar: Grammar, seated: Seated = NOBODY_SEATED) -> int:
    """About how many tiles of a hand the line gives: none, if it only names a set or two of honours for their score.

    `grammar` is that of a command that takes tiles.
    """
    line = Line(_words(text, grammar, seated), grammar, seated)
    if [token.text for token in line.of_kind("notation", "suit")] in (["3p"], ["4p"]):  # how many are playing
        return 0
    bonus = [token.value.value for token in line.of_kind("option") if token.value.field == "flowers"]
    if any(len(written.strip("f")) >= _BONUS_TILES_THAT_WIN for written in bonus):
        return _MOST_NAMED
    with suppress(ScoringError):  # tiles that are miswritten are for the command to refuse
        for step in (numerals.read, winds.read, flowers.read_words, tiles.read):
            step(line)
    groups = [token for token in line.of_kind("tiles") if not _is_for_an_option(line, token)]
    size = sum(3 if _is_called(line, token) else len(token.value) for token in groups)
    suited = sum(tile < EAST or tile > EAST + 6 for token in groups for tile in token.value)
    if any(_SUITED.search(token.value) for token in line.of_kind("notation")):
        return _MOST_NAMED
    return size if size >= _MOST_NAMED or suited >= _FEWEST_SUITED else 0


def _is_called(line: Line, token: Token) -> bool:
    beside = line.before(token).kind in ("call", "several", "set_of") or line.after(token).kind == "call"
    is_bracketed = line.before(token).kind in ("open_paren", "open_square") and len(token.value) == 4
    return is_bracketed or (beside and (is_one_tile(token) or len(token.value) == 4))


def _is_for_an_option(line: Line, token: Token) -> bool:
    word = line.before(token)
    while word.kind in ("colon", "be", "was"):
        word = line.before(word)
    return word.kind in ("indicator", "tiles_for") or (word.value in ("dora", "ura_dora") and len(token.value) < 3)
