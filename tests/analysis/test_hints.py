import random
import re
from collections import Counter, defaultdict

from hypothesis import given, settings
from warcli.analysis.hints import hint

from tests import strategies
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.events import FLIP, Reason, Use
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, Player, Rules
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.players import choose

FRIENDS = Player("A"), Player("B")
NAMED = dict(zip([*RANKS[:9], "jack", "queen", "king", "ace"], range(13), strict=True))


def follow_hard(match):
    """Yield before each of p1's choices the one that hard makes, and then make it."""
    while not match.game.end:
        lifeline = choose(Level.HARD, match.knowledge, P1)
        yield lifeline
        match.apply(Use(lifeline, P1) if lifeline else FLIP)


def next_rounds(knowledge, lifeline, count=600):
    """The engine's next round in many worlds that fit what is known."""
    chance = random.Random(1)
    for seed in range(count):
        orders = defaultdict(list)
        for bag in dict.fromkeys(knowledge.stacks[P1] + knowledge.stacks[P2]):
            orders[bag] = chance.sample(bag.cards, len(bag.cards))
        game = Game(
            seed,
            knowledge.rules,
            Deal(*(tuple(orders[bag].pop() for bag in stack) for stack in knowledge.stacks)),
        )
        if lifeline:
            game.apply(Use(lifeline, P1))
        yield game.apply(FLIP)[0], game.end


@settings(max_examples=40)
@given(strategies.seeds, strategies.rules_up_to(25), strategies.deals)
def test_a_hint_is_one_sentence_that_says_what_hard_would_do(seed, rules, deal):
    match = Match(Setup(seed, rules, FRIENDS, deal))
    for lifeline in follow_hard(match):
        assert re.fullmatch(
            rf"{(lifeline or 'flip').capitalize()}: [^.]{{20,130}}\.", hint(match.knowledge, P1)
        )


def test_what_a_hint_claims_is_borne_out_by_the_engine():
    checked = Counter()
    for seed in range(25):
        match = Match(Setup(seed, Rules(war_cards=(3, 10)[seed % 2]), FRIENDS))
        for lifeline in filter(None, follow_hard(match)):
            text = hint(match.knowledge, P1)
            afterwards = "after it" in text or "could put" in text
            worlds = list(next_rounds(match.knowledge, lifeline if afterwards else None))
            wars = [played for played, _ in worlds if played.is_war]
            if said := re.search(r"about (\d+)% likely|certain", text):
                assert abs(100 * len(wars) / len(worlds) - int(said[1] or 100)) < 8, text
                checked["chance"] += 1
            if said := re.search(r"(your|their) (\w+) could lie face down", text):
                seat = P1 if said[1] == "your" else P2
                assert any(
                    NAMED[said[2]] in map(rank_of, war.piles[seat][1 : match.setup.rules.war_cards + 1])
                    for war in wars
                ), text
                checked["face down"] += 1
            if said := re.search(r"(you|they) have too few cards", text):
                ends = {end and end[:2] for played, end in worlds if played.is_war}
                assert ends == {(Reason.SHORT_IN_WAR, P2 if said[1] == "you" else P1)}, text
                checked["short"] += 1
            if said := re.search(r"your (\w+) (?:could fall to|on top, to take) their (\w+)", text):
                tops = {tuple(rank_of(pile[0]) for pile in played.piles) for played, _ in worlds}
                assert (NAMED[said[1]], NAMED[said[2]]) in tops, text
    assert set(checked) == {"chance", "face down", "short"}


def test_without_lifelines_the_hint_says_so():
    assert "no lifelines" in hint(Match(Setup(1, Rules(lifelines=Allowance.NONE), FRIENDS)).knowledge, P1)
    match = Match(Setup(1, Rules(), FRIENDS))
    for lifeline in Lifeline:
        match.use(lifeline, P2)
    assert hint(match.knowledge, P2) == "Flip: you have no lifelines left."
