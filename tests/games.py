"""Games and positions for the tests of the coach, its words and the screens."""

from functools import cache

from tests.shell import ROOT
from tools.common import level_match
from warcli.coach.decisions import DecisionFinder
from warcli.game.deal import parse_deal
from warcli.game.events import FLIP, UseLifeline
from warcli.game.rules import P1, Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.storage.replay.verifier import verify_file
from warcli.words.text_style import plain

# Two plain rounds, a war in round 3 for p2's low cards, and then plain rounds for a long time.
WAR_IN_ROUND_3 = "KH 2 9 A Q J 8 2 4 6 8 10 Q / 5 3 9 2 3 4 6 3 5 7 9 J K"


def setup_of(seed, level=Level.PASSIVE, deal=None, names=(), **rules):
    """A person against that level, or against a friend for None."""
    return Setup(seed, Rules(**rules), named_players(names, level), deal and parse_deal(deal))


def new_match(seed, level=Level.PASSIVE, flips=0, **options):
    match = level_match(setup_of(seed, level, **options))
    match.begin()
    for _ in range(flips):
        match.apply(FLIP)
    return match


def certain_war(**options):
    """Before round 44, both nines are next. The person's ace and queen would lie face down."""
    return new_match(2, flips=43, **options)


def last_chance():
    """Before round 21, a tie is certain, and the person has too few cards for a war."""
    return new_match(6, flips=20, war_cards=10)


def stored(name, before_round=None):
    """A game of tests/data/positions, up to a person's choice in that round."""
    checked = verify_file(str(ROOT / f"tests/data/positions/{name}.yaml"))
    view = checked.view
    return view.rewound(view.events_before(before_round)) if before_round else view


@cache
def decisions_at(war_cards):
    """Some decisions, each with its view. At every third, p1 makes the best choice."""
    found, seed, count = [], 100, {0: 20, 3: 180, 10: 40, 25: 20}[war_cards]  # the other sizes seldom stop
    while len(found) < count:
        match, finder = new_match(seed := seed + 1, war_cards=war_cards, max_rounds=300), DecisionFinder()
        while match.view.in_play and match.view.lifelines(P1) and match.view.rounds < 200:
            if decision := finder.at(match.view, P1):
                found.append((match.view.rewound(len(match.view.events)), decision))
            match.apply(
                UseLifeline(decision.best, P1) if decision and decision.best and len(found) % 3 == 0 else FLIP
            )
    return found[:count]


def finished(match):
    list(match.play_out())
    return match.view


def flat(lines):
    """A picture or some lines as one line of plain text."""
    return " ".join(plain(lines if isinstance(lines, str) else "\n".join(lines)).split())
