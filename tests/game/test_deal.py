import pytest
from hypothesis import given

from tests import strategies
from warcli.game.cards import DECK, DECKS, names
from warcli.game.deal import deal_stacks, parse_deal
from warcli.game.errors import WarError
from warcli.game.randomness import Randomness

WHOLE_DECK = " ".join(names(DECK))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ah Th 10h / 2c", "AH 10H 10H / 2C"),
        ("A♥, K♠️ ,q♢/  2♣ ", "AH KS QD / 2C"),
        ("A\tK\n/\u00a0REST", "AC KC / rest"),
        ("[KH, 7S] / [5D, 4D]", "KH 7S / 5D 4D"),
        ("shuffled[\"KH\",\"7S\"]/('5D', '4D')", "shuffled KH 7S / 5D 4D"),
        ("A A / AC", "AD AH / AC"),
        ("A A A / A A", "AC AD AH / AS AC"),
        ("11 12h 13 / 14S", "JC QH KC / AS"),
        ("Shuffled, A K / SHUFFLED 2", "shuffled AC KC / shuffled 2C"),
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
        ("[] / [A]", "p1 has no cards"),
        ("rest / rest", "only one side"),
        ("A rest / K", "stand alone"),
        ("1 / 2", "'1' is not a card.*2 to 10.*ace as 14"),
        ("0 / 2", "'0' is not a card.*2 to 10"),
        ("15 / 2", "'15' is not a card"),
        ("A shuffled / 2", "must be the first word"),
        ("shuffled / 2", "p1 has no cards"),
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
    rest, aces = deal_stacks(parse_deal("rest / A A A A"), 52, Randomness(1))
    assert names(aces) == ["AC", "AD", "AH", "AS"]
    assert sorted(rest + aces) == sorted(DECK)


@given(strategies.given_deals())
def test_a_deal_survives_being_written_and_read(deal):
    assert parse_deal(str(deal)) == deal


@pytest.mark.parametrize(("deck", "left_out"), [(36, "2345"), (32, "23456")])
def test_a_short_deck_is_the_usual_order_without_its_low_cards(deck, left_out):
    cards = [card for card in DECK if names([card])[0][0] not in left_out]
    assert list(DECKS[deck]) == cards
    assert sorted(sum(deal_stacks(parse_deal("A / rest", deck), deck, Randomness(1)), ())) == sorted(cards)
    Randomness(7).shuffle(cards)
    assert deal_stacks(None, deck, Randomness(7)) == (tuple(cards[0::2]), tuple(cards[1::2]))
    with pytest.raises(WarError, match=f"has a {left_out[-1]}, but .* deck of {deck}"):
        parse_deal(f"A / {left_out[-1]}", deck)


def test_the_first_side_is_shuffled_before_the_second():
    deal, chance = parse_deal("shuffled A K Q J 10 / rest"), Randomness(3)
    first, second = list(deal.p1), [card for card in DECK if card not in deal.p1]
    chance.shuffle(first)
    chance.shuffle(second)
    assert deal_stacks(deal, 52, Randomness(3)) == (tuple(first), tuple(second))
    assert tuple(first) != deal.p1
