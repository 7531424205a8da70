"""A game in a file: reading it, and reopening the file to go on in it."""

import os
from contextlib import ExitStack
from typing import NamedTuple

from warcli.game.errors import Mismatch, WarError
from warcli.game.events import Round
from warcli.game.rules import Kind, person
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.storage.files import STANDARD_STREAM, NameInUse, Output
from warcli.storage.replay.format import replay_bytes, starts_like_an_action
from warcli.storage.replay.glance import Glance, fingerprint
from warcli.storage.replay.source import Unreadable, load
from warcli.storage.replay.verify import Status, verify


class ReplayFile(NamedTuple):
    """A game as it was read from a file, and found to match the engine."""

    path: str
    data: bytes
    setup: Setup
    view: View

    @property
    def header(self) -> str:
        return fingerprint(replay_bytes(self.setup))

    @property
    def glance(self) -> Glance:
        """As a glance would show it, had the file not been edited."""
        cards = next((event.left for event in reversed(self.view.events) if isinstance(event, Round)), None)
        return Glance(self.header, self.view.end is not None, self.view.rounds, cards)

    @property
    def can_go_on_in_place(self) -> bool:
        """Whether the file is what we would write for people to play on from, apart from a crash's cut."""
        so_far = replay_bytes(people_for_programs(self.setup), self.view.events)
        rest = self.data[len(so_far) :]
        cut_in_a_line = self.data.startswith(so_far) and b"\n" not in rest and starts_like_an_action(rest)
        return os.path.isfile(self.path) and (cut_in_a_line or self.data + b"\n" == so_far)

    def reopen(self) -> Output:
        """Lock a file that `can_go_on_in_place`, and mend its last line."""
        so_far = replay_bytes(self.setup, self.view.events)
        with ExitStack() as on_failure:
            file = on_failure.enter_context(Output.open(self.path, start=self.data))
            if file.read(len(self.data) + 1) != self.data:
                raise NameInUse(f"{self.path}: another process has just changed this file. Try again.")
            if len(self.data) > len(so_far):
                file.cut(len(so_far))
            file.append(so_far[len(self.data) :])
            on_failure.pop_all()
        return file


def read_game(path: str) -> ReplayFile:
    if path == STANDARD_STREAM:
        raise WarError("--resume needs a file, because standard input is where the moves come from")
    try:
        data = load(path)
    except Unreadable as error:
        raise WarError(f"{path}: {error}") from None
    check = verify(data)
    if check.status is Status.MISMATCH:
        raise Mismatch(f"{check.complaint(path)}. It cannot be resumed.")
    if not check.setup:
        raise WarError(check.complaint(path))
    return ReplayFile(path, data, check.setup, check.setup.view_after(check.events))


def people_for_programs(setup: Setup) -> Setup:
    """A replay holds no program's command, so a person plays on in its seat."""
    first, second = (person(each.name) if each.kind is Kind.PROGRAM else each for each in setup.players)
    return setup._replace(players=(first, second))
