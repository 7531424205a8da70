"""Each claim that a sentence makes is held to games that fit its position, as the engine plays them."""

import re

import pytest

from tests.games import decisions_at, flat, last_chance
from tools.claims import claims
from warcli.coach.decisions import DecisionFinder
from warcli.coach.grading import GradedChoice
from warcli.coach.practice_course import Exercise, Section
from warcli.coach.practice_questions import lessons
from warcli.game.cards import ACE, RANKS
from warcli.game.rules import P1, Lifeline
from warcli.words.advice_text import compared, hint, verdict
from warcli.words.card_names import how_often
from warcli.words.decision_text import effects
from warcli.words.player_names import Sides, players_of
from warcli.words.practice_text import lesson


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_what_is_said_at_a_decision_is_true(war_cards):
    made = [claim for view, decision in decisions_at(war_cards)[:60] for claim in claims(view, decision)]
    assert len(made) > 50 and [said for _, said, is_true in made if not is_true] == []


def test_the_check_finds_a_claim_that_is_false():
    question = lessons()[0]
    decision = question.situation
    stake = decision.war.stake._replace(cards=[ACE, ACE])
    war = decision.war._replace(stake=stake, odds=decision.war.odds | {Lifeline.SHUFFLE: 5})
    false = {kind for kind, _, is_true in claims(question.view(), decision._replace(war=war)) if not is_true}
    assert false == {"odds", "the cards at stake"}


def test_what_is_said_at_a_last_chance_is_true():
    view = last_chance().view
    assert {is_true for _, _, is_true in claims(view, DecisionFinder().at(view, P1))} == {True}


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_every_choice_of_a_decision_is_worded_in_the_same_form(war_cards):
    for view, decision in decisions_at(war_cards):
        said = [each.odds for each in effects(decision, view, Sides.of(players_of(view), P1))]
        forms = {re.sub(r"(under |over )?\d+ times? in 10", "ODDS", each) for each in said}
        assert forms in ({"lose a war ODDS"}, {"win a war ODDS"}, {"lose ODDS"})


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_the_mark_the_words_the_hint_and_the_figures_agree(war_cards):
    for view, decision in decisions_at(war_cards):
        players = players_of(view)
        sides = Sides.of(players, P1)
        assert hint(decision, view, sides).startswith((decision.best or "keep").capitalize())
        for option in [] if decision.is_last_chance else decision.choices:
            graded = GradedChoice(1, 0, option, decision)
            text = flat(verdict(graded, sides))
            figures = {
                name: int(n)
                for name, n in re.findall(r"(\w+): (\d+)% to win\.", flat(compared([graded], players)))
            }
            is_right = max(figures.values()) - figures[option or "keep"] <= 2
            assert text.startswith("✓" if is_right else f"✗ Better to {decision.best or 'keep'}"), text
            assert is_right == graded.grade.is_right and ("Better" in text) != is_right
            assert len(text) <= 140


def test_a_lesson_names_the_cards_of_its_own_position():
    for question in lessons():
        text, war = " ".join(lesson(Exercise(question, Section.LESSONS, 1, 3, True))), question.situation.war
        assert set(re.findall(r"\d+", text)) <= {RANKS[war.tie]}
        whose = "CPU's" if war.started_by else "your"
        assert (f"{whose} ace" in text) == (ACE in war.stake.cards)


@pytest.mark.parametrize(
    ("in_ten", "words"),
    [(0, "0 times in 10"), (0.5, "under 1 time in 10"), (1, "1 time in 10"), (9.5, "over 9 times in 10")],
)
def test_odds_are_told_out_of_ten(in_ten, words):
    assert how_often(in_ten) == words
