"""Finds the players of a game in a line: by name, by mention, by seat, or by number."""

import re
from collections import Counter
from collections.abc import Iterator

from bot.core.refusal import RefusalError
from bot.core.variants import Game
from bot.features.game.causes import GameCause
from bot.features.game.reports import Table
from bot.features.game.typed.phrases import meanings_of
from bot.reading.lexicon import nearest
from scoring.seats import SEATS
from scoring.spelling import plain_text

_NOBODY = r"(?:none|nobody|no ?one|all noten|noten|0|-|なし|無し?|无|冇|全員ノーテン)(?![a-z0-9])"
_EVERYBODY = r"(?:all|every(?:one|body)|全員|全部)(?![a-z0-9])"
_BETWEEN = re.compile(r"(?:[ ,;、/+]|(and\b|&|と|和|同))*")
_SEAT_WORDS = ("east 東家 东家 dealer oya 親 莊 庄", "south 南家", "west 西家", "north 北家")
_NOT_OF_THE_GAME = {"talk", "someone"}
_OPEN, _CLOSE = '["“”「«]', '["“”」»]'
_AS_A_LABEL = re.compile(":(?! )")
_WORD = re.compile(r"[^\s,;、]*")


def folded(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", plain_text(text).casefold()).strip()


class Seating:
    """Reads folded text."""

    def __init__(self, table: Table, *, without_names: bool = False) -> None:
        self.table, asker = table, table.asker
        self.asker = next((at for at, player in enumerate(table.players) if player.user == asker), None)
        names = ["" if without_names else folded(player.name) for player in table.players]
        seats = {
            word: table.state.player_at(seat)
            for seat, words in zip(SEATS[: len(names)], _SEAT_WORDS, strict=False)
            for word in words.split()
        }
        shared = Counter(word for name in names for word in set(name.split()))
        parts = {word: at for at, name in enumerate(names) for word in name.split() if shared[word] == 1}
        self._by_word = {**seats, **{word: at for word, at in parts.items() if word.isalpha()}}
        for at, player in enumerate(table.players):
            if player.user:
                self._by_word |= {f"<@{player.user}>": at, f"<@!{player.user}>": at}
            if player.user == asker:
                self._by_word["me"] = at
        self._by_word |= {numbered(at): at for at in range(len(names))}
        self._by_word |= {name: at for at, name in enumerate(names) if name}  # a player may be named `#1`
        self._also_words = {word for word in self._by_word if word in seats or _is_a_word(word, table.kind)}
        spelled = "|".join(map(_whole, sorted(self._by_word, key=len, reverse=True)))
        self._name = re.compile(rf"{_OPEN}(?P<quoted>{spelled}){_CLOSE}|@?(?P<bare>{spelled})(?:さん|くん|ちゃん|君)?")

    def player_at(self, text: str, at: int, *, surely: bool = False) -> tuple[int, int] | None:
        """The player, and where the name ends. `surely` passes over a bare name that is a word of the game too."""
        found = self._name.match(text, at)
        if not found or (found[0] in self._also_words and (surely or _AS_A_LABEL.match(text, found.end()))):
            return None
        return self._by_word[found["quoted"] or found["bare"]], found.end()

    def sure_names(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each name begins and ends that can be nothing else."""
        for found in self._name.finditer(text):
            is_in_a_word = found.start() and all(map(_is_latin, text[found.start() - 1 : found.start() + 1]))
            if found[0] not in self._also_words and not is_in_a_word:
                yield found.span()

    def with_names_as_kept(self, text: str) -> str:
        """Folding took their capitals."""
        kept = {folded(player.name): player.name for player in self.table.players}
        for start, end in reversed([*self.sure_names(text)]):
            text = text[:start] + kept.get(text[start:end], text[start:end]) + text[end:]
        return text

    def written(self, player: int) -> str:
        """In quotes, unless it is one plain word that can only be this player."""
        name = self.table.players[player].name
        return name if name.isalpha() and not _is_a_word(folded(name), self.table.kind) else f'"{name}"'

    def is_name(self, word: str) -> bool:
        return any(word in folded(player.name).split() for player in self.table.players)

    def one(self, text: str, at: int) -> tuple[int, int]:
        if found := self.player_at(text, at):
            return found
        raise self.stranger(text, at)

    def several(self, text: str, at: int) -> tuple[frozenset[int], int]:
        """A list of players, `none` or `all`. It ends where something else begins, such as `and Bo 2 han`."""
        if not self.player_at(text, at):
            for pattern, players in ((_NOBODY, ()), (_EVERYBODY, range(len(self.table.players)))):
                if found := re.compile(pattern).match(text, at):
                    return frozenset(players), found.end()
        first, at = self.one(text, at)
        listed = {first}
        while (gap := _BETWEEN.match(text, at)) and (more := self.player_at(text, gap.end())):
            doubtful = gap[1] or not self.player_at(text, gap.end(), surely=True)
            if doubtful and not self._list_may_end(text, more[1]):
                break
            listed.add(more[0])
            at = more[1]
        return frozenset(listed), at

    def stranger(self, text: str, at: int) -> RefusalError:
        known = tuple(player.name.replace("`", "'") for player in self.table.players)
        word = next(_WORD.finditer(text, at))[0]
        if not word:
            return RefusalError(GameCause.PLAYER_NEEDED, known=known)
        near = nearest(word, known)
        fixes = [text[:at] + near + text[at + len(word) :]] if near else []
        return RefusalError(GameCause.NOT_A_PLAYER, fixes, name=word, known=known)

    def _list_may_end(self, text: str, at: int) -> bool:
        rest = text[at:].lstrip(" ,;、")
        return bool(re.match(r"$|\n|[a-z]+:|(?:and|from|off|tsumo)\b", rest) or self.player_at(rest, 0, surely=True))


def numbered(player: int) -> str:
    """By starting seat."""
    return f"#{player + 1}"


def _whole(word: str) -> str:
    """Japanese and Chinese put no space after a name."""
    return re.escape(word) + (r"(?![a-z0-9_])" if _is_latin(word[-1]) else "")


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()


def _is_a_word(name: str, game: Game) -> bool:
    """A letter or a number by itself may be part of a hand."""
    kinds = {meaning.kind for meaning in meanings_of(name, game)}
    return bool(kinds - _NOT_OF_THE_GAME) or name.isdecimal() or (len(name) == 1 and name.isascii())
