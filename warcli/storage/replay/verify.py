"""Play a replay's game again from its seed and lifelines, and compare everything else."""

from contextlib import suppress
from itertools import product
from typing import NamedTuple

from warcli.game.cards import NAMES, Pile
from warcli.game.engine import Game
from warcli.game.errors import IllegalChoice
from warcli.game.events import FLIP, End, Event, Round, Use, Used, choice_behind
from warcli.game.rules import SEAT_NAMES, SEATS, Lifeline
from warcli.game.setup import Setup
from warcli.game.text import Keyword, counted
from warcli.storage.replay.format import action_fields, action_line, flow
from warcli.storage.replay.replay_parser import Replay, read
from warcli.storage.replay.yaml_reader import Unreadable, load


class Status(Keyword):
    VERIFIED = "verified"
    MISMATCH = "mismatch"
    UNREADABLE = "unreadable"
    UNFINISHED = "unfinished"


class Check(NamedTuple):
    status: Status
    setup: Setup | None  # None if unreadable
    events: list[Event]  # as far as the file and the engine agree
    error: str | None = None
    line: int | None = None

    def complaint(self, path: str) -> str:
        return f"{path}:{self.line}: {self.error}" if self.line else f"{path}: {self.error}"


def verify_file(path: str) -> Check:
    try:
        return verify(load(path))
    except Unreadable as error:
        return _unreadable(error)


def verify(data: bytes) -> Check:
    try:
        return _run_again(read(data))
    except Unreadable as error:
        return _unreadable(error)


def _unreadable(error: Unreadable) -> Check:
    return Check(Status.UNREADABLE, None, [], str(error), error.line)


def _run_again(replay: Replay) -> Check:
    game = replay.setup.new_game()
    agreed: list[Event] = []

    def mismatch(line: int, error: str) -> Check:
        return Check(Status.MISMATCH, replay.setup, agreed, error, line)

    for seat, (line, stack) in enumerate(replay.stacks):
        if stack != game.dealt[seat]:
            return mismatch(
                line, _stack_difference(SEAT_NAMES[seat], stack, game.dealt[seat], bool(replay.setup.deal))
            )

    ended = False
    for line, said in replay.actions:
        if ended:
            return mismatch(line, f"the file has {_kind(said)} after the end, in round {game.rounds}")
        if contradiction := _against_a_fault(said, game.rounds, replay.setup):
            return mismatch(line, contradiction)
        ended = game.end is not None
        try:
            played = game.end or game.apply(choice_behind(said))[0]
        except IllegalChoice as error:
            return mismatch(line, f"before round {game.rounds + 1} the file has {_kind(said)}, but {error}")
        if played != said:
            return mismatch(line, _difference(said, played, game.rounds))
        agreed.append(said)

    if replay.torn:
        line, text = replay.torn
        if ended or not action_line(_play_torn_line(game, text)).encode().startswith(text):
            raise Unreadable(
                "the last line breaks off, and no action that could come next starts like it", line
            )
    return Check(Status.VERIFIED if ended else Status.UNFINISHED, replay.setup, agreed)


def _against_a_fault(said: Event, rounds: int, setup: Setup) -> str | None:
    """How an action that comes after so many rounds contradicts the file's faults, if it does."""
    if isinstance(said, Used) and (fault := setup.players[said.by].fault) and rounds >= fault.round:
        return f"before round {rounds + 1} the file has {_kind(said)}, which faulted in round {fault.round}"
    if isinstance(said, End) and any(each.fault and each.fault.round > rounds for each in setup.players):
        return f"the file has a fault after the end, in round {rounds}"
    return None


def _play_torn_line(game: Game, text: bytes) -> Event:
    """Make the choice that the line begins to name, to see how the whole line would have read."""
    if game.end:
        return game.end
    for lifeline, seat in product(Lifeline, SEATS):
        opening = action_line(Used(lifeline, seat)).encode().removesuffix(b"}\n")
        if opening.startswith(text) or text.startswith(opening):
            with suppress(IllegalChoice):
                return game.apply(Use(lifeline, seat))[0]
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
    elif isinstance(played, Used):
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
    return f"a {event.lifeline} by {SEAT_NAMES[event.by]}" if isinstance(event, Used) else "an end"
