"""Play a replay's game again from its seed and lifelines, and compare everything else."""

import io
from contextlib import suppress
from functools import cached_property
from itertools import product

from warcli.game.cards import NAMES, Pile
from warcli.game.engine import Game
from warcli.game.errors import IllegalChoice, Mismatch, Unreadable
from warcli.game.events import FLIP, Choice, End, Event, LifelineUsed, Round, UseLifeline, choice_behind
from warcli.game.rules import SEAT_NAMES, SEATS, Lifeline
from warcli.game.setup import Setup
from warcli.game.user_text import Keyword, counted
from warcli.game.view import View
from warcli.storage.replay.replay_format import action_fields, action_line, flow, replay_bytes
from warcli.storage.replay.replay_parser import Replay, read, read_setup
from warcli.storage.replay.yaml_reader import load

_ACTIONS = b"\nactions:\n"
# How the line of each lifeline begins. That of a trade goes on with the cards.
_OPENINGS = {
    action_line(LifelineUsed(lifeline, seat)).encode().removesuffix(b"}\n"): UseLifeline(lifeline, seat)
    for lifeline, seat in product(Lifeline, SEATS)
}


class Status(Keyword):
    VERIFIED = "verified"
    MISMATCH = "mismatch"
    UNREADABLE = "unreadable"
    UNFINISHED = "unfinished"


class ReplayFile:
    """A replay that could be read, with its `events` as far as the file and the engine agree."""

    def __init__(self, path: str, data: bytes, setup: Setup) -> None:
        self.path, self.data, self.setup = path, data, setup
        self.events: list[Event] = []
        self.mismatch: Mismatch | None = None

    @property
    def status(self) -> Status:
        if self.mismatch:
            return Status.MISMATCH
        return Status.VERIFIED if self.events and isinstance(self.events[-1], End) else Status.UNFINISHED

    @cached_property
    def view(self) -> View:
        return self.setup.view_after(self.events)


def verify_file(path: str) -> ReplayFile:
    """Read a replay and play it again. Anything but a replay raises `Unreadable`."""
    return verify(load(path), path)


def verify(data: bytes, path: str = "") -> ReplayFile:
    return verify_quickly(data, path) or verify_fully(data, path)


def verify_quickly(data: bytes, path: str = "") -> ReplayFile | None:
    """Read only the setup and the lifelines, and see whether that game is written with the same bytes.

    Reading YAML is most of the cost of `verify_fully`, which alone can say what is wrong with a file.
    A program's faults stand after the stacks, and are not read here, so a game with one is left to it too.
    """
    stacks, actions = data.find(b"\nstacks:\n"), data.find(_ACTIONS)
    has_our_layout = 0 < stacks < actions
    if not has_our_layout:
        return None
    try:
        file = ReplayFile(path, data, read_setup(data[:stacks]))
        game = file.setup.new_game()
        for line in io.BytesIO(data[actions + len(_ACTIONS) :]):
            if game.end:
                break
            file.events += game.apply(_choice_in(line))
    except (Unreadable, IllegalChoice):
        return None
    return file if replay_bytes(file.setup, file.events) == data else None


def _choice_in(line: bytes) -> Choice:
    """The choice behind a line, if that is as the writer gives it."""
    if not line.startswith(b"- {lifeline"):
        return FLIP
    return next((use for opening, use in _OPENINGS.items() if line.startswith(opening)), FLIP)


def verify_fully(data: bytes, path: str = "") -> ReplayFile:
    replay = read(data)
    file = ReplayFile(path, data, replay.setup)
    try:
        _play_again(replay, file.events)
    except Mismatch as mismatch:
        file.mismatch = mismatch
    return file


