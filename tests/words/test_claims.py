"""Each claim that a sentence makes is held to games that fit its position, as the engine plays them."""

import re
from collections import Counter
from typing import NamedTuple

import pytest

from tests.games import flat, stops_at, stored
from tests.model.worlds import worlds
from warcli.coach.decisions import Decision, WarOutcome
from warcli.coach.practice.course import Exercise, Section
from warcli.coach.practice.questions import lessons
from warcli.coach.review import review
from warcli.game.cards import ACE, KING, QUEEN, rank_of
from warcli.game.events import FLIP
from warcli.game.rules import P1, P2, Lifeline
from warcli.words.advice import hint, verdict
from warcli.words.cards import how_often
from warcli.words.people import Sides, players_of
from warcli.words.practice import lesson
from warcli.words.stops import effects, headline, one_of

WORLDS = 200
NOISE = 0.16  # of a share of so many games, with the rounding to a simple fraction
RANKS = {"ace": ACE, "king": KING, "queen": QUEEN}
COUNTS = {None: 1, "two": 2, "three": 3, "four": 4}
CARDS = r"(your|CPU's) ((?:(?:two |three |four )?(?:ace|king|queen)s?(?: and )?)+)"
ODDS = r"(\d+) times? in (\d+)|(every time)"


class Fought(NamedTuple):
    piles: list[Counter]  # of ranks
    deciders: list[int]
    is_won: bool
    ends_game: bool


def wars_after(view, option, places):
    """For each world: its first war, if that starts at one of these places."""
    found = []
    for game in worlds(view, WORLDS, option):
        while not (played := game.apply(FLIP)[0]).is_war and not game.end and game.rounds < places.stop:
            pass
        if played.is_war and game.rounds - 1 in places:
            laid = [list(map(rank_of, pile[: view.rules.war_cards + 2])) for pile in played.piles]
            winner = game.end.winner if game.end else played.winner
            found.append(
                Fought(list(map(Counter, laid)), [pile[-1] for pile in laid], winner == P1, bool(game.end))
            )
    return found


def share(wars, is_true):
    return sum(map(is_true, wars)) / len(wars)


def odds_in(text):
    found = re.search(ODDS, text)
    return None if not found else 1 if found[3] else int(found[1]) / int(found[2])


def check_cards(text, wars, least):
    """Every card that is named is in the war, on its owner's side."""
    for whose, names in re.findall(CARDS, text):
        wanted = Counter(
            {
                RANKS[name]: COUNTS[count or None]
                for count, name in re.findall(r"(?:(two|three|four) )?(ace|king|queen)", names)
            }
        )
        seat = P1 if whose == "your" else P2
        held = sum(wanted <= war.piles[seat] for war in wars) / len(wars)
        assert held >= (0.1 if re.search("may be|maybe", text) else least), text


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_what_is_said_at_a_stop_is_true(war_cards):
    checked = Counter()
    stops = stops_at(war_cards)[:80]
    for view, stop in stops:
        sides, war = Sides.of(players_of(view), P1), stop.war
        if stop.is_last_chance:
            assert all(game.apply(FLIP)[-1].winner == P2 for game in worlds(view, 10))
            continue
        wars = wars_after(view, war.started_by, war.places)
        chance, won = len(wars) / WORLDS, share(wars, lambda each: each.is_won)
        # A trade may take any card away, and a first round may change a short stack.
        least = 0.45 if war.started_by is Lifeline.TRADE or war.own.is_all_in or war.other.is_all_in else 1

        said = flat(headline(stop, sides))
        assert bool(re.search("certain|will tie", said)) == (chance == 1), said
        if "too few cards" in said:
            assert (won if "CPU has" in said else 1 - won) >= 0.75 and share(
                wars, lambda each: each.ends_game
            ) > 0.45
        else:
            check_cards(said, wars, least)
            for seat, army in ((P1, war.own), (P2, war.other)):
                named = share(wars, lambda each, seat=seat, army=army: each.deciders[seat] in army.decider)
                assert not army.decider or named >= (0.3 if least < 1 else 1)

        (effect,) = [each for each in effects(stop, view, sides) if each.option is war.started_by]
        assert (odds_in(effect.result) or 1) == pytest.approx(chance, abs=NOISE), effect
        for effect in effects(stop, view, sides):
            if effect.result in ("no war", "war is unlikely") and checked[effect.result] < 10:
                checked[effect.result] += 1
                assert len(wars_after(view, effect.option, war.places)) <= (
                    0.27 * WORLDS if "unlikely" in effect.result else 0
                )

        texts = [
            hint(stop, view, sides),
            *(verdict(Decision(1, 0, each, stop), sides) for each in (None, stop.lifeline)),
        ]
        for text in map(flat, texts):
            if "the game" not in text:
                check_cards(text, wars, least)
            if (figure := odds_in(text)) is not None:
                checked["figures"] += 1
                assert ("That trap" in text) != ("That war" in text), text
                assert figure == pytest.approx(
                    chance * (won if "That trap" in text else 1 - won), abs=NOISE
                ), text
    assert checked["figures"] > len(stops) / 3


def every_verdict(stop, sides):
    for option in stop.evaluation.choices:
        for outcome in (None, *WarOutcome):
            decision = Decision(1, 0, option, stop, outcome)
            yield decision, flat(verdict(decision, sides))


@pytest.mark.parametrize("war_cards", [0, 3, 10, 25])
def test_a_verdict_is_short_and_its_mark_and_its_advice_agree_with_its_grade(war_cards):
    for view, stop in stops_at(war_cards):
        sides = Sides.of(players_of(view), P1)
        assert hint(stop, view, sides).startswith((stop.best or "keep").capitalize())
        for decision, text in every_verdict(stop, sides):
            assert text.count(".") <= 2 and len(re.findall(ODDS, text)) <= 1 and len(text) <= 140
            assert not re.search("point|place|%", text)
            assert text.startswith("✗ Better to") == (not decision.grade.is_right), text
            if advised := re.match(r"✗ Better to (\w+)", text):
                assert advised[1] == (stop.best or "keep")
            if advised and (figure := odds_in(text)) and re.search(r"(wins|takes) \S+ ace \d", text):
                assert (figure > 0.25) == bool(stop.best) and figure != 0.25, (
                    text
                )  # as the rule of thumb has it
            assert "Dodged" not in text or decision.outcome is WarOutcome.NO_WAR
            assert "it sprang" not in text or decision.outcome is WarOutcome.WON


def test_a_reason_speaks_for_the_choice_that_it_is_given_for():
    game = stored("wrong-sums")
    for decision in review(game).decisions:
        text = flat(verdict(decision, Sides.of(players_of(game), decision.by)))
        is_for_waiting = bool(re.search("Right to wait|Better to keep", text))
        assert is_for_waiting or not re.search(r"\bonly\b|but no ace", text)
        assert not is_for_waiting or not re.search("Dodged|A good|, to (dodge|set)", text)


def test_a_lesson_names_the_cards_of_its_own_position():
    for question in lessons():
        pages, war = lesson(Exercise(question, Section.LESSONS, 1, 3)), question.situation.war
        text = " ".join(pages).lower()
        assert f"your {one_of(war.own.decider)}" in text and f"cpu's {one_of(war.other.decider)}" in text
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
