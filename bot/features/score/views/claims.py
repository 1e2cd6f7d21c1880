"""A ruling on a claim, in words."""

from collections.abc import Sequence
from typing import Any

from bot.core.reply import Section, capitalised
from bot.core.variants import WELL_KNOWN_TABLES, Game
from bot.features.score.views.results import amount_words, by_kind, change_words, count_and_price, price_of
from bot.locales import either, in_a_row, series, tr
from bot.wording.riichi_table import han_and_fu, limit_name
from bot.wording.rules import sets_playing, switch_in_words
from bot.wording.winds import player_name
from scoring import Wind
from scoring.analysis import Change, Condition, Result, Ruling
from scoring.analysis.changes import COUNTS
from scoring.claims import AT_THE_CAP, Claim, CountClaim, PointsClaim
from scoring.seats import DEALER, SEATS

_MOST_EXPLAINED, _MOST_EXPLAINED_AT_FIRST = 8, 3
_MOST_COUNTS_LISTED = 3


def claim_words(claim: Claim, game: Game) -> str:
    if isinstance(claim, CountClaim):
        return capitalised(" ".join(_count_words(dict(claim.counts))))
    points = "/".join(f"{amount:,}" for amount in claim.amounts)
    if not claim.each:
        return points
    return tr("{points} each", points=points) if game == "hk" else tr("{points} all", points=points)


def _count_words(counts: dict[str, Any]) -> list[str]:
    words = []
    if "han" in counts and "fu" in counts:
        words.append(han_and_fu(counts.pop("han"), counts.pop("fu")))
    for name, value in counts.items():
        if value == AT_THE_CAP:
            words.append(tr("limit (爆棚)"))
        else:
            words.append(limit_name(value) if name == "limit" else amount_words(name, value))
    return words


def ruling_headline(ruling: Ruling, result: Result, game: Game) -> str:
    """It says "wrong" only where nothing that was left unsaid would make the claim right."""
    claim = claim_words(ruling.claim, game)
    if ruling.matched:
        return tr("{claim} is right", claim=claim)
    if ruling.right_if:
        if [change.name for change in ruling.right_if.changes] == ["fu"]:
            every_fu = [change.value for change in ruling.because if change.name == "fu"]
            return tr("{claim} is right only at {fu} fu", claim=claim, fu=_numbers(every_fu))
        conditions = condition_words(ruling.right_if, game)
        if any(change.name == "kiriage" for change in ruling.because):  # the commonest dispute of all
            return tr("{claim} is right {conditions}, or with kiriage mangan", claim=claim, conditions=conditions)
        return tr("{claim} is right {conditions}", claim=claim, conditions=conditions)
    if _is_one_share(ruling.claim, result):
        return tr("{claim} is only one player's share", claim=claim)
    return tr("{claim} is wrong", claim=claim)


def condition_words(condition: Condition, game: Game) -> str:
    """`for the dealer, with 1 honba`."""
    phrases = []
    for change in condition.changes:
        if change.name == "flowers":
            phrases.append(_flower_words(change.value, condition.result.case.situation.seat_wind))
        else:
            phrases.append(change_words([change], game))
    return series(phrases)


def _flower_words(bonus: frozenset[int], seat: Wind) -> str:
    if SEATS.index(seat) + 1 not in bonus:
        return tr("with another seat's flower")
    return tr("with the seat's own flower") if len(bonus) == 1 else tr("with the seat's own flower and season")


def _is_one_share(claim: Claim, result: Result) -> bool:
    if not isinstance(claim, PointsClaim) or claim.each or len(claim.amounts) > 1 or result.settlement is None:
        return False
    return claim.amounts[0] in result.settlement.amounts


def ruling_detail(ruling: Ruling, result: Result, game: Game) -> str:
    """What follows the headline."""
    if ruling.matched:
        return _what_it_matched(ruling.claim, result)
    if ruling.right_if:
        return _either_way(ruling.claim, ruling.right_if, result)
    if _is_one_share(ruling.claim, result):
        return _whose_share(ruling.claim, result)
    if isinstance(ruling.claim, CountClaim):
        misses = [_out_by(amount_words(name, abs(gap)), gap) for name, gap in ruling.count_gaps]
        return in_a_row([tr("It is **{score}**.", score=count_and_price(result)), *misses])
    return _wrong_amount(ruling, result)


def _what_it_matched(claim: Claim, result: Result) -> str:
    match result.bears_out(claim):
        case "payments":
            return tr("That is the payment.")
        case "total":
            return tr("That is the winner's total. The score is **{price}**.", price=price_of(result))
        case "share":
            return _whose_share(claim, result)
    return tr("That is the count. The score is **{price}**.", price=price_of(result))


def _whose_share(claim: Claim, result: Result) -> str:
    assert isinstance(claim, PointsClaim)
    assert result.settlement
    price = price_of(result)
    payers = [payment.payer for payment in result.settlement.payments if payment.amount == claim.amounts[0]]
    if result.case.is_riichi and result.case.situation.tsumo and not result.case.situation.liable:
        if payers == [DEALER]:
            return tr("That is the dealer's share of **{price}**: on a tsumo the dealer pays more.", price=price)
        return tr("That is a non-dealer's share of **{price}**: on a tsumo the dealer pays more.", price=price)
    if len(payers) == 1 and isinstance(payers[0], Wind):
        return tr("That is what {player} pays of **{price}**.", player=player_name(payers[0]), price=price)
    return tr("That is one player's share of **{price}**.", price=price)


