import re

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.games import certain_war, finished, flat, new_match, stored
from tests.strategies import FRIENDS, positions
from warcli.coach.decisions import judge
from warcli.coach.outlook import outlook
from warcli.coach.review import review
from warcli.game.deal import parse_deal
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, named_players
from warcli.words.advice import decision_in_full, figures, hint
from warcli.words.cards import how_often, percent
from warcli.words.charts import chance_chart, lead_chart
from warcli.words.events import Narrator
from warcli.words.memory import comparison_in_words, decision_in_words, memory_in_words
from warcli.words.outlook import Sides
from warcli.words.people import players_of
from warcli.words.review import entries, printed_review
from warcli.words.style import plain

UNGRAMMATICAL = re.compile(r"(?i:\byou's|\byou (\w+[^s\W]s|is)\b)|[a-z,;] Your?\b|(^|\. )your?\b")


def all_said(view):
    """Every sentence about a position, for the first seat."""
    players, ahead = players_of(view), outlook(view, P1)
    sides, said = Sides.of(players, P1), memory_in_words(view, ahead, players)
    if view.lifelines(P1):
        said += [
            hint(ahead, sides),
            *decision_in_words(view, ahead, players),
            *comparison_in_words(ahead, sides),
        ]
        said += [
            decision_in_full(judge(view, P1, each, ahead.evaluation), sides) for each in ahead.next_round
        ]
    return said


@pytest.mark.parametrize("players", [FRIENDS, named_players([], Level.PASSIVE)], ids=["friends", "you"])
@pytest.mark.stress
def test_every_position_and_game_can_be_put_into_sentences(players):
    @settings(max_examples=15)
    @given(strategies.setups(20, players), strategies.plans)
    def check(setup, plan):
        said = []
        for _, view in positions(setup, plan):
            said += all_said(view)
        said += [line for event in view.events for line in Narrator(view).tell(event)]
        assert all(re.fullmatch(r" *\S+( \S+)*[.:!]", text) and len(text) < 400 for text in said)
        said += [f"{each.text} {each.detail}" for each in entries(view, review(view), players_of(view))]
        assert printed_review(view, review(view))
        assert not [text for text in said if UNGRAMMATICAL.search(plain(text))]

    check()


def test_a_lone_person_is_you_unless_they_gave_a_name():
    for names, result, stake in [
        ([], "You win: CPU has no cards left.", "lose your ace and queen"),
        (["ann"], "ann wins: CPU has no cards left.", "ann would probably lose the ace and queen"),
    ]:
        view = finished(new_match(1, deal=parse_deal("A / K"), names=names))
        assert Narrator(view).outcome(view.end, view.sizes) == result
        assert stake in flat(all_said(certain_war(names=names).view))
    assert Narrator(new_match(1, level=None).view).names == ["Player 1", "Player 2"]


def test_a_certain_war_is_called_certain_and_its_cards_and_winner_are_named():
    view = certain_war().view
    why, _, war, *_, keep = decision_in_words(view, outlook(view, P1), players_of(view))
    assert why.startswith("Round 44: a decision for you. A war is certain") and "ace and queen" in why
    assert "CPU wins it 3 times in 4; in it: your ace and queen, and CPU's king" in war
    assert "7 or jack" in flat(all_said(view)) and keep.startswith("  next: keep your lifelines")
    assert "  You: 3 cards face down (ace and queen), and place 5 decides: 3 or 5." in all_said(view)


def test_a_hint_and_a_verdict_give_one_figure_with_its_sign():
    view = stored("hidden-war", 34)
    ahead, sides = outlook(view, P1), Sides.of(players_of(view), P1)
    cost = figures(ahead, None)[0] - figures(ahead, Lifeline.SHUFFLE)[0]
    said = decision_in_full(judge(view, P1, Lifeline.SHUFFLE), sides)
    assert cost > 0 and "spoiling a war at place 3" in said
    assert ahead.evaluation.best or f"cost {cost} point" in said


def test_a_hint_says_where_its_points_come_from():
    view = stored("unexplained-trade", 86)
    said = hint(outlook(view, P1), Sides.of(players_of(view), P1))
    in_all, parts = int(re.search(r"A trade adds (\d+)", said)[1]), re.findall(r"\(\+(\d+)\)", said)
    assert "a war at place" in said and sum(map(int, parts)) >= 2 / 3 * in_all


def test_a_certain_loss_is_said_to_be_one():
    said = flat(all_said(new_match(8925, flips=79).view))
    assert "You lose the game for certain" in said and "avoiding a certain loss" in said


def test_a_war_that_a_trade_leaves_you_too_short_for_is_fatal():
    assert re.search(r"trade: [^.]*chance of war, fatal for you", flat(all_said(stored("sudden-death", 25))))


def test_a_lost_war_is_said_to_bring_back_the_lifeline_that_was_spent_first():
    match = new_match(2, lifelines=Allowance.REFILL, deal=parse_deal("9 2 2 2 2 2 2 / 9 3 3 3 3 3 3"))
    match.use(Lifeline.SHUFFLE, P1)
    assert "If you lose a war, your shuffle comes back." in flat(all_said(match.view))
    match = new_match(2, lifelines=Allowance.REFILL, deal=parse_deal("9 2 2 2 2 2 9 / 9 3 3 3 3 3 3"))
    match.use(Lifeline.SWAP, P1)
    view = finished(match)
    assert Narrator(view).tell(view.events[1])[-1] == "  Your swap comes back for the lost war."


@pytest.mark.parametrize(("deal", "label"), [("A / K", "good luck"), ("K / A", "bad luck")])
def test_luck_is_good_for_whoever_it_helps(deal, label):
    view = finished(new_match(1, deal=parse_deal(deal)))
    (stroke,) = [each for each in entries(view, review(view), players_of(view)) if "luck" in each.label]
    assert stroke.label == label and stroke.detail.endswith("to 100%." if label == "good luck" else "to 0%.")


@pytest.mark.parametrize("draw", [chance_chart, lead_chart])
def test_a_chart_has_its_bars_beside_the_name_of_whoever_is_ahead(draw):
    for leader, values in ((P1, [0.9, 1]), (P2, [0.1, 0] if draw is chance_chart else [-1, -1])):
        lines = list(map(plain, draw(values, ["Ann", "Bo"], 40, 2)))
        axis = next(number for number, line in enumerate(lines) if "┼" in line)
        halves = "".join(lines[:axis]), "".join(lines[axis + 1 :])
        assert ("Ann" in halves[P1], "Bo" in halves[P2]) == (True, True)
        assert "█" in halves[leader] and "█" not in halves[1 - leader]


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, ("0%", "never")),
        (0.001, ("1%", "very rarely")),
        (0.014, ("1%", "1 time in 70")),
        (0.26, ("26%", "1 time in 4")),
        (0.986, ("99%", "69 times in 70")),
        (0.99999, ("99%", "almost surely")),
        (1, ("100%", "every time")),
    ],
)
def test_only_what_is_sure_is_rounded_to_sure_and_long_odds_stay_long(chance, words):
    assert (percent(chance), how_often(chance)) == words
