"""Finding an unfinished game, and reopening its file."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress

from warcli.errors import WarError
from warcli.files import NameInUse, Output
from warcli.replay.format import starts_like_an_action
from warcli.replay.read.source import Unreadable, as_yaml, load
from warcli.replay.read.verify import Status, verify
from warcli.replay.write.store import Recorder


def latest_unfinished(folder: str, warn: Callable[[str], None]) -> str:
    """The last-changed unfinished game that a person was playing."""
    for path in _newest_first(folder):
        with suppress(Unreadable):
            data = load(path)
            # The folder may hold a simulation's thousands of games, so look before parsing.
            if b"human" not in as_yaml(data).lower():
                continue
            verdict = verify(data)
            if verdict.error:
                warn(f"Passing over {verdict.complaint(path)}")
            players = verdict.setup.players if verdict.setup else ()
            if verdict.status is Status.UNFINISHED and not all(player.level for player in players):
                return path
    raise WarError(
        f"no unfinished game in {folder}: name one with --resume FILE, or start one with 'war play'"
    )


def _newest_first(folder: str) -> list[str]:
    found = []
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.lower().endswith((".yaml", ".yml")) and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.path))
    return [path for _, path in sorted(found, reverse=True)]


def reopen(path: str, data: bytes, so_far: bytes) -> Recorder | None:
    """Go on in the file that `data` was read from, if it is as we wrote it, but for a crash's cut."""
    rest = data[len(so_far) :]
    cut_in_a_line = data.startswith(so_far) and b"\n" not in rest and starts_like_an_action(rest)
    if not os.path.isfile(path) or not (cut_in_a_line or data + b"\n" == so_far):
        return None
    with ExitStack() as on_failure:
        file = on_failure.enter_context(Output.open(path, start=data))
        if file.read(len(data) + 1) != data:
            raise NameInUse(f"{path}: another process has just changed this file. Try again.")
        if rest:
            file.cut(len(so_far))
        file.append(so_far[len(data) :])
        on_failure.pop_all()
    return Recorder(file)
