"""/final in words."""

from fractions import Fraction

from bot.core.grid import Grid
from bot.core.reply import Reply, Section
from bot.features.settle.final import FinalAnswer
from bot.locales import tr, trp
from bot.wording.rules import unknown_value_notes
from bot.wording.scores import is_whole, score_text, tie_notes
from bot.wording.winds import player_name, wind_name
from scoring.seats import SEATS

_INITIALS = 3


def reply(answer: FinalAnswer) -> Reply:
    final = answer.final
    by_seat, whole = sorted(final.standings), is_whole(final, answer.ruleset.rules)

    def shown(thousands: Fraction) -> str:
        return score_text(thousands, "riichi", whole=whole)

    names = answer.names or [player_name(seat) for seat in SEATS]
    places, working = [], []
    for standing in final.standings:
        seat = standing.seat
        places.append((f"{standing.place} {names[seat]}", f"{standing.points:,}", shown(standing.score)))
        initials = answer.names[seat][:_INITIALS] if answer.names else wind_name(SEATS[seat])[0]
        before_bonuses = standing.score - standing.uma - standing.oka
        working.append((initials, shown(before_bonuses), shown(standing.uma), shown(standing.oka)))
    method = tr(
        "**points** is in thousands, less the {back},000 return. The start is {start},000, and uma {uma}.",
        back=final.back,
        start=final.start,
        uma="/".join(f"{bonus:+}".replace("-", "−") if bonus else "0" for bonus in final.uma),
    )
    return Reply(
        tr("Final scores · three players") if len(by_seat) == 3 else tr("Final scores"),
        " ".join(shown(s.score) for s in by_seat),
        _notes(answer),
        sections=[
            Section(tr("By place") if answer.names else tr("By place, with starting seats"), grid=Grid(places)),
            Section(
                tr("Working"),
                [method],
                Grid([("", trp("before uma and oka", "points"), tr("uma"), tr("oka")), *working]),
            ),
        ],
        result={"scores": [float(round(s.score, 1)) for s in by_seat], "places": [s.place for s in by_seat]},
    )


def _notes(answer: FinalAnswer) -> list[str]:
    final, rules, notes = answer.final, answer.ruleset.rules, []
    if final.sticks_left and rules.leftover_sticks == "first":
        notes.append(
            tr(
                "The scores are {sticks},000 short. That is taken as riichi sticks left on the table, "
                "which go to first place (`leftover_sticks=first`).",
                sticks=final.sticks_left,
            )
        )
    elif final.sticks_left:
        notes.append(
            tr(
                "The scores are {sticks},000 short. That is taken as riichi sticks left on the table, "
                "which go to nobody (`leftover_sticks=lost`).",
                sticks=final.sticks_left,
            )
        )
    notes += tie_notes(final, rules)
    if any((10 * standing.score).denominator > 1 for standing in final.standings):
        notes.append(tr("Split bonuses are rounded to one decimal."))
    if len(final.standings) == 3:
        notes += unknown_value_notes(answer.ruleset, "sanma_start", "sanma_return", "sanma_uma")
    return notes
