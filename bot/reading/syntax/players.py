"""Who did what: `dealer dealt in`, `off my uncle`, `west is liable`, 上家から, 西位出銃."""

import re

from bot.core.refusal import RefusalError
from bot.reading.causes import ReadingCause
from bot.reading.line import PAUSES, Line
from bot.reading.syntax import mentions, passives, seating
from bot.reading.syntax.mentions import Who, with_part
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token, fact, spanning

_HAS = re.compile(" ?(?:ha[ds]|got|hit|made|が)")


def read(line: Line) -> None:
    _picked_up_a_discard(line)
    _picked_up_their_tile(line)
    _fed_a_set(line)
    mentions.read(line)
    _labelled(line)
    passives.read(line)
    _dealt_in_to(line)
    _dealt_in_for(line)
    _went_on_to_deal_in(line)
    _dealt_in(line)
    _discarder_after(line)
    _liable_after(line)
    _liable_before(line)
    _pays(line)
    _pays_first(line)
    _discard_of(line)
    _wind_after_ron(line)
    _wins(line)
    _has_the_hand(line)
    _riichi_of_another(line)
    _dealer_beside_the_winner(line)
    seating.conclude(line)
    _how(line)


@rule("how someone|name|unknown|from|talk* how|discard")
def _picked_up_a_discard(line: Line, verb: Token, between: list[Token], discard: Token) -> Rewritten:
    """To pick a tile up is to draw it, unless it was a discard."""
    is_a_discard = line.typed(verb).startswith(("pick", "pull")) and discard.value != "tsumo"
    return [*between, discard] if is_a_discard else None


@rule("how someone|name")
def _picked_up_their_tile(line: Line, verb: Token, owner: Token) -> Rewritten:
    is_theirs = line.typed(verb).startswith("pick") and line.text[: owner.end + 5].endswith(("'s tile", "’s tile"))
    return [verb.becomes("from"), owner] if is_theirs else None


@rule("dealt_in rank? item|tiles|set?")
def _fed_a_set(line: Line, deed: Token, which: Token | None, what: Token | None) -> Rewritten:
    """Of a self-drawn win, `north fed the third dragon and is liable` names no discarder."""
    is_self_drawn = any(token.value == "tsumo" for token in line.of_kind("how"))
    if not (is_self_drawn and line.has("liable")):
        return None
    return [deed.becomes("liable"), *present(what if what and what.kind == "item" and not which else None)]


@rule("wins|wins_off|dealt_in who")
def _labelled(line: Line, label: Token, who: Token) -> Rewritten:
    """胡牌:南家 放槍:西家."""
    if line.between(label, who).strip() != ":":
        return None
    if label.kind == "dealt_in":
        return [label.becomes("how", "ron"), with_part(who, "discarder")]
    return [with_part(who, "winner")]


@rule("who? who to_before")
def _dealt_in_to(line: Line, loser: Token | None, winner: Token, particle: Token) -> Rewritten:
    """東家が北家に跳満放銃, 親に振り込んだ. Where nobody else is named, the speaker dealt in."""
    if not any(deed.start > particle.start for deed in line.of_kind("dealt_in")):
        return None
    return [with_part(loser or particle.becomes("who", Who("me")), "discarder"), with_part(winner, "winner")]


@rule("who? pays who dealt_in")
def _dealt_in_for(line: Line, loser: Token | None, to: Token, winner: Token, deed: Token) -> Rewritten:
    """In 我给庄家点炮, 给 is `to`."""
    if line.typed(to) not in ("给", "給") or not line.touch(winner, deed):
        return None
    return present(loser and with_part(loser, "discarder"), with_part(winner, "winner"), deed.becomes("how", "ron"))


@rule("who and|with_tile limit|fact* dealt_in")
def _went_on_to_deal_in(line: Line, who: Token, joint: Token, hand: list[Token], deed: Token) -> Rewritten:
    """`I was dealer and got hit`, 親で満貫放銃: nobody else is there to have done it."""
    if len(line.of_kind("who", "part")) > 1 or line.typed(deed).startswith("discard") or (hand and joint.kind == "and"):
        return None
    return [with_part(who, "discarder"), *hand, deed.becomes("how", "ron")]


