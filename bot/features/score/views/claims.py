"""A ruling on a claim, in words."""

from collections.abc import Sequence
from typing import Any

from bot.core.reply import Section, capitalised
from bot.core.variants import Game
from bot.features.score.views.results import amount_words, by_kind, change_words, count_and_price, price_of
from bot.locales import either, in_a_row, series, tr
from bot.wording.riichi_table import han_and_fu, limit_name
from bot.wording.rules import sets_playing
from scoring.analysis import Change, Result, Ruling
from scoring.analysis.changes import COUNTS
from scoring.claims import Claim, CountClaim

_MOST_EXPLAINED = 8
_MOST_COUNTS_LISTED = 3


def claim_words(claim: Claim, game: Game) -> str:
    if isinstance(claim, CountClaim):
        counts: dict[str, Any] = dict(claim.counts)
        words = [han_and_fu(counts.pop("han"), counts.pop("fu"))] if counts.keys() >= {"han", "fu"} else []
        words += [limit_name(n) if name == "limit" else amount_words(name, n) for name, n in counts.items()]
        return capitalised(" ".join(words))
    points = "/".join(f"{amount:,}" for amount in claim.amounts)
    if not claim.each:
        return points
    return tr("{points} each", points=points) if game == "hk" else tr("{points} all", points=points)


def ruling_headline(ruling: Ruling, result: Result, game: Game) -> str:
    claim = claim_words(ruling.claim, game)
    if ruling.matched:
        return tr("{claim} is right", claim=claim)
    fu = [str(change.value) for change in ruling.because if change.name == "fu"]
    if fu and result.outcome == "fu_needed":
        return tr("{claim} is right only at {fu} fu", claim=claim, fu=either(fu))
    return tr("{claim} is wrong", claim=claim)


def ruling_detail(ruling: Ruling, result: Result) -> str:
    price = price_of(result)
    match ruling.matched:
        case "payments":
            return tr("That is the payment.")
        case "total":
            return tr("That is the winner's total. The score is **{price}**.", price=price)
        case "count":
            return tr("That is the count. The score is **{price}**.", price=price)
    if isinstance(ruling.claim, CountClaim):
        misses = (_out_by(amount_words(name, abs(gap)), gap) for name, gap in ruling.count_gaps)
        return in_a_row([tr("It is **{score}**.", score=count_and_price(result)), *misses])
    if result.settlement is None:
        return tr("**{price}**.", price=price)
    score = f"**{price}**"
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


def ruling_section(ruling: Ruling, result: Result, game: Game) -> Section:
    claim = claim_words(ruling.claim, game)
    lines = [f"• {_because(claim, changes, result, game)}" for changes in by_kind(ruling.because)[:_MOST_EXPLAINED]]
    return Section(tr("What would make it right"), lines or [tr("No single change to the rules or the win does.")])


def _because(claim: str, changes: Sequence[Change], result: Result, game: Game) -> str:
    first, how = changes[0], change_words(changes, game)
    if first.is_switch:
        if sets := sets_playing(game, first.name, first.value):
            how = tr("{change} ({sets})", change=how, sets=series(sets))
        here = f"{first.name}={result.case.ruleset.rules.spelled()[first.name]}"
        return tr("{claim} is right {change}. These rules have `{setting}`.", claim=claim, change=how, setting=here)
    if first.name == "dealer" and first.value:
        return tr("{claim} is the dealer's price.", claim=claim)
    if first.name == "dealer":
        return tr("{claim} is a non-dealer's price.", claim=claim)
    if first.name not in COUNTS:
        return tr("{claim} is right {change}.", claim=claim, change=how)
    values = [str(change.value) for change in changes]
    few = len(values) <= _MOST_COUNTS_LISTED
    count = amount_words(first.name, either(values) if few else tr("{low} to {high}", low=values[0], high=values[-1]))
    if actual := result.counts.get(first.name):
        return tr(
            "{claim} is {count}, and this hand has {actual}.",
            claim=claim,
            count=count,
            actual=amount_words(first.name, actual),
        )
    return tr("{claim} is {count}.", claim=claim, count=count)


def ruling_result(ruling: Ruling) -> dict[str, Any]:
    if ruling.matched:
        return {"right": True, "matched": ruling.matched, "because": []}
    return {"right": False, "because": list(dict.fromkeys(change.name for change in ruling.because))}
