"""The reference cannot drift from the referee."""

from dataclasses import replace

import pytest

from bot.app import COMMANDS
from bot.core.variants import GAMES, RULES
from bot.gateway.message import Message
from bot.reference.entry import entries, entries_of
from bot.reference.values import entry_on, rule_in_words
from scoring.hongkong.names import ALL_ITEMS
from scoring.riichi.dora import DORA
from scoring.riichi.fouls import FOULS
from scoring.riichi.yaku import YAKU
from tests.bot.asking import answer, ask
from tests.support.limits import message_faults

EVERY = [entry for game in GAMES for entry in entries(game).values()]
ITEMS = [entry for entry in EVERY if entry.kind == "items"]
ALL_PLAYED = {"riichi": "renhou=mangan", "hk": "human_hand=3 all_melded=1 seven_pairs=3 seven_flowers=3"}


def each(listed):
    return pytest.mark.parametrize("entry", listed, ids=lambda entry: f"{entry.game}-{entry.id}")


def test_every_id_switch_and_rule_set_has_an_entry():
    assert set(entries_of("riichi", "items")) == {*YAKU, *DORA, "yakuhai"}
    assert set(entries_of("hk", "items")) == set(ALL_ITEMS)
    for game in GAMES:
        covered = {name for entry in entries(game).values() for name in (entry.id, *entry.switches)}
        assert covered >= set(RULES[game].usual_values())
        assert {entry.rule_set for entry in entries(game).values()} == {"", *RULES[game].SETS}


def test_every_foul_has_one_entry():
    assert sorted(entry.foul for entry in EVERY if entry.foul) == sorted(FOULS)


@each(ITEMS)
def test_an_items_example_wins_and_scores_it(entry):
    reply = answer(entry.example)
    assert reply.result["win"]
    assert reply.picture
    assert set(reply.result["items"]) & ({"haku", "hatsu", "chun"} if entry.id == "yakuhai" else {entry.id})


@each([entry for entry in EVERY if entry.kind == "rules" and not entry.rule_set])
def test_a_switchs_example_shows_what_it_changes(entry):
    values = RULES[entry.game].usual_values()[entry.id]
    replies = [ask(f"{entry.example} rules:{entry.id}={value}") for value in values]
    assert len({(reply.headline, str(reply.result)) for reply in replies}) > 1


@each([entry for entry in ITEMS if entry.never_with])
def test_what_an_item_is_never_with_is_refused_or_dropped(entry):
    for other in entry.never_with:
        reply = ask(f"/{entry.game} {entry.id}, {other}, {ALL_PLAYED[entry.game]}")
        assert "open?" not in reply.text()
        assert not {entry.id, other} <= set(reply.result.get("items", ())), other


@each([entry for entry in ITEMS if entry.goes_with])
def test_what_an_item_goes_with_is_not_refused_as_a_clash(entry):
    for other in entry.goes_with:
        assert "cannot be in one hand" not in ask(f"/{entry.game} {entry.id}, {other}, {ALL_PLAYED[entry.game]}").text()


@pytest.mark.parametrize("game", GAMES)
def test_every_name_of_an_item_means_that_item_in_a_command(game):
    def read(name):
        request = COMMANDS.parse(f"/{game}\n{name}")
        return replace(request, open=None).line() if game == "riichi" else request.line()

    for entry in entries_of(game, "items").values():
        names = set(entry.names) - {"fully concealed"}  # players also say it of a hand that won by ron
        assert {name: read(name) for name in names} == dict.fromkeys(names, read(entry.id))


@each(EVERY)
def test_an_entry_fits_discord_under_every_rule_set(entry):
    unusual = "ema" if entry.game == "riichi" else "spicy cap=13 flowers=off min=0"
    for rules in (*(RULES[entry.game].SETS if entry.switches else ["standard"]), unusual):
        reply = answer(f"/rule {entry.id} game:{entry.game} rules:{rules}")
        assert reply.result == {"entry": entry.id, "game": entry.game}
        message = Message(reply, {})
        embeds, components = [embed.to_dict() for embed in message.embeds], message.view.to_components()
        assert not [*message_faults({"embeds": embeds, "components": components}, {})]
    if entry.example:
        assert "↳" in answer(f"/rule {entry.id} game:{entry.game}").text()


@pytest.mark.parametrize("game", GAMES)
def test_every_value_of_every_switch_can_be_put_into_words(game):
    rules = RULES[game]
    for switch, usual in rules.usual_values().items():
        values = {*usual, *(rules.named(name).spelled()[switch] for name in rules.SETS)}
        words = {rule_in_words(game, switch, value) for value in values}
        assert entry_on(game, switch).kind == "items" if words == {None} else len(words) == len(values), switch
