import re

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.strategies import FRIENDS, positions
from warcli.analysis.review import review
from warcli.game.events import FLIP, Use
from warcli.game.rules import P1, P2, Allowance, Lifeline, Rules
from warcli.game.setup import Setup
from warcli.players import hard
from warcli.terminal.words.advice import hint
from warcli.terminal.words.cards import how_often, percent
from warcli.terminal.words.memory import decision_in_words, memory_in_words
from warcli.terminal.words.review import moment_in_words, printed_review

NAMES = ["Ann", "Bo"]


def before_round(number, seed, **rules):
    setup = Setup(seed, Rules(**rules), FRIENDS)
    return next(view for _, view in positions(setup) if view.rounds == number - 1)


@settings(max_examples=60)
@given(strategies.setups(30), strategies.plans)
@pytest.mark.stress
def test_every_position_and_game_can_be_put_into_sentences(setup, plan):
    said = []
    for _, view in positions(setup, plan):
        choice, (lifeline, text) = hard(view, P1), hint(view, P1)
        assert choice == (Use(lifeline, P1) if lifeline else FLIP)
        assert text.startswith(f"{(lifeline or 'flip').capitalize()}: ")
        said += [text, *memory_in_words(view, NAMES), *decision_in_words(view, P2, NAMES)]
    found = review(view)
    said += [moment_in_words(each, NAMES) for each in found.decisions + found.turning_points]
    assert all(re.fullmatch(r" *\S+( \S+)*\.", text) and len(text) < 300 for text in said)
    assert "Luck" in " ".join(printed_review(view, found))


def test_a_certain_war_is_called_certain_and_its_cards_are_named():
    view = before_round(44, seed=2)
    stakes, swap, *_ = decision_in_words(view, P1, NAMES)
    assert "A war is certain, with your ace and queen in it" in stakes and "3 times in 4" in stakes
    assert swap == "  swap: your 7 or jack comes up: no war."
    assert "ace and queen" in hint(view, P1)[1] and "could" not in hint(view, P1)[1]
    assert "  Ann: 3 cards face down (ace and queen), and place 5 decides: 3 or 5." in memory_in_words(
        view, NAMES
    )


@pytest.mark.stress
def test_every_hint_to_act_names_a_card_or_the_end_of_the_game():
    games = [Setup(seed, Rules(), FRIENDS) for seed in range(12)]
    hints = [hint(view, P1) for setup in games for _, view in positions(setup)]
    texts = [text for lifeline, text in hints if lifeline]
    assert len(texts) > 30
    assert all(
        re.search(r"ace|king|queen|jack|(your|their) \d|high card|too few|better card", text)
        for text in texts
    )


def test_without_lifelines_the_hint_says_so():
    assert "no lifelines" in hint(before_round(1, seed=1, lifelines=Allowance.NONE), P1)[1]
    *_, (_, view) = positions(
        Setup(1, Rules(max_rounds=1), FRIENDS), [(0, Use(kind, P2)) for kind in Lifeline]
    )
    assert hint(view, P2) == (None, "Flip: you have no lifelines left.")


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, ("0%", "never")),
        (0.001, ("1%", "1 time in 10")),
        (0.26, ("26%", "1 time in 4")),
        (0.999, ("99%", "9 times in 10")),
        (1, ("100%", "every time")),
    ],
)
def test_only_what_is_sure_is_rounded_to_sure(chance, words):
    assert (percent(chance), how_often(chance)) == words
