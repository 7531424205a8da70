"""What is said of a person's game once it is over or has been left."""

from warcli.analysis.review import review
from warcli.saved.game import SavedGame
from warcli.terminal.words.daily import share_line
from warcli.terminal.words.shell import resume_command
from warcli.terminal.words.summary import seed_and_file, summary
from warcli.text import counted


def farewell(game: SavedGame, chart: bool) -> list[str]:
    view = game.match.view
    if not view.end:
        left = f"Left after {counted(view.rounds, 'round')}."
        return (
            [f"{left} The game is saved. To go on:", resume_command(game.way_back)]
            if game.way_back
            else [left]
        )
    lines = [*summary(view, chart), seed_and_file(game.match.setup.seed, game.recorder.path)]
    if game.stakes.daily:
        lines.append(share_line(game.stakes.daily, view, review(view), game.stakes.counts))
    return lines
