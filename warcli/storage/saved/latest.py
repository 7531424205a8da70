"""The game that a bare `--resume` goes on with."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

from warcli.game.errors import WarError
from warcli.storage.replay.format import replay_bytes
from warcli.storage.replay.glance import fingerprint, glance
from warcli.storage.replay.source import Unreadable, load
from warcli.storage.replay.verify import verify
from warcli.storage.saved.catalog import Catalog
from warcli.storage.saved.format import State
from warcli.storage.saved.replay_file import ReplayFile, people_for_programs

Warn = Callable[[str], None]


def latest_unfinished(folder: str, catalog: Catalog, warn: Warn, look_elsewhere: bool) -> str:
    """The last-changed unfinished game of a person in the folder, or else the last that was noted."""
    newer: list[str] = []
    for path in _candidates(folder, catalog if look_elsewhere else None, warn):
        now = glance(path)  # the folder may hold thousands of finished games, so look before parsing
        game = None if now and now.finished else _game_of_a_person(path, warn)
        if game and not game.view.end:
            sequel = _went_on_in(game, newer, catalog)
            if sequel is None:
                return path
            warn(f"Passing over {path}: that game went on in {sequel}.")
        newer.append(path)
    raise WarError(
        f"no unfinished game in {os.path.abspath(folder)}: "
        "name one with --resume FILE, or start one with 'war play'"
    )


def _candidates(folder: str, catalog: Catalog | None, warn: Warn) -> Iterator[str]:
    in_folder = _newest_first(folder)
    yield from in_folder
    if catalog:
        tried = set(map(os.path.realpath, in_folder))
        for note in catalog.games(most=None):
            if note.state is State.UNFINISHED and note.file and note.file not in tried:
                if found := catalog.unfinished(note):
                    yield found.path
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


def _game_of_a_person(path: str, warn: Warn) -> ReplayFile | None:
    try:
        data = load(path)
    except Unreadable as error:
        warn(f"Passing over {path}: {error}")
        return None
    check = verify(data)
    if check.error:
        warn(f"Passing over {check.complaint(path)}")
    if check.error or not check.setup or not check.setup.new_view().people:
        return None
    return ReplayFile(path, data, check.setup, check.setup.view_after(check.events))


def _went_on_in(game: ReplayFile, newer: list[str], catalog: Catalog) -> str | None:
    """The notes know, for a noted game. Any other goes on elsewhere only if its own file will not do.

    So a newer file with the same moves is otherwise a retry, or another try at the same deal.
    """
    note, went_on = catalog.game_in(game.path, game.header, game.view.rounds)
    if note and went_on:
        return note.file if note.file and note.state is not State.MOVED else "another file"
    if note or game.can_go_on_in_place:
        return None
    setup, events = people_for_programs(game.setup), game.view.events
    header = fingerprint(replay_bytes(setup))
    for path in newer:
        now = glance(path)
        other = None if now and now.header != header else _game_of_a_person(path, warn=lambda _: None)
        if other and other.setup == setup and other.view.events[: len(events)] == events:
            return path
    return None
