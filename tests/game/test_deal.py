import pytest
from hypothesis import given

from tests import strategies
from warcli.errors import WarError
from warcli.game.cards import DECK, names
from warcli.game.deal import deal_stacks, parse_deal
from warcli.game.randomness import Randomness

WHOLE_DECK = " ".join(names(DECK))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ah Th 10h / 2c", "AH 10H 10H / 2C"),
        ("A♥, K♠️ ,q♢/  2♣ ", "AH KS QD / 2C"),
        ("A\tK\n/\u00a0REST", "AC KC / rest"),
        ("A A / AC", "AD AH / AC"),
        ("A A A / A A", "AC AD AH / AS AC"),
    ],
)
def test_cards_are_read_as_people_type_them(typed, meant):
    assert str(parse_deal(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "one / between"),
        ("A / K / Q", "one / between"),
        ("A / ", "p2 has no cards"),
        ("rest / rest", "only one side"),
        ("A rest / K", "stand alone"),
        ("1 / 2", "'1' is not a card"),
        ("AX / 2", "'AX' is not a card"),
        ("S / 2", "'S' is not a card"),
        (f"{WHOLE_DECK} / rest", "no card is left"),
        ("A " * 208 + "/ K", "209 cards"),
        ("AC " * 158 + "/ rest", "209 cards"),
        ("A " * 10**6 + "/ K", "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_impossible_deal_is_refused_with_the_cause(typed, cause):
    with pytest.raises(WarError, match=cause):
        parse_deal(typed)


def test_rest_is_the_deck_less_the_named_cards():
    rest, aces = deal_stacks(parse_deal("rest / A A A A"), Randomness(1))
    assert names(aces) == ["AC", "AD", "AH", "AS"]
    assert sorted(rest + aces) == sorted(DECK)


@given(strategies.given_deals())
def test_a_deal_survives_being_written_and_read(deal):
    assert parse_deal(str(deal)) == deal
