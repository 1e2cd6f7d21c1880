"""Counting a hand's fu without its tiles: the form, and what its answers add up to."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.core.refusal import CommonCause, RefusalError
from bot.core.reply import Field, Form, MenuItem
from bot.locales import N_, tr
from scoring.riichi import Rules
from scoring.riichi.fu import Triplet
from scoring.riichi.possible_fu import NARROW_WAIT_FU, VALUE_PAIR_FU, fu_of_hand

OPEN_FU_FORM, FU_FORM_SENT = "count-fu", "counted-fu"

_TRIPLETS = {
    "open": (Triplet(kong=False, outside=False, concealed=False), N_("Open triplet of 2s to 8s")),
    "open-outside": (Triplet(kong=False, outside=True, concealed=False), N_("Open triplet of 1s, 9s or honours")),
    "concealed": (Triplet(kong=False, outside=False, concealed=True), N_("Concealed triplet of 2s to 8s")),
    "concealed-outside": (
        Triplet(kong=False, outside=True, concealed=True),
        N_("Concealed triplet of 1s, 9s or honours"),
    ),
    "open-kong": (Triplet(kong=True, outside=False, concealed=False), N_("Open kong of 2s to 8s")),
    "open-outside-kong": (Triplet(kong=True, outside=True, concealed=False), N_("Open kong of 1s, 9s or honours")),
    "concealed-kong": (Triplet(kong=True, outside=False, concealed=True), N_("Concealed kong of 2s to 8s")),
    "concealed-outside-kong": (
        Triplet(kong=True, outside=True, concealed=True),
        N_("Concealed kong of 1s, 9s or honours"),
    ),
}
_FACTS = {
    "concealed": N_("No chi, pon or open kan was called"),
    "narrow-wait": N_("It won on a closed, edge or pair wait"),
    "value-pair": N_("The pair is of dragons, the seat wind or the round wind"),
    "double-wind": N_("The pair is both the seat wind and the round wind"),
}
_SET_FIELDS = ("set1", "set2", "set3", "set4")


class CountedFu(NamedTuple):
    fu: int  # before rounding
    concealed: bool
    is_pinfu: bool


def fu_form(*, concealed: bool) -> Form:
    facts = [MenuItem(name, tr(words)) for name, words in _FACTS.items()]
    ticked = ["concealed"] if concealed else []
    fields = [Field("facts", tr("Tick what is true"), ticked, facts, least=0, most=len(facts), control="checkboxes")]
    kinds = [MenuItem(name, tr(words), tr("{fu} fu", fu=triplet.fu)) for name, (triplet, words) in _TRIPLETS.items()]
    hint = tr("Runs earn no fu. A triplet finished by ron counts as open.")
    for number, name in enumerate(_SET_FIELDS, start=1):
        label = tr("Triplet or kong {n}, if there is one", n=number)
        fields.append(Field(name, label, items=kinds, least=0, hint=hint if number == 1 else ""))
    return Form(FU_FORM_SENT, tr("Count the fu"), fields)


def counted_fu(fields: Mapping[str, Sequence[str]], rules: Rules, *, tsumo: bool) -> CountedFu:
    facts = fields.get("facts", ())
    chosen = [kind for name in _SET_FIELDS for kind in fields.get(name, ())]
    if not _TRIPLETS.keys() >= set(chosen):
        raise RefusalError(CommonCause.UNKNOWN_BUTTON)
    earned = sum(_TRIPLETS[kind][0].fu for kind in chosen)
    if "narrow-wait" in facts:
        earned += NARROW_WAIT_FU
    if "double-wind" in facts:
        earned += rules.double_wind_fu
    elif "value-pair" in facts:
        earned += VALUE_PAIR_FU
    concealed = "concealed" in facts
    return CountedFu(fu_of_hand(earned, concealed=concealed, tsumo=tsumo), concealed, concealed and not earned)
