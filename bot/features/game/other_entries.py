"""Reads `pay`, `penalty` and `swap`, which take only names, a number and a few joining words.

Any other word is refused. The first two also take the amount that was typed in a form.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import permutations

from bot.core.context import Context
from bot.core.refusal import RefusalError
from bot.features.club.names import player_named, players_named
from bot.features.club.players import Player, free_name, name_key, same_player
from bot.features.game.causes import GameCause
from bot.features.game.drafts import Draft
from bot.features.game.kept import Counted, KeptGame
from bot.reading.as_typed.names import MENTION, words_in
from bot.reading.lexicon import nearest
from scoring import Paid, Penalty, Swapped, Wind
from scoring.amounts import Amount, exact
from scoring.seats import SEATS

#: A player's number, or a word that names no player, as it was typed.
Part = int | str

_LABEL = re.compile(r"(?<!\S)(from|to|amount|result)[:：]", re.IGNORECASE)
_THOUSANDS_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_AMOUNT = re.compile(r"\$?([0-9]{1,9}(?:\.[0-9]{1,2})?)(?:点|蚊|元)?")
_QUOTES = '"“”「」«»'
_MOST_WORDS_IN_A_NAME = 6
_MOST_PENALTY = 200  # in thousands; no book goes near it

_EVERYONE = ("everyone", "everybody", "all", "全員", "全部", "大家", "每人", "所有人")
_PAYS = ("to:", "to", "pays", "pay", "→", "->", "俾", "畀", "给", "給")
_PAYMENT_FILLERS = ("amount:", "each", "and", "&")
_SWAP_FILLERS = ("and", "&", "with", "for", "replaces", "→", "->", "↔", "と", "和", "同", "換", "换")


def read_pay(text: str, game: KeptGame, context: Context) -> Draft:
    """`Cy to:Di 5`, `everyone pays Ann 2`."""
    parts = [part for part in _parts(text, game, context) if not _is(part, _PAYMENT_FILLERS)]
    if parts and _is(parts[0], ("from:", "from")):
        parts = parts[1:]
    amounts = [part for part in parts if isinstance(part, str) and _AMOUNT.fullmatch(name_key(part))]
    people = [part for part in parts if part not in amounts]
    _check_all_known(text, people, game, (*_EVERYONE, *_PAYS))
    if len(amounts) != 1:
        raise RefusalError(GameCause.ONE_AMOUNT)

    joints = [at for at, part in enumerate(people) if _is(part, _PAYS)]
    payers, payees = (people[: joints[0]], people[joints[0] + 1 :]) if len(joints) == 1 else ([], [])
    if not payers or not payees:
        named = [_written(part, game) for part in people if not _is(part, _PAYS)]
        pair = [*named, "everyone"] if len(named) == 1 else named
        ways = permutations(pair) if len(pair) == 2 else ()
        raise RefusalError(GameCause.WHO_PAYS_WHOM, [f"{payer} to:{payee} {amounts[0]}" for payer, payee in ways])
    return payment(_side(payers), _side(payees), amounts[0], game)


def payment(payers: frozenset[int] | None, payees: frozenset[int] | None, amount: str, game: KeptGame) -> Draft:
    """None is everyone else who is seated."""
    table = frozenset(game.state.seated)
    if payers is None:
        payers = table - (payees or table)
    if payees is None:
        payees = table - payers
    return Draft(Counted(Paid(payers, payees, _amount(amount))))


def read_penalty(text: str, game: KeptGame, context: Context) -> Draft:
    """`Cy 8`."""
    parts = [part for part in _parts(text, game, context) if not _is(part, ("amount:",))]
    amounts = [part for part in parts if isinstance(part, str) and _AMOUNT.fullmatch(_unsigned(part))]
    people = [part for part in parts if part not in amounts]
    _check_all_known(text, people, game)
    if len(people) != 1 or not isinstance(player := people[0], int):
        raise RefusalError(GameCause.ONE_OFFENDER)
    if len(amounts) != 1:
        raise RefusalError(GameCause.ONE_AMOUNT)
    return penalty(player, amounts[0], game)


def penalty(player: int, typed_amount: str, game: KeptGame) -> Draft:
    amount = _amount(_unsigned(typed_amount))
    if game.kind == "riichi" and amount > _MOST_PENALTY:
        in_thousands = [f"{_written(player, game)} {amount // 1000}"] if amount % 1000 == 0 else []
        raise RefusalError(GameCause.PENALTY_IN_THOUSANDS, in_thousands)
    if not isinstance(amount, int):
        raise RefusalError("not_whole", place=typed_amount)
    return Draft(Counted(Penalty(player, amount)))


def read_swap(text: str, game: KeptGame, context: Context) -> Draft:
    """`Di Eve`, in either order, and in riichi `result:Eve`."""
    parts = _parts(text, game, context)
    result_of = None
    if len(parts) > 2 and _is(parts[-2], ("result:",)):
        parts, result_of = parts[:-2], parts[-1]
    pair = [part for part in parts if not _is(part, _SWAP_FILLERS)]
    if len(pair) != 2:
        raise RefusalError(GameCause.SWAP_TAKES_TWO)
    pair.sort(key=lambda part: part not in game.state.seated)  # whoever has a seat comes first
    leaver, other = pair
    if isinstance(leaver, str):
        misspelt = min(pair, key=lambda part: _nearest_name(part, game) is None)
        raise _stranger(text, str(misspelt), game)

    takes_result = result_of is not None and _key(result_of) == _key(other)
    if result_of is not None and (game.kind == "hk" or other in game.state.seated):
        raise RefusalError(GameCause.RESULT_IS_FOR_SUBSTITUTES)
    if result_of is not None and not takes_result and result_of != _owner_of_seat(leaver, game):
        raise RefusalError(GameCause.WHOSE_RESULT)
    if isinstance(other, int):
        return swap(leaver, game.players[other], game, takes_result=takes_result)
    if near := _nearest_name(other, game):
        readings = [text.replace(other, f'"{name}"') for name in (near, other)]
        raise RefusalError(GameCause.NEWCOMER_OR_SLIP, readings, name=other, other=near)
    [newcomer] = players_named([other], context)
    return swap(leaver, newcomer, game, takes_result=takes_result)


def swap(player: int, other: Player, game: KeptGame, *, takes_result: bool) -> Draft:
    """`other` may be new to the game."""
    number = _number_of(other, game)
    if number is not None:
        return Draft(Counted(Swapped(player, number, takes_result)))
    name = free_name(other.name, {name_key(known.name) for known in game.players})
    return Draft(Counted(Swapped(player, len(game.players), takes_result)), newcomers=(other._replace(name=name),))


def _parts(text: str, game: KeptGame, context: Context) -> list[Part]:
    """A name may have spaces in it, so the longest run of words that names a player is taken."""
    words = words_in(_LABEL.sub(r" \1: ", _THOUSANDS_COMMA.sub("", text)))
    parts: list[Part] = []
    while words:
        for length in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
            player = _player_called(" ".join(words[:length]), game, context)
            if player is not None:
                break
        parts.append(words[0] if player is None else player)
        words = words[length:]
    return parts


def _player_called(typed: str, game: KeptGame, context: Context) -> int | None:
    """By mention, by name or one word of it, as `me`, or by wind. A name that is a number needs its quotes."""
    if MENTION.fullmatch(typed):
        return _number_of(player_named(typed, context.names), game)
    if _AMOUNT.fullmatch(name_key(typed)):
        return None
    names = [name_key(player.name) for player in game.players]
    key = name_key(typed.strip(_QUOTES))
    if key in names:
        return names.index(key)
    if typed[0] in _QUOTES:
        return None
    sharing = [number for number, name in enumerate(names) if key in name.split()]
    if len(sharing) == 1 and key not in (*_EVERYONE, *_PAYS, *_PAYMENT_FILLERS, *_SWAP_FILLERS):
        return sharing[0]
    if key == "me":
        return _number_of(Player("", context.asker.user), game)
    return game.state.player_at(Wind(key)) if key in SEATS else None


def _number_of(wanted: Player, game: KeptGame) -> int | None:
    by_user = [number for number, player in enumerate(game.players) if wanted.user and player.user == wanted.user]
    by_name = [number for number, player in enumerate(game.players) if same_player(player, wanted)]
    return next(iter(by_user + by_name), None)


def _owner_of_seat(player: int, game: KeptGame) -> int | None:
    return dict(zip(game.state.seated, game.state.owners, strict=True)).get(player)


def _check_all_known(text: str, parts: Sequence[Part], game: KeptGame, words: Sequence[str] = ()) -> None:
    for part in parts:
        if isinstance(part, str) and not _is(part, words):
            raise _stranger(text, part, game)


def _stranger(text: str, word: str, game: KeptGame) -> RefusalError:
    """It offers the nearest name in the word's place, or else the line without the word."""
    known = tuple(game.players[player].name.replace("`", "'") for player in game.scorers)
    near = _nearest_name(word, game)
    fix = text.replace(word, f'"{near}"' if near else "", 1)
    return RefusalError(GameCause.NOT_A_PLAYER, [fix], name=word, known=known)


