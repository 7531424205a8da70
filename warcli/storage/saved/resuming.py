"""Going on with a game from its file, and finding the latest game that is unfinished."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from zlib import crc32

from warcli.coach.decisions import DecisionFinder
from warcli.game.errors import Mismatch, Unreadable, WarError
from warcli.game.rules import Kind, person
from warcli.game.setup import Setup
from warcli.game.user_text import counted
from warcli.storage.replay.folders import replays_in
from warcli.storage.replay.replay_format import replay_bytes, starts_like_an_action
from warcli.storage.replay.verifier import ReplayFile, verify_file
from warcli.storage.safe_files import STANDARD_STREAM, NameInUse, Output
from warcli.storage.saved.record import Record
from warcli.storage.saved.record_file import located

_HEADER_BYTES = 8192  # enough for any header that `war` writes
_LAST_LINE_BYTES = 100


def read_game(path: str) -> ReplayFile:
    """Read a replay that must match the engine."""
    if path == STANDARD_STREAM:
        raise WarError("--resume needs a file, because standard input is where the moves come from")
    try:
        replay = verify_file(path)
    except Unreadable as error:
        raise WarError(error.in_file(path)) from None
    if replay.mismatch:
        raise Mismatch(f"{replay.mismatch.in_file(path)}. It cannot be resumed.")
    return replay


def can_go_on_in_place(replay: ReplayFile) -> bool:
    """Whether the file is what we would write for people to play on from, apart from a crash's cut."""
    so_far, data = replay_bytes(people_for_programs(replay.setup), replay.events), replay.data
    rest = data[len(so_far) :]
    cut_in_a_line = data.startswith(so_far) and b"\n" not in rest and starts_like_an_action(rest)
    return os.path.isfile(replay.path) and (cut_in_a_line or data + b"\n" == so_far)


def reopen(replay: ReplayFile) -> Output:
    """Lock a file that `can_go_on_in_place`, and mend its last line."""
    so_far, data = replay_bytes(replay.setup, replay.events), replay.data
    with ExitStack() as on_failure:
        file = on_failure.enter_context(Output.open(replay.path, start=data))
        if file.read(len(data) + 1) != data:
            raise NameInUse(f"{replay.path}: another process has just changed this file. Try again.")
        if len(data) > len(so_far):
            file.cut(len(so_far))
        file.append(so_far[len(data) :])
        on_failure.pop_all()
    return file


def people_for_programs(setup: Setup) -> Setup:
    """A replay holds no program's command, so a person plays on in its seat."""
    first, second = (person(each.name) if each.kind is Kind.PROGRAM else each for each in setup.players)
    return setup._replace(players=(first, second))


def fingerprint(replay: bytes) -> str:
    """A short hash of a replay's header, which is the game's id in the record. Its retries share it."""
    header = replay[:_HEADER_BYTES].partition(b"\nactions:")[0]
    return f"{crc32(header):08x}"


def finder_with_hints(file: ReplayFile, record: Record) -> DecisionFinder:
    """A finder for reviewing a game. Its replay does not say where a hint was given, but the record does."""
    return DecisionFinder(record.hints_in(fingerprint(replay_bytes(file.setup)), file.path))


def game_to_continue(record: Record) -> ReplayFile | None:
    """What the start screen offers. It asks only the record, as a search of the folder could take seconds."""
    for path in _recorded_files(record):
        with suppress(WarError):
            if not _id_if_finished(path) and not (game := read_game(path)).view.end and game.view.people:
                return game
    return None


def latest_unfinished(folder: str, record: Record, warn: Callable[[str], None]) -> ReplayFile:
    """For a bare `--resume`: a person's unfinished game that was last changed, in the folder or the record.

    A game whose file cannot be added to is resumed in a copy, so such a file gives way to a newer one.
    """
    ended_in_any_file = record.ended.keys() - record.unfinished.keys()
    in_newer_files: set[str] = set()
    faults: list[WarError] = []
    try:
        for path in sorted({*_replays_in(folder), *_recorded_files(record)}, key=_age):
            if game_id := _id_if_finished(path):
                in_newer_files.add(game_id)
                continue
            try:
                game = read_game(path)
            except WarError as error:
                faults.append(error)
                continue
            game_id = fingerprint(replay_bytes(people_for_programs(game.setup)))
            was_copied = game_id in in_newer_files and not can_go_on_in_place(game)
            if game.view.people and not (game.view.end or game_id in ended_in_any_file or was_copied):
                return game
            in_newer_files.add(game_id)
    finally:
        if faults:
            warn(f"Passing over {counted(len(faults), 'file')} that cannot be used. The latest: {faults[0]}")
    raise WarError(
        f"no unfinished game in {os.path.abspath(folder)}: "
        "name one with --resume FILE, or start one with 'war play'"
    )


def _recorded_files(record: Record) -> Iterator[str]:
    """The files of the games that are recorded as unfinished, the latest first."""
    recorded = (path for files in reversed(record.unfinished.values()) for path in reversed(files))
    return filter(os.path.isfile, map(located, recorded))


def _replays_in(folder: str) -> list[str]:
    try:
        return list(filter(os.path.isfile, replays_in(folder, with_subfolders=False)))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise WarError(
            f"{os.path.abspath(folder)}: cannot look through the folder: {error.strerror}. "
            "Put that right, or name a game with --resume FILE."
        ) from None


def _age(path: str) -> tuple[int, str]:
    with suppress(OSError):
        return -os.stat(path).st_mtime_ns, path
    return 0, path


def _id_if_finished(path: str) -> str | None:
    """A finished game's fingerprint. Only the file's two ends are read, as a folder may hold thousands."""
    with suppress(OSError), open(path, "rb") as file:
        start = file.read(_HEADER_BYTES)
        file.seek(-_LAST_LINE_BYTES, os.SEEK_END)
        last = file.read()
        if start.startswith(b"format:") and last.endswith(b"}\n") and b"\n- {end: " in last:
            return fingerprint(start)
    return None
