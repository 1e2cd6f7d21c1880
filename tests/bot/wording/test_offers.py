import pytest

from tests.bot.asking import ask


@pytest.mark.parametrize(
    ("line", "labels"),
    [
        ("/riichi honitsu", ["Open hand", "Concealed hand"]),
        ("/riichi honitsu language:ja", ["鳴きあり", "門前"]),
        ("/riichi 3 40 ron west", ["West dealt in", "West won"]),
        ("/riichi 3 20 ron", ["30 fu, ron", "20 fu, tsumo"]),
        ("/final 45000 30000 30000 -5000 rules:ema", [""]),
    ],
)
def test_an_offer_is_labelled_by_what_sets_it_apart(line, labels):
    assert [offer.label for offer in ask(line).offers] == labels