def _nearest_name(part: Part, game: KeptGame) -> str | None:
    """A mention, or a name in quotes, is meant as it stands."""
    if isinstance(part, int) or part[0] in _QUOTES or MENTION.fullmatch(part):
        return None
    names = {name_key(player.name): player.name for player in game.players}
    return names.get(nearest(name_key(part), tuple(names)) or "")


def _side(parts: Sequence[Part]) -> frozenset[int] | None:
    """The players on one side of a payment, or None for everyone."""
    players = frozenset(part for part in parts if isinstance(part, int))
    if players and any(isinstance(part, str) for part in parts):
        raise RefusalError(GameCause.WHO_PAYS_WHOM)
    return players or None


def _amount(typed: str) -> Amount:
    found = _AMOUNT.fullmatch(_THOUSANDS_COMMA.sub("", name_key(typed)))
    if not found:
        raise RefusalError(GameCause.ONE_AMOUNT)
    return exact(Decimal(found[1]))


def _unsigned(typed: str) -> str:
    """A penalty is often written with the minus sign that it has on the score sheet."""
    return name_key(typed).lstrip("-−▲")


def _key(part: Part) -> Part:
    return part if isinstance(part, int) else name_key(part.strip(_QUOTES))


def _is(part: Part, words: Sequence[str]) -> bool:
    return isinstance(part, str) and name_key(part) in words


def _written(part: Part, game: KeptGame) -> str:
    if isinstance(part, str):
        return part
    name = game.players[part].name
    return name if name.isalpha() else f'"{name}"'
