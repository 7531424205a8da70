"""Hypothesis strategies for games under every setting."""

from hypothesis import strategies as st

from warcli.game.cards import DECK, DECKS
from warcli.game.deal import MAX_CARDS, Deal
from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, UseLifeline
from warcli.game.rules import SEATS, Allowance, Lifeline, Pickup, Rules, ShortWar, person
from warcli.game.setup import Setup

FRIENDS = person("Ann"), person("Bo")

seeds = st.integers(0, 2**64 - 1) | st.sampled_from([0, 2**63, 2**64 - 1])

# One deck for all of an example, so that its deal suits its rules.
decks = st.shared(st.sampled_from([len(DECK), *DECKS]), key="deck")

rules = st.builds(
    Rules,
    war_cards=st.integers(0, 4) | st.integers(0, 25),
    pickup=st.sampled_from(Pickup),
    short_war=st.sampled_from(ShortWar),
    lifelines=st.sampled_from(Allowance),
    max_rounds=st.sampled_from([1, 2, 7, 64, 400, 400]) | st.integers(1, 400),
    deck=decks,
)


def rules_up_to(rounds):
    """Every setting, in games short enough for a slow check."""
    return rules.map(lambda drawn: drawn._replace(max_rounds=min(drawn.max_rounds, rounds)))


@st.composite
def given_deals(draw):
    # Few ranks make many wars, and few cards make short ones.
    deck = draw(decks)
    ranks = draw(st.sampled_from([1, 2, 3, deck // 4]))
    size = draw(st.integers(2, 12) | st.integers(2, MAX_CARDS) | st.just(MAX_CARDS))
    cards = tuple(
        min(DECKS[deck]) + byte % (4 * ranks) for byte in draw(st.binary(min_size=size, max_size=size))
    )
    cut = draw(st.integers(1, size - 1) | st.just(size // 2))
    named = cards[: min(cut, deck - 1)]
    sides = draw(st.sampled_from([(cards[:cut], cards[cut:])] * 3 + [(named, ()), ((), named)]))
    return Deal(*sides, draw(st.just((False, False)) | st.tuples(st.booleans(), st.booleans())))


deals = st.none() | given_deals()


def setups(rounds, players=FRIENDS):
    return st.builds(Setup, seeds, rules_up_to(rounds), st.just(players), deals)


# Lifelines to try, each before the round after the given one.
plans = st.lists(
    st.tuples(
        st.integers(0, 3) | st.integers(0, 60),
        st.builds(UseLifeline, st.sampled_from(Lifeline), st.sampled_from(SEATS)),
    ),
    max_size=10,
)


def play(game, plan=()):
    """Yield a game's events, using those of the plan's lifelines that are legal."""
    while not game.end:
        for use in [use for after, use in plan if after == game.rounds]:
            try:
                yield from game.apply(use)
            except IllegalChoice:
                continue
        yield from game.apply(FLIP)


def positions(setup, plan=()):
    """Yield the true game and the public view before each round and each lifeline."""
    game, view = setup.new_game(), setup.new_view()
    yield game, view
    for event in play(game, plan):
        view.see(event)
        if not game.end:
            yield game, view
