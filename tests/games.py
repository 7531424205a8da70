"""Games and positions for the tests of stops, reasons and screens."""

from tests.console import ScriptedConsole
from tests.shell import ROOT
from tools.common import level_match
from warcli.coach.stops import StopFinder
from warcli.game.events import FLIP
from warcli.game.rules import Level, Rules, named_players
from warcli.game.setup import Setup
from warcli.model.evaluation import evaluate
from warcli.storage.replay.verify import verify_file
from warcli.ui.preferences import Preferences
from warcli.ui.screens.play import TableGame
from warcli.words.style import plain


def new_match(seed, level=Level.PASSIVE, deal=None, names=(), flips=0, **rules):
    """A person against that level, or against a friend for None."""
    match = level_match(Setup(seed, Rules(**rules), named_players(names, level), deal))
    match.begin()
    for _ in range(flips):
        match.apply(FLIP)
    return match


def certain_war(**options):
    """Before round 44, both nines are next. The person's ace and queen would lie face down."""
    return new_match(2, flips=43, **options)


def stored(name, before_round=None):
    """A game of tests/data/positions."""
    verdict = verify_file(str(ROOT / f"tests/data/positions/{name}.yaml"))
    view = verdict.setup.view_after(verdict.events)
    if before_round:
        view = view.rewound(view.events_before(before_round))
    return view


def stops_in(match, acting=False):
    """Yield the view and the deciders at each stop. People only flip, unless they are `acting` as is best."""
    view, finder = match.view, StopFinder(match.view)
    while not view.end and any(map(view.lifelines, view.people)):
        seats = finder.deciders()
        if seats:
            yield view, seats
        best = evaluate(view, seats[0]).best if seats and acting else None
        match.use(best, seats[0]) if best else match.apply(FLIP)


def finished(match):
    list(match.play_out())
    return match.view


def at_table(match, script, size=(80, 24), delay=None):
    """The console after the script. Its last picture is the one at which the keys ran out."""
    console = ScriptedConsole(script, size)
    TableGame(console, match, Preferences(delay), resume_path=lambda: None).play()
    return console


def flat(lines):
    """A picture or some lines as one line of plain text."""
    return " ".join(plain(lines if isinstance(lines, str) else "\n".join(lines)).split())