def _play_again(replay: Replay, agreed: list[Event]) -> None:
    """Add each action to `agreed`, until one raises `Mismatch`."""
    game = replay.setup.new_game()
    for seat, (line, stack) in enumerate(replay.stacks):
        if stack != game.dealt[seat]:
            is_given = bool(replay.setup.deal)
            raise Mismatch(_stack_difference(SEAT_NAMES[seat], stack, game.dealt[seat], is_given), line)

    ended = False
    for line, said in replay.actions:
        if ended:
            raise Mismatch(f"the file has {_kind(said)} after the end, in round {game.rounds}", line)
        if contradiction := _against_a_fault(said, game.rounds, replay.setup):
            raise Mismatch(contradiction, line)
        ended = game.end is not None
        try:
            played = game.end or game.apply(choice_behind(said))[0]
        except IllegalChoice as error:
            raise Mismatch(
                f"before round {game.rounds + 1} the file has {_kind(said)}, but {error}", line
            ) from None
        if played != said:
            raise Mismatch(_difference(said, played, game.rounds), line)
        agreed.append(said)

    if replay.torn:
        line, text = replay.torn
        could_come_next = not ended and action_line(_play_torn_line(game, text)).encode().startswith(text)
        if not could_come_next:
            raise Unreadable(
                "the last line breaks off, and no action that could come next starts like it", line
            )


def _against_a_fault(said: Event, rounds: int, setup: Setup) -> str | None:
    """How an action that follows this many `rounds` contradicts the file's faults, if it does."""
    if isinstance(said, LifelineUsed) and (fault := setup.players[said.by].fault) and rounds >= fault.round:
        return f"before round {rounds + 1} the file has {_kind(said)}, which faulted in round {fault.round}"
    if isinstance(said, End) and any(each.fault and each.fault.round > rounds for each in setup.players):
        return f"the file has a fault after the end, in round {rounds}"
    return None


def _play_torn_line(game: Game, text: bytes) -> Event:
    """Make the choice that the line begins to name, to see how the whole line would have read."""
    if game.end:
        return game.end
    for opening, use in _OPENINGS.items():
        if opening.startswith(text) or text.startswith(opening):
            with suppress(IllegalChoice):
                return game.apply(use)[0]
    return game.apply(FLIP)[0]


def _stack_difference(seat: str, said: Pile, dealt: Pile, given: bool) -> str:
    start = "the deal before round 1 does not match: the file has"
    if len(said) != len(dealt):
        source = "its 'deal'" if given else "a shuffled deck, as there is no 'deal'"
        return f"{start} {counted(len(said), 'card')} for {seat}, the engine deals {len(dealt)} from {source}"
    place = next(place for place in range(len(said)) if said[place] != dealt[place])
    return (
        f"{start} {NAMES[said[place]]} as {seat}'s card {place + 1}, the engine deals {NAMES[dealt[place]]}"
    )


def _difference(said: Event, played: Event, rounds: int) -> str:
    if isinstance(played, End):
        start = f"the end, in round {rounds}, does not match"
    elif isinstance(played, LifelineUsed):
        start = f"the {played.lifeline} before round {rounds + 1} does not match"
    else:
        start = f"round {rounds} does not match"
    if type(said) is not type(played):
        does = f"ends the game ({played.reason})" if isinstance(played, End) else f"plays {_kind(played)}"
        return f"{start}: the file has {_kind(said)}, the engine {does}"
    ours, theirs = action_fields(said), action_fields(played)
    key = next(key for key in ours if ours[key] != theirs[key])
    if key in SEAT_NAMES:
        in_file, in_engine = (flow(fields[key]).strip("[]") or "nothing" for fields in (ours, theirs))
        return f"{start}: the file has {key} playing {in_file}, the engine plays {in_engine}"
    return f"{start}: the file has '{key}: {flow(ours[key])}', the engine has '{key}: {flow(theirs[key])}'"


def _kind(event: Event) -> str:
    if isinstance(event, Round):
        return f"round {event.number}"
    return f"a {event.lifeline} by {SEAT_NAMES[event.by]}" if isinstance(event, LifelineUsed) else "an end"