@rule("who? talk? dealt_in|hit to|on? who?")
def _dealt_in(
    line: Line, who: Token | None, aside: Token | None, deed: Token, to: Token | None, other: Token | None
) -> Rewritten:
    """`west dealt in to south`, `discarder: west`, 親に振り込んだ, `a direct hit on the dealer`."""
    ron = deed.becomes("how", "ron")
    if deed.kind == "hit":
        if other and (to or line.typed(deed).isascii() or line.touch(deed, other)):
            return present(who, ron, with_part(other, "discarder"))
        return present(with_part(who, "discarder") if who and line.touch(who, deed) else who, ron, other)
    if other and ((to and to.kind == "to") or (who and line.typed(deed) in ("fed", "feeds"))):
        return present(who and with_part(who, "discarder"), ron, with_part(other, "winner"))
    is_native = not line.typed(deed).isascii()
    if is_native and line.typed(deed) == "打" and not (who and line.touch(who, deed)):  # 打二五雞: to play
        return present(who, other)
    if who and is_native and who.value.person == "me" and who.value.seat:  # 我做莊 出銃
        if line.touch(who, deed):
            raise _either_part(line, who, deed)
        return present(who, ron, to, other)
    if who and is_native and who.value == Who(dealer=True) and line.between(who, deed) == " ":
        raise _either_part(line, who, deed)  # in a list of terms, 点炮 is only how it was won
    if who:
        return present(with_part(who, "discarder"), ron, to, other)
    if other and other.value.seat and not other.value.person and line.beside(other, 1).kind not in ("wins", "how"):
        is_its_label = line.touch(deed, other) and other.value != Who(dealer=True)  # 放铳庄家 may be `to the dealer`
        if line.typed(deed).endswith(("er", "者")) or is_its_label or ":" in line.between(deed, other):
            return [ron, with_part(other, "discarder")]
        raise _either_part(line, other, deed)
    return present(ron, to, other)


@rule("from|on|wins_off|how|discard? who from_after?")
def _discarder_after(line: Line, before: Token | None, who: Token, after: Token | None) -> Rewritten:
    """`off the dealer`, `ronned west`, 食對家, 親から. `from each player` names nobody."""
    if after:
        return present(before, with_part(who, "discarder"))
    if before is None or (who.value.person == "me" and line.typed(who) != "me" and before.kind != "from"):
        return None
    between = line.between(before, who).strip()
    is_object = {
        "from": line.typed(who) not in ("my", "i"),
        "on": line.typed(before) == "on"
        and line.beside(who, 1).kind != "how"
        and line.beside(before, -1).kind != "liable",
        "wins_off": (line.typed(before).isascii() or line.touch(before, who)) and who.value.person != "me",
        "how": before.value == "ron"
        and (
            between in ("the", "of", "of the", "了") or (between.startswith("by") and "ron" not in line.typed(before))
        ),
        "discard": between.startswith(("by", ":", "of")),
    }
    asks_for_a_share = (
        before.kind == "from" and line.beside(before, -1).kind in ("talk", "me") and who.value.person != "me"
    )
    return [before, with_part(who, "payer" if asks_for_a_share else "discarder")] if is_object[before.kind] else None


@rule("liable to|on? who")
def _liable_after(line: Line, word: Token, between: Token | None, who: Token) -> Rewritten:
    """In `south liable west` the word goes with the seat after it, but `north is responsible for my…` is of north."""
    has_a_subject = line.beside(word, -1).kind == "who"
    if who.value.person == "me" and (has_a_subject or between or line.typed(who) != "me"):
        return None
    if has_a_subject and (
        line.between(word, who).strip() or line.beside(who, 1).kind in ("dealt_in", "discard", "wins")
    ):
        return None
    return [with_part(who, "liable")]


@rule("who|part how|to|talk|pays|and* liable")
def _liable_before(line: Line, who: Token, between: list[Token], word: Token) -> Rewritten:
    if who.kind == "who" and any(token.kind in ("how", "and") for token in between):
        return None
    if who.kind == "part" and who.value.part != "discarder":
        return None
    kept = [token for token in between if token.kind == "how"]
    return [*([who] if who.kind == "part" else []), with_part(who, "liable"), *kept]


@rule("who and|who|each|everyone|talk|to|points* pays to? who?")
def _pays(line: Line, who: Token, between: list[Token], pays: Token, to: Token | None, paid: Token | None) -> Rewritten:
    """On a ron, whoever pays dealt in. Of a tsumo, it only asks for one player's share."""
    others = [token for token in between if token.kind == "who"]
    is_another_clause = any(token.kind in ("each", "everyone") for token in between) or (
        others and between[0].kind != "and"
    )
    asks_of_all = any(line.typed(token) in ("who", "谁", "誰", "邊個") for token in between)
    if is_another_clause or asks_of_all or (who.value.person == "me" and who.value.seat and others):
        return None
    if (
        line.typed(pays).isascii()
        and "talk" in [token.kind for token in between[:1]]
        and line.typed(between[0]).startswith(("how", "what"))
    ):
        return None  # `dealer how much to pay`
    payers = [with_part(token, "payer") for token in (who, *others)]
    return [*payers, *present(paid and (with_part(paid, "winner") if to or line.typed(pays).isascii() else paid))]


@rule("talk pays who")
def _pays_first(line: Line, asks: Token, pays: Token, who: Token) -> Rewritten:
    """`how much pays the dealer`."""
    return [asks, with_part(who, "payer")] if line.typed(pays) == "pays" and who.value.person != "me" else None


