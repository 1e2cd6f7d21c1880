"""What was done to a player, where word order alone would give the wrong winner: 被庄家直击, `a hit by the dealer`."""

from bot.reading.line import Line
from bot.reading.syntax.mentions import with_part
from bot.reading.syntax.rule import Rewritten, present, rule
from bot.reading.tokens import Token


def read(line: Line) -> None:
    _passive(line)
    _passive_without_a_doer(line)
    _hit_on(line)
    _took_a_hit_from(line)
    _hit_by(line)


@rule("who? who hit|how|wins_off")
def _passive(line: Line, loser: Token | None, winner: Token, deed: Token) -> Rewritten:
    """被庄家直击: whoever follows 被 did it."""
    if not line.text[: winner.start].endswith("被"):
        return None
    how = deed.becomes("how", "ron") if deed.kind == "hit" else deed
    return present(loser and with_part(loser, "payer"), with_part(winner, "winner"), how)


@rule("who how|wins|wins_off")
def _passive_without_a_doer(line: Line, loser: Token, deed: Token) -> Rewritten:
    """庄家被荣和."""
    return [with_part(loser, "payer"), deed] if "被" in line.between(loser, deed) else None


@rule("who to_before limit|fact* hit")
def _hit_on(line: Line, loser: Token, particle: Token, hand: list[Token], deed: Token) -> Rewritten:
    """親に満貫直撃."""
    return [with_part(loser, "discarder"), *hand, deed.becomes("how", "ron")]


@rule("who from_after who dealt_in")
def _took_a_hit_from(line: Line, winner: Token, particle: Token, me: Token, deed: Token) -> Rewritten:
    """親から直撃を食らった: the verb itself says that the speaker lost."""
    return [with_part(winner, "winner"), me, deed] if me.start == deed.start else None


@rule("hit who")
def _hit_by(line: Line, deed: Token, who: Token) -> Rewritten:
    is_passive = line.between(deed, who).strip().startswith("by")
    return [deed.becomes("how", "ron"), with_part(who, "winner")] if is_passive else None
