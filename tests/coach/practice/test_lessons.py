"""Each statement of a lesson is held to the view, or to the engine over many deals that fit the view."""

import random
from statistics import mean

import pytest

from warcli.coach.memory import next_war, possible
from warcli.coach.practice.lessons import LESSONS
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.events import FLIP, Round, Use
from warcli.game.rules import P1, P2, Lifeline

SWAP, TRADE, SHUFFLE = Lifeline
BOTTOM = 0
DEALS = 400


def lesson_on(lifeline):
    """Its position, and a check that it says something."""
    (lesson,) = (each for each in LESSONS if each.answer is lifeline)
    text = " ".join([*(part for page in lesson.pages for part in page), *lesson.replies.values()])

    def says(*phrases):
        return all(phrase in text for phrase in phrases)

    return lesson.position(), says


def at(position, seat, place):
    return " ".join(RANKS[rank] for rank in possible([position.view.knowledge.stacks[seat][place - 1]]))


def ranks(cards):
    return [RANKS[rank_of(card)] for card in cards]


def games(position, choice):
    """The engine just after the choice, with each bag's cards in a random order."""
    for seed in range(DEALS):
        stacks, dealer = position.view.knowledge.stacks, random.Random(seed)
        bags = {bag: dealer.sample(bag.cards, len(bag.cards)) for stack in stacks for bag in stack}
        deal = Deal(*(tuple(bags[bag].pop() for bag in stack) for stack in stacks))
        game = Game(seed, position.view.rules, deal)
        if choice:
            game.apply(Use(choice, P1))
        yield game


def wars(position, choice, rounds=1):
    """The first war within so many rounds, of each deal that has one."""
    found = []
    for game in games(position, choice):
        played = (event for _ in range(rounds) for event in game.apply(FLIP) if isinstance(event, Round))
        if war := next((each for each in played if each.is_war), None):
            found.append(war)
    return found


def about(share):
    return pytest.approx(share * DEALS, abs=0.07 * DEALS)


def test_there_is_one_for_each_lifeline_and_it_is_clearly_best():
    assert [each.answer for each in LESSONS] == list(Lifeline)
    for lesson in LESSONS:
        position = lesson.position()
        assert position.best is lesson.answer and position.margin >= 0.02
        assert set(lesson.replies) == {None, *Lifeline}


def test_the_swap_lesson_is_true():
    position, says = lesson_on(SWAP)
    assert says("your king meets CPU's king") and at(position, P1, 1) == at(position, P2, 1) == "K"
    assert says("2 to 4 go face down and place 5 decides") and next_war(position.view).deciding == (4, 4)
    assert says("6/7", "CPU has a 6 or a 7") and at(position, P2, 5) == "6 7"
    assert says("you have a 3 or a 5") and at(position, P1, 5) == "3 5"
    assert says("bottom card is a 2 or a 10") and at(position, P1, BOTTOM) == "2 10"

    kept = wars(position, None)
    assert says("you would lose the war", "all ten cards", "lose five cards in it, with your king")
    outcomes = [(each.winner, *map(len, each.piles), ranks(each.piles[P1])[0]) for each in kept]
    assert outcomes == [(P2, 5, 5, "K")] * DEALS
    assert says("no war now") and not wars(position, SWAP)
    assert says("king is safe at the bottom")
    assert {ranks(game.stacks[P1])[-1] for game in games(position, SWAP)} == {"K"}
    assert says("trade may still tie", "shuffle may still tie")
    assert wars(position, TRADE) and wars(position, SHUFFLE)
    assert says("good wars at places 12 and 13")
    good = {each.place + 1 for each in position.outlook.ahead if each.is_war and each.forecast.war_won > 0.7}
    assert good >= {12, 13}


def test_the_trade_lesson_is_true():
    position, says = lesson_on(TRADE)
    assert says("CPU has two aces in places 2 to 5")
    assert {ranks(game.stacks[P2])[1:5].count("A") for game in games(position, None)} == {2}
    assert says("your ace only takes a 2") and (at(position, P1, 1), at(position, P2, 1)) == ("A", "2")
    assert says("against CPU's 6 or ace") and at(position, P2, 2) == "6 A"
    assert says("Your jack or king would move there") and at(position, P1, 5) == "J K"
    assert says("Place 6 would decide", "CPU's 8 or 10") and at(position, P2, 6) == "8 10"

    def ace_is_second(choice):
        return mean(ranks(game.stacks[P1])[1] == "A" for game in games(position, choice))

    assert says("most likely move down one place") and ace_is_second(TRADE) > 0.9
    assert says("your ace could be anywhere") and ace_is_second(SHUFFLE) < 0.1
    traded = wars(position, TRADE, rounds=2)
    assert says("ties about half the time") and len(traded) == about(0.5)
    assert mean(each.winner == P1 and ranks(each.piles[P1])[-1] in "JK" for each in traded) > 0.75
    assert says("sends your ace to the bottom")
    assert {ranks(game.stacks[P1])[-1] for game in games(position, SWAP)} == {"A"}


def test_the_shuffle_lesson_is_true():
    position, says = lesson_on(SHUFFLE)
    assert says("CPU's 5 or jack meets your 7 or jack")
    assert (at(position, P2, 1), at(position, P1, 1)) == ("5 J", "7 J")
    assert says("1 time in 4, or 25%") and len(wars(position, None)) == about(0.25)
    kept = wars(position, None, rounds=2)
    assert says("place 2 may", "a war comes half the time") and len(kept) == about(0.5)
    assert says("CPU would win either war, and your ace and queen")
    assert all(each.winner == P2 and {"A", "Q"} <= set(ranks(each.piles[P1])) for each in kept)
    assert says("bottom card, a 5 or a queen") and at(position, P1, BOTTOM) == "5 Q"
    assert says("still 25% likely") and len(wars(position, SWAP)) == about(0.25)
    assert says("breaks up both wars") and len(wars(position, SHUFFLE, rounds=2)) < len(kept) / 3
    gain = position.outlook.evaluation.gain
    assert says("A trade helps, but less") and 0 < gain(TRADE) < gain(SHUFFLE)
    assert says("may give your ace away")
    assert any(ranks(game.stacks[P1]).count("A") < 2 for game in games(position, TRADE))