def _either_way(claim: Claim, condition: Condition, result: Result) -> str:
    """What the win comes to if the condition holds, and if it does not."""
    sentences = []
    if condition.result.bears_out(claim) != "payments":
        sentences.append(_what_it_matched(claim, condition.result))
    elif result.outcome != "fu_needed" and condition.result.worth != result.worth:
        sentences.append(tr("That makes it {score}.", score=count_and_price(condition.result)))
    if result.outcome == "fu_needed":
        sentences.append(tr("The fu were not given, and the price depends on them."))
    elif isinstance(claim, CountClaim):
        sentences.append(tr("Otherwise it is **{score}**, as below.", score=count_and_price(result)))
    elif result.settlement:
        sentences.append(tr("Otherwise it is **{score}**, as below.", score=price_of(result)))
    else:
        sentences.append(tr("Otherwise: **{outcome}**.", outcome=price_of(result)))
    return in_a_row(sentences)


def _wrong_amount(ruling: Ruling, result: Result) -> str:
    if result.settlement is None:
        return tr("**{price}**.", price=price_of(result))
    score = f"**{price_of(result)}**"
    if ruling.against_total:
        score = tr("{price}, {total:,} in all", price=score, total=result.settlement.total)
    if not ruling.gaps:
        return tr("It is {score}.", score=score)
    gap = "/".join(f"{abs(gap):,}" for gap in ruling.gaps)
    if sum(ruling.gaps) > 0:
        return tr("It is {score}: the claim is {gap} too high.", score=score, gap=gap)
    return tr("It is {score}: the claim is {gap} too low.", score=score, gap=gap)


def _out_by(amount: str, gap: int) -> str:
    return tr("The claim is {gap} too high.", gap=amount) if gap > 0 else tr("The claim is {gap} too low.", gap=amount)


def ruling_sections(ruling: Ruling, result: Result, game: Game, *, in_full: bool) -> list[Section]:
    """Each single change that would make the claim right, apart from what the headline says."""
    if ruling.matched:
        return []
    in_headline = ruling.right_if.changes if ruling.right_if else ()
    fu_in_headline = [change.name for change in in_headline] == ["fu"]
    changes = [c for c in ruling.because if c not in in_headline and not (fu_in_headline and c.name == "fu")]
    if ruling.right_if and not in_full:  # beside a likely explanation, only well-known rules are worth the room
        changes = [change for change in changes if _is_played_elsewhere(change, game) and change.name != "kiriage"]
    claim = claim_words(ruling.claim, game)
    most = _MOST_EXPLAINED if in_full else _MOST_EXPLAINED_AT_FIRST
    lines = [f"• {_because(claim, alike, result, game)}" for alike in by_kind(changes)[:most]]
    if ruling.right_if:
        return [Section(tr("What else would make it right"), lines)] if lines else []
    if not lines and _is_one_share(ruling.claim, result):
        return []
    nothing = tr("Nothing that was left unsaid does, nor any one change to the rules or the win.")
    return [Section(tr("What would make it right"), lines or [nothing])]


def _is_played_elsewhere(change: Change, game: Game) -> bool:
    if not change.is_switch:
        return False
    at_known_tables = any((change.name, change.value) in layer.switches for layer in WELL_KNOWN_TABLES[game])
    return at_known_tables or bool(sets_playing(game, change.name, change.value))


def _because(claim: str, changes: Sequence[Change], result: Result, game: Game) -> str:
    """The changes are all to one thing."""
    first = changes[0]
    if first.is_switch:
        rule = switch_in_words(game, first.name, first.value)
        if sets := sets_playing(game, first.name, first.value):
            return tr("Another rule ({sets}): {rule}.", sets=series(sets), rule=rule)
        return tr("Another rule: {rule}.", rule=rule)
    if first.name == "dealer" and first.value:
        return tr("{claim} is the dealer's price.", claim=claim)
    if first.name == "dealer":
        return tr("{claim} is a non-dealer's price.", claim=claim)
    if first.name not in COUNTS:
        return tr("{claim} is right {change}.", claim=claim, change=change_words(changes, game))
    count = amount_words(first.name, _numbers([change.value for change in changes]))
    if actual := result.counts.get(first.name):
        actual_count = amount_words(first.name, actual)
        return tr("{claim} is {count}, and this hand has {actual}.", claim=claim, count=count, actual=actual_count)
    return tr("{claim} is {count}.", claim=claim, count=count)


def _numbers(numbers: Sequence[int]) -> str:
    if len(numbers) <= _MOST_COUNTS_LISTED:
        return either(str(number) for number in numbers)
    return tr("{low} to {high}", low=numbers[0], high=numbers[-1])


def ruling_result(ruling: Ruling) -> dict[str, Any]:
    if ruling.matched:
        return {"right": True, "matched": ruling.matched, "because": [], "right_if": []}
    because = list(dict.fromkeys(change.name for change in ruling.because))
    return {"right": False, "because": because, "right_if": condition_names(ruling.right_if)}


def condition_names(condition: Condition | None) -> list[str]:
    """Each fact by its option's name, and riichi and ippatsu by their own."""
    changes = condition.changes if condition else ()
    return [change.value[0] if change.name == "with" else change.name for change in changes]