@rule("who discard")
def _discard_of(line: Line, who: Token, discard: Token) -> Rewritten:
    """`west discard`, `off the dealer's discard`. In `I'm east, discard` it is only the way that the hand was won."""
    typed = line.typed(who)
    if (who.value.person == "me" and typed != "my") or "seat" in typed or who.value.dealer is False:
        return None
    if who.value == Who(dealer=True) and not typed.endswith("s") and line.typed(discard) == "discard":
        raise _either_part(line, who, discard)
    return [with_part(who, "discarder"), discard]


@rule("how who")
def _wind_after_ron(line: Line, ron: Token, who: Token) -> Rewritten:
    is_bare = line.typed(ron) == "ron" and line.typed(who) == who.value.wind and not line.between(ron, who).strip()
    is_settled = line.said("from_") or any(token.value.part == "discarder" for token in line.of_kind("part"))
    if is_bare and not is_settled and not line.text[: ron.start].endswith(":"):
        raise _either_part(line, who)
    return None


def _either_part(line: Line, who: Token, word: Token | None = None) -> RefusalError:
    seat, both = who.value.seat, spanning("who", None, *present(who, word))
    as_the_winner = f"ron, seat:{seat}" if word else f"seat:{seat}"
    return line.question(ReadingCause.WIND_AFTER_RON, both, f"from:{seat}", as_the_winner, seat=seat)


@rule("who talk? wins|wins_off|how")
def _wins(line: Line, who: Token, aside: Token | None, deed: Token) -> Rewritten:
    if (
        deed.kind == "how"
        and deed.value == "ron"
        and who.value.person not in (None, "me")
        and "ron" not in line.typed(deed).replace("ロン", "ron")
    ):
        return [with_part(who, "discarder"), deed]  # `my friend was discarded`, 他点和
    return [with_part(who, "winner"), deed]


@rule("who item|limit|counted|fact")
def _has_the_hand(line: Line, who: Token, held: Token) -> Rewritten:
    """`the dealer had a mangan`, 対面が満貫: whoever has the hand won, if the speaker is not said to."""
    is_a_hand = held.value != "riichi" and (held.kind != "fact" or held.value.field in line.grammar.subjects)
    has_it = _HAS.match(line.between(who, held))
    return [with_part(who, "winner"), held] if is_a_hand and has_it else None


@rule("who item to_before?")
def _riichi_of_another(line: Line, who: Token, riichi: Token, against: Token | None) -> Rewritten:
    """`the dealer riichi'd, and I won off him`, 親リーに追っかけて."""
    if riichi.value != "riichi":
        return None
    parts = [token.value for token in line.of_kind("part")]
    winners = {part.person for part in parts if part.part == "winner"} - {None}
    is_a_deed = line.between(who, riichi).strip() or line.typed(riichi) != "riichi" or who.value.person
    is_not_the_winner = (
        winners and who.value.person not in winners and is_a_deed and (who.value.person or winners == {"me"})
    )
    is_an_aside = (
        who.value.person not in (None, "me")
        and not winners
        and any(item.start < who.start for item in line.of_kind("item"))
    )
    mine = {token.value.seat for token in line.of_kind("who") if token.value.person == "me"} - {None}
    is_another_seat = is_a_deed and who.value.seat and mine and who.value.seat not in mine and not parts
    as_well = "also" in line.between(who, riichi) and who.value.person != "me"
    then_me = not parts and who.value.person != "me" and line.beside(riichi, 1)[:2] == ("who", Who("me"))
    if not (
        is_not_the_winner
        or is_an_aside
        or is_another_seat
        or as_well
        or then_me
        or (against and not parts and who.value.person != "me")
    ):
        return None
    chaser = against and against.becomes("part", Who("me", part="winner"))
    return present(with_part(who._replace(value=who.value.also(Who("other"))), "bystander"), chaser)


@rule("who says|talk")
def _dealer_beside_the_winner(line: Line, dealer: Token, deed: Token) -> Rewritten:
    """`I won, and the dealer says…`: a dealer who does something else is likely somebody else."""
    speaker_won = any(part.value == Who("me", part="winner") for part in line.of_kind("part"))
    is_a_subject = line.beside(dealer, -1).kind in (*PAUSES, "talk") and line.typed(deed).isascii()
    only_asks = line.typed(deed).startswith(("how", "what", "so", "please", "pls", "thank", "thx"))
    if speaker_won and dealer.value == Who(dealer=True) and is_a_subject and not only_asks:
        raise line.question(ReadingCause.HAD_IT_OR_NOT, dealer, "non-dealer", "dealer:yes")
    return None


@rule("how|discard|by_discard|liable|wins_off")
def _how(line: Line, how: Token) -> Rewritten:
    if how.kind == "liable":
        return [fact("liable", "liable", how)]
    if how.kind == "wins_off":
        return [fact("tsumo", False, how)] if line.typed(how).startswith("ron") else None
    if how.kind == "by_discard":  # a ron is what is assumed, and `from each of them` is no discard
        return []
    return [fact("tsumo", how.value == "tsumo", how)]
