"""Who put down a riichi stick, where a win says so in talk: `Cy was in riichi`, `riichi Bo Di`, 小王立直."""

from bot.core.refusal import RefusalError
from bot.features.game.causes import GameCause
from bot.features.game.typed.naming import Seating
from bot.features.game.typed.parts import Parts


def note_sticks(text: str, parts: Parts, seating: Seating) -> None:
    """Any other `riichi` is left to the hand, as the winner's."""
    _check_no_word_is_a_name(text, parts, seating)
    for word in parts.places("riichi"):
        before = word - 1
        while parts.kind(before) in ("talk", "everyone", "both"):  # `Ann, who was in riichi`, `Ann and Bo both riichi`
            before -= 1
        if parts.kind(word + 1) == "not_after" or word in parts.taken:
            continue
        if parts.kind(before) != "name" or parts.given.get(before) == "winner":
            _listed_after(parts, word)
        elif before in parts.given:
            _of_the_discarder(text, parts, seating, before, word)
        elif not parts.is_of_the_hand(word + 1):
            _listed_before(parts, seating, before, word)


def _listed_after(parts: Parts, word: int) -> None:
    """After an `and`, a name with a hand of its own is another winner."""
    for place in list(parts.run_of_names(word + 1, 1)):
        may_have_won = parts.kind(place - 1) in ("and", "pause") or place == parts.free()[0]
        if may_have_won and parts.is_of_the_hand(place + 1):
            break
        parts.give(place, "riichi", word)


def _listed_before(parts: Parts, seating: Seating, last: int, word: int) -> None:
    """Whoever is named first won, unless they say no more than `riichi` and someone else has a hand."""
    listed = list(parts.run_of_names(last, -1))
    if not parts.players("winner") and listed[-1] == parts.free()[0]:
        rivals = [place for place in parts.free() if place not in listed and parts.has_a_hand(place)]
        if not rivals or parts.has_a_hand(word) or parts.is_free(word + 1):
            listed.pop()
        elif parts.kind(rivals[0] + 1) == "riichi" and not parts.is_of_the_hand(rivals[0] + 2):
            raise RefusalError(
                GameCause.PLAYER_WITHOUT_PART, name=seating.table.players[parts.at(rivals[0]).player or 0].name
            )
    for place in listed:
        parts.give(place, "riichi", *range(last + 1, word + 1))


def _of_the_discarder(text: str, parts: Parts, seating: Seating, name: int, word: int) -> None:
    """`off Ann, who was in riichi` is hers, `off Ann riichi pinfu` the winner's, and `3900 off Ann riichi` either's."""
    named, riichi = parts.at(name), parts.at(word)
    player = named.player or 0
    if parts.is_free(word + 1):
        _listed_after(parts, word)
    elif text[named.end : riichi.start].strip():
        parts.also_in_riichi.add(player)
        parts.taken.update(range(name + 1, word + 1))
    elif not any(map(parts.is_of_the_hand, range(word + 1, len(parts.words)))):
        before, after = text[: riichi.start], text[riichi.end :]
        fixes = [f"{before.rstrip()}, riichi {after}", f"{before} {after} riichi:{seating.written(player)}"]
        raise RefusalError(GameCause.WHOSE_RIICHI, fixes, name=seating.table.players[player].name)


def _check_no_word_is_a_name(text: str, parts: Parts, seating: Seating) -> None:
    """`…, Dora riichi` and `… and Dora 3 30` could be of the player. `I` and `the dealer` before a riichi are."""
    for place, word in enumerate(parts.words):
        before, typed = parts.at(place - 1), text[word.start : word.end]
        if word.kind == "name" or word.player is None or before.kind not in ("pause", "and"):
            continue
        is_in_riichi = parts.kind(place + 1) == "riichi" and not parts.is_of_the_hand(place + 2)
        if is_in_riichi and (word.kind in ("me", "dealer") or text[word.end : parts.at(place + 1).start].strip()):
            parts.words[place] = word._replace(kind="name")
        elif seating.is_name(typed) and (is_in_riichi or before.kind == "and"):
            as_a_name = f"{text[: word.start]}{seating.written(word.player)}{text[word.end :]}"
            fixes = [as_a_name, f"{text[: before.start]} {text[word.start :]}"]
            raise RefusalError(GameCause.NAME_OR_WORD, fixes, name=seating.table.players[word.player].name)
