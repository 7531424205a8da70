"""What is said of a person's game once it is over or has been left."""

from warcli.game.text import counted
from warcli.game.view import View
from warcli.words.shell import resume_command
from warcli.words.summary import seed_and_file, summary


def after_leaving(view: View, resume_path: str | None) -> list[str]:
    left = f"Left after {counted(view.rounds, 'round')}."
    return [f"{left} The game is saved. To go on:", resume_command(resume_path)] if resume_path else [left]


def after_the_end(view: View, seed: int, path: str | None, chart: bool) -> list[str]:
    return [*summary(view, chart), seed_and_file(seed, path)]
