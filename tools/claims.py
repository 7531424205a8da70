"""Whether each claim at a decision is true of games that fit its position, as the engine plays them.

It is a part of `make accuracy`, and the tests run it on a few decisions.
"""

import re
from collections import Counter
from functools import partial
from math import sqrt
from typing import NamedTuple

from tests.model.worlds import worlds
from tools.common import level_match, over_games, report
from tools.rule_of_thumb import times_in_ten
from warcli.coach.decisions import DecisionFinder
from warcli.game.cards import ACE, KING, QUEEN, rank_of
from warcli.game.events import FLIP, UseLifeline
from warcli.game.rules import P1, P2, Allowance, Level, Rules, ShortWar, named_players
from warcli.game.setup import Setup
from warcli.words.decision_text import effects, headline
from warcli.words.player_names import Sides, players_of

WORLDS = 100
ROUNDING = 0.1  # by how much "3 times in 10" may be off, beyond the noise of so many games
RANKS = {"ace": ACE, "king": KING, "queen": QUEEN}
COUNTS = {"a": 1, "an": 1, "two": 2, "three": 3, "four": 4}

# With the number of games.
SETTINGS = [
    (Rules(), 400),
    (Rules(lifelines=Allowance.REFILL), 40),
    (Rules(lifelines=Allowance.ANY), 40),
    (Rules(max_rounds=200), 40),
    *((Rules(size), 40) for size in (0, 1)),
    *((Rules(size, short_war=rule), 120) for size in (5, 10, 17, 25) for rule in ShortWar),
    *((Rules(deck=deck, short_war=rule), 80) for deck in (36, 32) for rule in ShortWar),
]


class Fought(NamedTuple):
    """The first war of one game."""

    place: int
    piles: list[list[int]]  # the ranks that were laid, with those of any second war
    winner: int | None
    ends_game: bool


def first_wars(view, option, rounds, count):
    """Of the games in which a war starts within so many rounds."""
    found = []
    for game in worlds(view, count, option):
        while not (played := game.apply(FLIP)[0]).is_war and not game.end and game.rounds < rounds:
            pass
        if played.is_war:
            piles = [list(map(rank_of, pile)) for pile in played.piles]
            winner = game.end.winner if game.end else played.winner
            found.append(Fought(game.rounds - 1, piles, winner, bool(game.end)))
    return found


def is_about(said, times, count):
    """Whether the odds in a sentence fit something that happened so many times."""
    figure = times_in_ten(said) / 10
    if figure in (0, 1):
        return times == figure * count
    return abs(times / count - figure) <= ROUNDING + noise(figure, count)


def noise(chance, count):
    return 3 * sqrt(chance * (1 - chance) / count)


def named_cards(said):
    found = re.findall(r"(an?|two|three|four) (ace|king|queen)", said)
    return Counter({RANKS[name]: COUNTS[number] for number, name in found})


def claims(view, decision, count=WORLDS):
    """Each as its kind, its words, and whether it is true."""
    sides, war = Sides.of(players_of(view), P1), decision.war
    if decision.is_last_chance:
        ends = [game.apply(FLIP) and game.end for game in worlds(view, count)]
        yield "last chance", headline(decision, sides), all(end and end.winner == P2 for end in ends)
        return
    soon = {each: first_wars(view, each, war.rounds, count) for each in decision.choices}
    for option, _, said in effects(decision, view, sides):
        winner = P1 if said.startswith("win") else P2
        yield "odds", said, is_about(said, sum(each.winner == winner for each in soon[option]), count)
    wars = [each for each in soon[war.started_by] if each.place in war.places]
    yield from _of_the_headline(headline(decision, sides), war, wars, count)


def _of_the_headline(said, war, wars, count):
    loser = P2 if "could win" in said else P1
    lost = [each for each in wars if each.winner == 1 - loser]
    if "certain" in said:
        yield "certain", said, len(wars) == count
    if "the game" in said:
        holds = [each.ends_game for each in lost]
        is_sure = war.places == range(1)  # a round that comes first may win a card
        yield "the game at stake", said, _is_usual(holds, 1 if is_sure else 0.25)
    elif cards := named_cards(said):
        holds = [cards <= Counter(each.piles[loser]) for each in lost]
        is_sure = not war.stake.is_ace_unsure and war.started_by != "trade"  # a trade may take any card away
        yield "the cards at stake", said, _is_usual(holds, 1 if is_sure else 0.25)


def _is_usual(holds, share):
    return not holds or sum(holds) / len(holds) >= share - noise(share, len(holds))


def checked_game(rules, seed):
    """How often each kind of claim was true and false. At every other decision, p1 makes the best choice."""
    match, finder, counts = (
        level_match(Setup(seed, rules, named_players([], Level.NORMAL))),
        DecisionFinder(),
        Counter(),
    )
    match.begin()
    while not match.view.end and match.view.rounds < 400:
        if decision := finder.at(match.view, P1):
            counts["decisions"] += 1
            counts.update((kind, is_true) for kind, _, is_true in claims(match.view, decision))
        match.apply(
            UseLifeline(decision.best, P1) if decision and decision.best and counts["decisions"] % 2 else FLIP
        )
    return counts


def sentences():
    total = Counter()
    for rules, games in SETTINGS:
        total += sum(over_games(partial(checked_game, rules), games), Counter())
    decisions = total.pop("decisions")
    for kind in sorted({kind for kind, _ in total}):
        made = total[kind, True] + total[kind, False]
        report(
            f"false claims: {kind}", total[kind, False], f"of {made:,}, at {decisions:,} decisions", at_most=0
        )
