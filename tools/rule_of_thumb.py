"""A player who knows only the printed rule of thumb, and reads only the sentences of a decision.

It is a part of `make accuracy`, and the tests run it on a few games.
"""

import re
from collections import Counter
from functools import partial

from tools.common import level_match, over_games, report
from warcli.coach.coached_game import CoachedGame
from warcli.coach.practice_questions import PracticeSet, find_questions
from warcli.game.rules import P1, Allowance, Level, Lifeline, Rules, named_players
from warcli.game.setup import Setup
from warcli.words.advice_text import RIGHT, WRONG, mark
from warcli.words.decision_text import decision_in_words
from warcli.words.help_text import how_to_play
from warcli.words.player_names import Sides, players_of

ALLOWANCES = [Allowance.EACH, Allowance.ANY, Allowance.REFILL]
WAR_SIZES = [0, 1, 3, 5, 10, 25]


def times_in_ten(said):
    nearly, times = re.search(r"(under |over )?(\d+) times? in 10", said).groups()
    return int(times) + {"under ": -0.5, "over ": 0.5, None: 0}[nearly]


def answer(decision, view):
    """The rule's answer to a decision, or None to keep."""
    (rule,) = [line for line in how_to_play(view.rules) if "rule of thumb" in line]
    worth_it = re.findall("king|ace|the game", re.search("could lose or win (.*), spend", rule)[1])
    assert "the best odds" in rule and "take the first" in rule
    headline, *lifelines, _keep = decision_in_words(decision, view, Sides.of(players_of(view), P1))
    if not any(stake in headline for stake in worth_it):
        return None
    best = max(lifelines, key=lambda line: times_in_ten(line) * (1 if ": win" in line else -1))
    return Lifeline(best.split()[0])


def marks_in_a_game(rules, seed):
    level = list(Level)[seed % len(Level)]
    game, marks = CoachedGame(level_match(Setup(seed, rules, named_players([], level)))), Counter()
    game.match.begin()
    while not game.view.end and game.view.rounds < 400:
        for decision in game.ask():
            game.choose(answer(decision, game.view), P1)
        game.flip()
        marks.update(map(mark, game.verdicts(at_once=True)))
    return marks


def marks_in_practice(asked):
    questions = filter(None, find_questions(asked))
    return Counter(mark(each.answer(answer(each.situation, each.view()))[1]) for each in questions)


def _marks_in_a_set(seed):
    return marks_in_practice(PracticeSet(seed, rules=Rules(WAR_SIZES[seed % len(WAR_SIZES)])))


def rule_of_thumb():
    in_games = [
        marks
        for allowance in ALLOWANCES
        for size in WAR_SIZES
        for marks in over_games(partial(marks_in_a_game, Rules(size, lifelines=allowance)), 60)
    ]
    for where, played in (("games", in_games), ("practice", over_games(_marks_in_a_set, 12))):
        marks = sum(played, Counter())
        detail = f"of {marks[RIGHT] + marks[WRONG]:,} answers"
        report(f"mistakes by the rule of thumb in {where}", marks[WRONG], detail, at_most=0)
