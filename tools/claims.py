"""Whether each claim at a stop is true of games that fit its position, as the engine plays them.

It is a part of `make accuracy`, and the tests run it on a few stops.
"""

import re
from collections import Counter
from functools import partial
from math import sqrt
from typing import NamedTuple

from tests.model.worlds import worlds
from tools.common import level_match, over_games, report
from warcli.coach.coming_war import LIKELY
from warcli.coach.decisions import Decision
from warcli.coach.stops import Stops
from warcli.game.cards import ACE, KING, QUEEN, rank_of
from warcli.game.events import FLIP, UseLifeline
from warcli.game.rules import P1, P2, SEATS, Allowance, Level, Rules, ShortWar, named_players
from warcli.game.setup import Setup
from warcli.words.advice_text import hint, verdict
from warcli.words.player_names import Sides, players_of
from warcli.words.stop_text import effects, headline, stop_in_words

WORLDS = 100
ROUNDING = 0.1  # by how much "3 times in 4" may be off, beyond the noise of so many games
RANKS = {"ace": ACE, "king": KING, "queen": QUEEN}
COUNTS = {"": 1, "two": 2, "three": 3, "four": 4}
ODDS = r"(\d+) times? in (\d+)|(nearly )?every time|hardly ever"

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
    odds = re.search(ODDS, said)
    if not odds:
        return False
    if odds[0] == "every time":
        return times == count
    figure = int(odds[1]) / int(odds[2]) if odds[1] else 0.98 if odds[3] else 0.02
    return abs(times / count - figure) <= ROUNDING + noise(figure, count)


def noise(chance, count):
    return 3 * sqrt(chance * (1 - chance) / count)


def named_cards(said):
    found = re.findall(r"(?:(two|three|four) )?(ace|king|queen)s?\b", said)
    return Counter({RANKS[name]: COUNTS[number] for number, name in found})


def claims(view, stop, count=WORLDS):
    """Each as its kind, its words, and whether it is true."""
    sides, war = Sides.of(players_of(view), P1), stop.war
    if stop.is_last_chance:
        yield from _of_a_last_chance(view, stop, sides, 4 * count)
        return
    options = {war.started_by} if war.started_by else stop.choices
    soon = {each: first_wars(view, each, war.places.stop + 1, count) for each in options}
    for option, _, said in effects(stop, view, sides):
        if option in soon:
            yield from _of_an_effect(said, soon[option], war.places, count)
    wars = [each for each in soon[war.started_by] if each.place in war.places]
    yield from _of_the_picture(view, stop, sides, wars, count)
    verdicts = [verdict(Decision(1, 0, each, stop), sides) for each in stop.choices]
    for said in dict.fromkeys(text.partition(". ")[2] for text in [hint(stop, view, sides), *verdicts]):
        yield from _of_a_reason(said, wars, P2 if war.started_by else P1, view.rules.war_cards + 2, count)


def _of_a_last_chance(view, stop, sides, count):
    for option, _, said in effects(stop, view, sides):
        ends = [game.apply(FLIP) and game.end for game in worlds(view, count, option)]
        is_lost = all(end and end.winner == P2 for end in ends)
        if said != "little or no help":
            yield "last chance", said, is_lost == (said == "the game is lost")


def _of_an_effect(said, soon, places, count):
    now = sum(each.place in places for each in soon)
    if said.startswith(("no war", "war is unlikely")):
        most = 0 if said.startswith("no war") else LIKELY + noise(LIKELY, count)
        yield said.removesuffix(" (costly)"), said, now <= most * count
        lost_next = sum(each.place == places.stop and each.winner == P2 for each in soon)
        yield "dodged, and not put off", said, lost_next <= (LIKELY + noise(LIKELY, count)) * count
    elif said.startswith("war is certain"):
        yield "certain", said, now == count
    elif re.search(ODDS, said):
        yield "odds of a war", said, is_about(said, now, count)


def _of_the_picture(view, stop, sides, wars, count):
    said, war, laid = headline(stop, sides), stop.war, view.rules.war_cards + 2
    if re.search("certain|will tie", said):
        yield "certain", said, len(wars) == count
    if "too few cards" in said:
        winner, holds = P1 if "CPU" in said else P2, any if "may have" in said else all
        yield "too few cards", said, holds(each.ends_game and each.winner == winner for each in wars)
    elif "last cards" in said:
        winner = P1 if war.started_by else P2
        yield "last cards", said, all(each.ends_game for each in wars if each.winner == winner)
    fought = [each for each in wars if max(map(len, each.piles)) > 1]
    for seat, pile in zip(SEATS, (war.own, war.other), strict=True):
        name = sides[seat].capital
        for said in [line for line in stop_in_words(stop, view, sides) if line.startswith(f"{name} would")]:
            piles = [each.piles[seat][:laid] for each in fought]
            fits = sum(
                each[-1] in pile.decider and Counter(pile.hidden.sure) <= Counter(each) for each in piles
            )
            least = 0.5 - noise(0.5, len(piles) or 1) if "probably" in said else 1
            yield "the cards laid", said, fits >= least * len(piles)


def _of_a_reason(said, wars, loser, laid, count):
    lost = [each for each in wars if each.winner == 1 - loser]
    if "not known to hold" in said:
        ranks = RANKS.values()
        yield (
            "no high card",
            said,
            not any(all(rank in each.piles[loser][:laid] for each in wars) for rank in ranks),
        )
    elif "the game" in said:
        yield "odds of the game", said, is_about(said, sum(each.ends_game for each in lost), count)
    elif re.search(ODDS, said):
        cards = named_cards(said.partition("maybe")[0])
        times = sum(cards <= Counter(each.piles[loser]) for each in lost)
        yield (
            "every time" if " every time" in said else "odds of the cards",
            said,
            is_about(said, times, count),
        )


def checked_game(rules, seed):
    """How often each kind of claim was true and false. At every other stop, p1 makes the best choice."""
    match, stops, counts = (
        level_match(Setup(seed, rules, named_players([], Level.NORMAL))),
        Stops(),
        Counter(),
    )
    match.begin()
    while not match.view.end and match.view.rounds < 400:
        if stop := stops.at(match.view, P1):
            counts["stops"] += 1
            counts.update((kind, is_true) for kind, _, is_true in claims(match.view, stop))
        match.apply(UseLifeline(stop.best, P1) if stop and stop.best and counts["stops"] % 2 else FLIP)
    return counts


def sentences():
    total = Counter()
    for rules, games in SETTINGS:
        total += sum(over_games(partial(checked_game, rules), games), Counter())
    stops = total.pop("stops")
    for kind in sorted({kind for kind, _ in total}):
        made = total[kind, True] + total[kind, False]
        report(f"false claims: {kind}", total[kind, False], f"of {made:,}, at {stops:,} stops", at_most=0)
