"""A game kept by taps alone."""

import pytest

from tests.bot.people import refused_for
from tests.bot.phone import Phone

START = "/game start Ann Bo Cy Di"
MORE = "More…"


@pytest.fixture
def phone(manager):
    return Phone(manager.context())


async def fill(phone, **answers):
    """Sends the open form. A choice is given by its label."""
    values = {}
    for field in phone.form.fields:
        if (answer := answers.pop(field.name.replace("from", "from_"), None)) is not None:
            by_label = {item.label: item.value for item in field.items}
            values[field.name] = [by_label[label] if by_label else label for label in answer.split("|")]
    assert not answers
    return await phone.submit(**values)


def scores(reply):
    return list(reply.result["scores"].values())


async def test_a_game_starts_from_a_form(phone):
    await phone.send("/game show")
    await phone.tap("Start a game")
    assert [field.control for field in phone.form.fields] == ["users"] * 4 + ["radio"]
    assert refused_for(await phone.submit(east=["11"], south=["12"], west=["11"]), "player_twice")
    phone.form = (await phone.send("/game new")).form
    assert (await phone.submit(east=["12"], south=["11"], west=["13"])).result["scores"] == dict.fromkeys(
        ["Bo", "Ann", "Cy"], 35000
    )
    assert refused_for(await phone.send("/game start hk"), "game_running")
    await phone.send("/game cancel")
    assert (await phone.send("/game start hk")).form.fields[-1].filled == ["hk"]


@pytest.mark.parametrize(("game", "buttons"), [("riichi", ["Ron", "Tsumo", "Draw"]), ("hk", ["Self-drawn"])])
async def test_a_usual_hand_needs_no_dropdown_and_no_typing(phone, game, buttons):
    await phone.send(f"{START} {game}")
    for button in buttons:
        await phone.tap(button)
        assert {field.control for field in phone.form.fields} <= {"radio", "checkboxes"}


@pytest.mark.parametrize("rules", ["riichi", "hk", "hk min=0 cap=13", "rules:wrc", "sanma"])
async def test_every_form_opens_within_discords_limits(phone, rules):
    names = "Ann Bo Cy" if rules == "sanma" else "Ann Bo Cy Di"
    await phone.send(f"/game start {names} {rules}")
    await phone.send("/game swap Cy Eve")
    board = await phone.send(f"/game win Bo {'4 faan' if 'hk' in rules else 'mangan'} from:Eve")
    for item in board.menus[0].items:
        if item.value not in ("edit", "hands", "tonight", "end"):
            assert (await phone.choose(MORE, item.label)).fields
    for number in (1, 2):
        card = await phone.send(f"/game edit {number}")
        for item in card.menus[0].items:
            assert (await phone.choose(MORE, item.label)).fields


async def test_a_hand_is_counted_from_its_yaku(phone):
    await phone.send(START)
    await phone.tap("Ron")
    await fill(phone, winner="Bo", from_="Cy", worth="Count it for me", riichi="Bo|Di")
    board = await phone.tap("Pick the yaku", "Pinfu", "Tanyao", "Enter it in the game")
    assert scores(board) == [25000, 29900, 21100, 24000]  # 3 han 30 fu, and Di's stick
    assert board.shared
    assert not board.private


async def test_a_counted_hand_is_not_recorded_once_the_game_has_moved_on(phone, manager):
    await phone.send(f"{START} hk")
    await phone.tap("Off a discard")
    await fill(phone, winner="Bo", from_="Cy", worth="Count it for me")
    await phone.tap("Pick the patterns", "All pongs")
    await manager.says("/game draw none")
    assert refused_for(await phone.tap("Enter it in the game"), "game_moved_on")


async def test_what_a_form_leaves_open_is_asked(phone, manager):
    await phone.send(START)
    await phone.choose(MORE, "A win from tiles or names")
    asked = await fill(phone, winner="Bo", from_="Cy", hand="riichi dora 2")
    assert scores(await manager.says(asked.offers[0].line)) == [25000, 30200, 19800, 25000]  # it cannot be 30 fu


async def test_a_correction_starts_from_what_was_entered(phone, manager):
    await manager.says(START, "/game swap Di Eve", "/game win Bo 2 40 from:Eve riichi:Cy", "/game draw all")
    await phone.send("/game show")
    await phone.choose(MORE, "Correct an earlier entry")
    await phone.choose("Which entry?", "#2 · East 1")
    await phone.tap("Ron")
    board = await fill(phone, worth="3 han")
    assert board.result["scores"] == {"Ann": 25000, "Bo": 31200, "Cy": 24000, "Eve": 19800}
    assert board.shared


async def test_payments_penalties_and_swaps_say_who_entered_them(phone):
    await phone.send(f"{START} rules:wrc")
    forms = {
        "A payment between players": {"payer": "Everyone else at the table", "payee": "Bo", "amount": "1,000"},
        "A penalty": {"player": "Cy", "amount": "8"},
        "Change seats or players": {"player": "Di", "member": "15"},
    }
    for title, answers in forms.items():
        await phone.choose(MORE, title)
        assert "Entered by Mona." in (await fill(phone, **answers)).text()
    await phone.tap("Count the result for Ed")
    end = await phone.choose(MORE, "End the game now")
    assert end.result["final"] == {"Ann": -6, "Bo": 18, "Cy": -14, "Ed": -6}


async def test_a_swap_takes_one_person(phone):
    await phone.send(START)
    await phone.choose(MORE, "Change seats or players")
    assert refused_for(await fill(phone, player="Di", other="Bo", guest="Eve"), "swap_with_one")


async def test_new_seats_are_drawn_for_the_same_players(phone, manager, monkeypatch):
    monkeypatch.setattr("random.shuffle", list.reverse)
    await manager.says(f"{START} rules:wrc", "/game draw none")
    await phone.send("/game end")
    board = await phone.tap("Draw new seats")
    assert list(board.result["scores"].items()) == [(name, 30000) for name in ("Di", "Cy", "Bo", "Ann")]
    assert "drawn by lot" in board.text()


async def test_the_evenings_totals_are_a_new_message(phone, manager):
    for win in ("Bo 3 from:Cy", "Cy 4 from:Di"):
        await manager.says(f"{START} hk", f"/game win {win}")
        await phone.send("/game end")
    totals = await phone.choose(MORE, "The evening's totals")
    assert totals.result["points"] == {"Ann": 0, "Bo": 12, "Cy": 12, "Di": -24}
    assert totals.stands_apart
    assert phone.line.startswith("/league show")
