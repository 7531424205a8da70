"""Each claim that a sentence makes is held to games that fit its position, as the engine plays them."""

import re

import pytest

from tests.games import flat, last_chance, stops_at
from tests.model.worlds import knowing, with_the_rest
from tools.claims import ODDS, claims
from warcli.coach.coming_war import war_after
from warcli.coach.decisions import Decision
from warcli.coach.practice_course import Exercise, Section
from warcli.coach.practice_questions import lessons
from warcli.coach.stops import Situation, Stops
from warcli.game.cards import ACE
from warcli.game.rules import P1, Lifeline
from warcli.model.evaluation import evaluate
from warcli.words.advice_text import compared, hint, verdict
from warcli.words.card_names import how_often
from warcli.words.player_names import Sides, players_of
from warcli.words.practice_text import lesson
from warcli.words.stop_text import effects, headline, possible_card


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_what_is_said_at_a_stop_is_true(war_cards):
    made = [claim for view, stop in stops_at(war_cards)[:60] for claim in claims(view, stop)]
    assert len(made) > 50 and [said for _, said, is_true in made if not is_true] == []


def test_the_check_finds_a_claim_that_is_false():
    question = lessons()[0]
    stop = question.situation
    war = stop.war._replace(won=0, chances=stop.war.chances | {Lifeline.SHUFFLE: 0})
    false = {kind for kind, _, is_true in claims(question.view(), stop._replace(war=war)) if not is_true}
    assert false == {"every time", "no war now"}


def test_what_is_said_at_a_last_chance_is_true():
    view = last_chance().view
    assert {is_true for _, _, is_true in claims(view, Stops().at(view, P1))} == {True}


@pytest.mark.parametrize(("own", "other", "verb"), [("9, A", "9, 7", "has"), ("9 A", "9 7", "may have")])
def test_a_player_who_may_first_win_the_missing_card_is_not_said_to_be_short(own, other, verb):
    view = knowing(f"{own}, 3, 4", f"{other}, 8, 10, J, Q, K, 5, 7, 8")
    stop = Situation(P1, {}, is_stop=True, war=war_after(view, evaluate(view, P1), None))
    assert f"Ann {verb} too few cards" in headline(stop, Sides.of(players_of(view), P1))


def test_a_war_that_is_put_off_is_not_called_dodged():
    view = with_the_rest("K A, 3 4, 7 8", "K A, 5 6, J Q")
    stop = Stops().at(view, P1)
    said = {each.option: each.result for each in effects(stop, view, Sides.of(players_of(view), P1))}
    assert said[Lifeline.SWAP] == "a war may follow" and Lifeline.SWAP not in stop.lifelines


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
            assert text.count(".") <= 2 and len(re.findall(ODDS, text)) <= 1 and len(text) <= 140
            is_for_waiting = bool(re.search("Right to wait|Better to keep", text))
            assert is_for_waiting or not re.search("only|worth more|not known", text)


def test_a_lesson_names_the_cards_of_its_own_position():
    for question in lessons():
        pages, war = lesson(Exercise(question, Section.LESSONS, 1, 3, True)), question.situation.war
        text = " ".join(pages).lower()
        assert (
            f"your {possible_card(war.own.decider)}" in text
            and f"cpu's {possible_card(war.other.decider)}" in text
        )
        assert ("your ace" in text, "cpu's ace" in text) == tuple(
            ACE in each.hidden.sure for each in (war.own, war.other)
        )


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1, "every time"),
        (0.99, "nearly every time"),
        (0.74, "3 times in 4"),
        (0.5, "1 time in 2"),
        (0.01, "hardly ever"),
    ],
)
def test_only_what_is_sure_is_called_sure(chance, words):
    assert how_often(chance) == words
