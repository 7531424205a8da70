"""Each claim that a sentence makes is held to games that fit its position, as the engine plays them."""

import re

import pytest

from tests.games import flat, last_chance, stops_at
from tools.claims import claims
from warcli.coach.decisions import Decision
from warcli.coach.practice_course import Exercise, Section
from warcli.coach.practice_questions import lessons
from warcli.coach.stops import Stops
from warcli.game.cards import ACE, RANKS
from warcli.game.rules import P1, Lifeline
from warcli.words.advice_text import compared, hint, verdict
from warcli.words.card_names import how_often
from warcli.words.player_names import Sides, players_of
from warcli.words.practice_text import lesson
from warcli.words.stop_text import effects


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_what_is_said_at_a_stop_is_true(war_cards):
    made = [claim for view, stop in stops_at(war_cards)[:60] for claim in claims(view, stop)]
    assert len(made) > 50 and [said for _, said, is_true in made if not is_true] == []


def test_the_check_finds_a_claim_that_is_false():
    question = lessons()[0]
    stop = question.situation
    stake = stop.war.stake._replace(cards=[ACE, ACE])
    war = stop.war._replace(stake=stake, odds=stop.war.odds | {Lifeline.SHUFFLE: 5})
    false = {kind for kind, _, is_true in claims(question.view(), stop._replace(war=war)) if not is_true}
    assert false == {"odds", "the cards at stake"}


def test_what_is_said_at_a_last_chance_is_true():
    view = last_chance().view
    assert {is_true for _, _, is_true in claims(view, Stops().at(view, P1))} == {True}


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_every_choice_of_a_decision_is_worded_in_the_same_form(war_cards):
    for view, stop in stops_at(war_cards):
        said = [each.odds for each in effects(stop, view, Sides.of(players_of(view), P1))]
        forms = {re.sub(r"(under |over )?\d+ times? in 10", "ODDS", each) for each in said}
        assert forms in ({"lose a war ODDS"}, {"win a war ODDS"}, {"lose ODDS"})


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_the_mark_the_words_the_hint_and_the_figures_agree(war_cards):
    for view, stop in stops_at(war_cards):
        players = players_of(view)
        sides = Sides.of(players, P1)
        assert hint(stop, view, sides).startswith((stop.best or "keep").capitalize())
        for option in [] if stop.is_last_chance else stop.choices:
            decision = Decision(1, 0, option, stop)
            text = flat(verdict(decision, sides))
            figures = {
                name: int(n)
                for name, n in re.findall(r"(\w+): (\d+)% to win\.", flat(compared([decision], players)))
            }
            is_right = max(figures.values()) - figures[option or "keep"] <= 2
            assert text.startswith("✓" if is_right else f"✗ Better to {stop.best or 'keep'}"), text
            assert is_right == decision.grade.is_right and ("Better" in text) != is_right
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
