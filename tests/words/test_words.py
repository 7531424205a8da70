import pytest

from tests.games import WAR_IN_ROUND_3, certain_war, finished, flat, last_chance, new_match
from warcli.coach.decisions import DecisionFinder
from warcli.coach.grading import GradedChoice
from warcli.game.events import FLIP
from warcli.game.rules import P1, Allowance, Lifeline, Pickup
from warcli.words.advice_text import hint, verdict
from warcli.words.charts import chance_chart, lead_chart
from warcli.words.decision_text import decision_in_words, memory_in_words
from warcli.words.narrator import Narrator
from warcli.words.player_names import Sides, players_of
from warcli.words.text_style import plain


def sides_of(view):
    return Sides.of(players_of(view), P1)


@pytest.mark.parametrize(("names", "said"), [((), "You could"), (("Ann",), "Ann could")])
def test_a_lone_person_is_you_unless_they_gave_a_name(names, said):
    view = certain_war(names=names).view
    assert said in decision_in_words(DecisionFinder().at(view, P1), view, sides_of(view))[0]


def test_a_decision_says_what_is_at_stake_and_the_odds_after_each_choice():
    view = certain_war().view
    assert decision_in_words(DecisionFinder().at(view, P1), view, sides_of(view)) == [
        "A war is certain. You could lose an ace and a queen.",
        "  swap (play your bottom card): lose a war 0 times in 10.",
        "  trade (a random card each way): lose a war under 1 time in 10.",
        "  shuffle (mix your cards): lose a war 1 time in 10.",
        "  keep (use no lifeline): lose a war 8 times in 10.",
    ]


def test_a_last_chance_is_called_that_and_offers_nothing_for_later():
    view = last_chance().view
    decision = DecisionFinder().at(view, P1)
    said = flat(decision_in_words(decision, view, sides_of(view)))
    assert said.startswith("Last chance")
    assert said.endswith("keep (use no lifeline): lose 10 times in 10.")
    assert "not scored" in verdict(GradedChoice(21, 0, None, decision), sides_of(view))


def test_a_lifeline_that_was_not_asked_for_gets_no_mark():
    view = new_match(2, flips=10).view
    graded = GradedChoice(11, 10, Lifeline.SHUFFLE, DecisionFinder().size_up(view, P1))
    assert verdict(graded, sides_of(view)).startswith("Not asked, so not scored")


def test_a_hint_says_so_where_no_war_is_its_reason():
    match, finder = new_match(5), DecisionFinder()
    while not (situation := finder.size_up(match.view, P1)).best or situation.idea:
        match.apply(FLIP)
    assert "no one war shows why" in hint(situation, match.view, sides_of(match.view))


def test_there_is_no_advice_where_the_model_cannot_be_trusted():
    view = new_match(4, flips=27, pickup=Pickup.WINNER_FIRST).view
    assert "cannot judge" in hint(DecisionFinder().size_up(view, P1), view, sides_of(view))
    assert "Chance" not in flat(memory_in_words(view))


def test_news_of_a_war_names_the_losers_high_cards():
    view = finished(new_match(1, deal="9 2 3 4 5 2 / 9 AS KH 7 3 4"))
    assert plain(Narrator(view).news(view.events[0])) == "You win the war: 10 cards, including CPU's A♠ K♥."


def test_a_lost_war_is_said_to_bring_back_the_lifeline_that_was_spent_first():
    match = new_match(1, None, deal=WAR_IN_ROUND_3, flips=2, lifelines=Allowance.REFILL)
    match.use(Lifeline.SWAP, 1)
    match.use(Lifeline.SWAP, 0)
    while not (said := Narrator(match.view).comes_back(played := match.apply(FLIP)[0])):
        assert not played.is_war
    assert said == f"Player {2 - played.winner}'s swap comes back for the lost war."


def test_no_lifeline_is_said_to_come_back_when_the_lost_war_ends_the_game():
    match = new_match(1, None, deal="2 9 / 9 3", war_cards=0, lifelines=Allowance.REFILL)
    match.use(Lifeline.SWAP, P1)
    played, _ = match.apply(FLIP)
    assert played.is_war and played.left == (0, 4)
    assert Narrator(match.view).comes_back(played) == ""


@pytest.mark.parametrize(
    "chart", [lead_chart([2, 4], ["Ann", "Bo"], 80, 2), chance_chart([0.9, 1], ["Ann", "Bo"], 80, 2, {})]
)
def test_a_chart_has_its_bars_beside_the_name_of_whoever_is_ahead(chart):
    ann, bo = ([line for line in map(plain, chart) if name in line] for name in ("Ann", "Bo"))
    assert "█" in ann[0] and "█" not in bo[0]
