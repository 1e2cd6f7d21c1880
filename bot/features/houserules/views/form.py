"""The set-up form, and the reply once it is sent."""

from collections.abc import Mapping

from bot.core.house import House
from bot.core.reply import Field, Form, MenuItem, Reply, opening
from bot.core.variants import GAME_NAMES, GAMES, RULES, ruleset_of
from bot.features.houserules.edit import Saved
from bot.features.houserules.requests import SetUp
from bot.features.houserules.set_up import BOTH_GAMES, CAPS, MINIMUMS, OWN_LANGUAGE, SEND, WAYS_TO_PAY, Asking
from bot.features.houserules.views.saved import saved_reply
from bot.features.houserules.views.words import LANGUAGE_NAMES
from bot.locales import tr
from bot.wording.rules import set_name, stake_in_words
from scoring.rulebook import Layer


def set_up_reply(content: Asking | Saved) -> Reply:
    if isinstance(content, Saved):
        reply = saved_reply(content)
        reply.shared = True  # the whole server should see that its rules have changed
        return reply
    house = content.house
    fields = [_rules_field(house), _language_field(house), *_hong_kong_fields(house)]
    title = tr("Set up this server")
    in_a_terminal = tr("The form opens in Discord. Here, use `/houserules set`.")
    return Reply(title, lead=[in_a_terminal], form=Form(opening(SetUp.NAME, SEND), title, fields), tone="reference")


def _rules_field(house: House) -> Field:
    items = []
    for game in GAMES:
        for name in RULES[game].SETS:
            label = tr("{game}: {name}", game=tr(GAME_NAMES[game]), name=set_name(game, name))
            items.append(MenuItem(f"{game} {name}", label))
    items.append(MenuItem(BOTH_GAMES, tr("Both games, with their rules as they are")))
    usual = house.usual_game
    filled = [f"{usual} {house.in_force(usual, Layer()).name}"] if usual else []
    return Field("rules", tr("Game and rule set"), filled, items)


def _language_field(house: House) -> Field:
    items = [MenuItem(OWN_LANGUAGE, tr("Each player's own"))]
    items += [MenuItem(language, name) for language, name in LANGUAGE_NAMES.items()]
    return Field("language", tr("Language"), [house.language or OWN_LANGUAGE], items, control="radio")


def _hong_kong_fields(house: House) -> list[Field]:
    """Only the house's own changes start chosen, so that another rule set can bring its own values."""
    ruleset = house.in_force("hk", Layer())
    changes = dict(ruleset.changes)
    paying_now = []
    if "discard" in changes or "scale" in changes:
        spelled = ruleset.rules.spelled()
        paying_now = [way for way, switches in WAYS_TO_PAY.items() if switches.items() <= spelled.items()]
    ways = [_way_to_pay(way, switches) for way, switches in WAYS_TO_PAY.items()]
    hint = tr("Leave it empty to follow the rules above.")
    fields = [Field("pay", tr("Hong Kong: the stake, and who pays"), paying_now, ways, least=0, hint=hint)]
    for switch, label, values in (
        ("min", tr("Hong Kong: faan needed to win"), MINIMUMS),
        ("cap", tr("Hong Kong: the most faan paid"), CAPS),
    ):
        items = [MenuItem(value, tr("{n} faan", n=value)) for value in values]
        filled = [value for value in values if value == changes.get(switch)]
        fields.append(Field(switch, label, filled, items, least=0, control="radio"))
    return fields


def _way_to_pay(way: str, switches: Mapping[str, str]) -> MenuItem:
    rules = ruleset_of("hk", Layer(None, tuple(switches.items()))).rules
    who_pays = tr("Only the discarder pays") if rules.pays == "all" else tr("Everyone pays, and the discarder double")
    return MenuItem(way, stake_in_words(rules), who_pays)
