"""Finding an unfinished game, and reopening its file."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress

from warcli.errors import WarError
from warcli.files import NameInUse, Output
from warcli.replay.format import replay_bytes, starts_like_an_action
from warcli.replay.read.glance import fingerprint
from warcli.replay.read.source import Unreadable, as_yaml, load
from warcli.replay.read.verify import Status, Verdict, verify
from warcli.saved.notes import Notes, State
from warcli.saved.record import latest, note_on, still_there


def latest_unfinished(folder: str, warn: Callable[[str], None], with_notes: bool) -> str:
    """The last-changed unfinished game of a person in the folder, or else the last that was noted."""
    newer: list[tuple[str, Verdict]] = []
    for path in _candidates(folder, warn, with_notes):
        verdict = _game_of_a_person(path, warn)
        if verdict is None:
            continue
        if verdict.status is Status.UNFINISHED:
            sequel = next((name for name, other in newer if _continues(other, verdict)), None)
            if sequel is None and not (with_notes and _noted_as_moved(path, verdict)):
                return path
            warn(f"Passing over {path}: that game went on in {sequel or 'another file'}.")
        newer.append((path, verdict))
    raise WarError(
        f"no unfinished game in {os.path.abspath(folder)}: "
        "name one with --resume FILE, or start one with 'war play'"
    )


def _candidates(folder: str, warn: Callable[[str], None], with_notes: bool) -> Iterator[str]:
    in_folder = _newest_first(folder)
    yield from in_folder
    if with_notes:
        tried = set(map(os.path.realpath, in_folder))
        for note in latest(Notes().games()):
            if note.state is State.UNFINISHED and note.file not in tried:
                if any(still_there([note])):
                    yield note.file
                else:
                    warn(f"Passing over {note.file}: it has been removed or changed.")


def _newest_first(folder: str) -> list[str]:
    found = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    if entry.name.lower().endswith((".yaml", ".yml")) and entry.is_file():
                        found.append((entry.stat().st_mtime_ns, entry.path))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        raise WarError(
            f"{os.path.abspath(folder)}: cannot look through the folder: {error.strerror}. "
            "Put that right, or name a game with --resume FILE."
        ) from None
    return [path for _, path in sorted(found, reverse=True)]


def _game_of_a_person(path: str, warn: Callable[[str], None]) -> Verdict | None:
    try:
        data = load(path)
        text = as_yaml(data).lower()
    except Unreadable as error:
        warn(f"Passing over {path}: {error}")
        return None
    # The folder may hold a simulation's thousands of games, so look before parsing.
    if b"human" not in text and text.count(b"cpu") >= 2:
        return None
    verdict = verify(data)
    if verdict.error:
        warn(f"Passing over {verdict.complaint(path)}")
    return verdict if verdict.setup and not verdict.error and verdict.setup.new_view().people else None


def _continues(later: Verdict, earlier: Verdict) -> bool:
    return later.setup == earlier.setup and later.events[: len(earlier.events)] == earlier.events


def _noted_as_moved(path: str, verdict: Verdict) -> bool:
    assert verdict.setup
    note = note_on(path, fingerprint(replay_bytes(verdict.setup)))
    return note is not None and note.state is State.MOVED and note.file == os.path.realpath(path)


def reopen(path: str, data: bytes, so_far: bytes) -> Output | None:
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
    return file
