import pytest

from tests.bot.asking import ask


@pytest.mark.parametrize(
    ("line", "labels"),
    [
        ("/riichi honitsu 30 fu", ["Open hand: 2,000", "Concealed hand: 3,900"]),
        ("/riichi 3 40 ron west", ["West dealt in: 5,200", "West won: 5,200"]),
        ("/riichi 3 20 ron", ["30 fu, ron: 3,900", "20 fu, tsumo: 700/1,300"]),
        ("/riichi 3 40, I was dealer last round", ["Not the dealer: 5,200", "Dealer: 7,700"]),
        ("/hk all pongs, nearly a half flush", ["Without Half flush: 12 jade", "Half flush: 48 jade"]),
        ("/ask 6, dealer", ["Riichi: 18,000", "Hong Kong: 48 jade"]),
    ],
)
def test_an_offer_is_labelled_by_what_sets_it_apart_and_what_it_pays(line, labels):
    assert [offer.label for offer in ask(line).offers] == labels
