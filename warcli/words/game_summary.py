"""How a game stands or ended: the winner, its length, a chart of the lead, and the command to go on."""

import os
import re
import shlex
import sys
from itertools import groupby

from warcli.game.events import End, Reason, Round
from warcli.game.rules import MAX_ROUNDS, P1, P2, SEAT_NAMES, Pickup, Player, Rules, Seat
from warcli.game.user_text import counted, printable
from warcli.game.view import View
from warcli.words.charts import lead_chart
from warcli.words.narrator import Narrator, length
from warcli.words.player_names import Who
from warcli.words.text_style import bold

_COLUMNS = 80
_HALF_CHART_ROWS = 3


def summary(view: View, chart: bool = True) -> list[str]:
    """The result of a finished game, its length, and a chart of the lead."""
    leads = [event.left[P1] - event.left[P2] for event in view.events if isinstance(event, Round)]
    facts = f"{length(view.rounds, view.wars)}{_changes_of_lead(leads)}."
    lines = [outcome(view), facts, *remarks(view)]
    if chart and len(leads) > 1:
        lines += ["", *lead_chart(leads, Narrator(view).names, _COLUMNS, _HALF_CHART_ROWS), ""]
    return lines


def outcome(view: View) -> str:
    assert view.end
    return bold(Narrator(view).outcome(view.end, view.sizes))


def remarks(view: View) -> list[str]:
    """What is needed beside the outcome, so that it does not mislead."""
    return may_be_endless(view.rules) if view.end and view.end.reason is Reason.ROUND_LIMIT else []


def may_be_endless(rules: Rules) -> list[str]:
    """What there is to say about a game that the round limit has stopped."""
    if rules.pickup is Pickup.SHUFFLED:
        return []
    highest = MAX_ROUNDS[-1]
    if rules.max_rounds == highest:
        how = "No limit is higher, so its loop, if it has one, is too long to find."
    else:
        how = f"To find out, play it again with --max-rounds {highest}."
    return ["With a fixed pick-up, a game stopped by the limit may be endless.", how]


def after_leaving(view: View, path: str | None) -> str:
    left = f"Left after {counted(view.rounds, 'round')}."
    return f"{left} To go on: {resume_command(path)}" if path else left


def seed_and_file(seed: int, path: str | None) -> str:
    if path is None:
        return f"Seed {seed}. No replay was saved."
    return f"Seed {seed}. Replay: {'standard output' if path == '-' else _for_shell(path)}"


def fault_sentence(players: tuple[Player, Player], seat: Seat) -> str:
    """What went wrong with the program in this seat, which must have a fault."""
    fault, opponent = players[seat].fault, players[1 - seat]
    assert fault
    where = f"{SEAT_NAMES[seat]}, round {fault.round}, against {opponent.name}"
    return printable(f"{players[seat].name} faulted ({where}): {fault.cause}.")


def _changes_of_lead(leads: list[int]) -> str:
    leaders = len(list(groupby(lead > 0 for lead in leads if lead)))
    if not leaders or len(leads) == 1:
        return ""
    return f", {counted(leaders - 1, 'change')} of lead" if leaders > 1 else ", and the lead never changed"


def announcements(end: End, players: list[Who]) -> list[str]:
    """The result for a banner in large letters. A second text is for a name that cannot be drawn."""
    if end.winner is None:
        return ["A DRAW"]
    winner = players[end.winner]
    return ["YOU WIN!" if winner.is_you else winner.does("win").upper(), "WINNER"]


def match_score(names: list[str], wins: list[int]) -> str:
    return f"Wins in this sitting: {names[P1]} {wins[P1]}, {names[P2]} {wins[P2]}."


def resume_command(path: str) -> str:
    return f"war play --resume {_for_shell(path)}"


def quoted_for_any_shell(word: str) -> str:
    """Use double quotes, the only kind that cmd knows. The word must not hold a quote or a variable."""
    return word if re.fullmatch(r"[\w.:/-]+", word) else f'"{word}"'


def _for_shell(path: str) -> str:
    """A word that names this file when it is pasted into a command."""
    if path.startswith("-"):
        path = os.path.join(os.curdir, path)
    if sys.platform == "win32":
        return quoted_for_any_shell(path.replace("\\", "/"))  # Git Bash would drop a backslash
    return shlex.quote(printable(path))
