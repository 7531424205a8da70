"""Events acted out on the table, frame by frame. Each function shows its events to the builder as it goes."""

from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

from warcli.game.events import Event, LifelineUsed, Round
from warcli.game.rules import SEATS, Lifeline
from warcli.ui.table.table_state import Stage, Table, TableBuilder, is_notable, laid_by
from warcli.words.help_text import ONE_MORE_ROUND
from warcli.words.narrator import before_the_deciders, war_cry
from warcli.words.text_style import red

USUAL_DELAY = 0.25  # seconds for a plain round that plays itself; all other times go with it
UNTIL_A_KEY = inf

# The seconds that a fast forward takes.
_QUIET_ROUNDS = 2.5  # for all of them together
_QUIET_FRAME = 0.05
_LINGER = 2.0  # on each event that is worth a look
_LAST_FRAME = 0.8


class Frame(NamedTuple):
    """One picture of an animation, and how long it stays."""

    table: Table
    seconds: float  # at the usual pace; 0 for a frame that only lets keys be read while work goes on


def act_out(event: Event, builder: TableBuilder, waits: bool = False) -> Iterator[Frame]:
    """The frames of one event. If it `waits`, the deciding cards of a war are turned by a key."""
    if isinstance(event, LifelineUsed):
        yield from _lifeline(event, builder)
    elif isinstance(event, Round) and event.is_war:
        yield from _war(event, builder, waits)
    builder.view.see(event)


def one_by_one(events: list[Event], builder: TableBuilder) -> Iterator[Frame]:
    """The frames for a person who is turning the cards. A round stays until the key for the next one."""
    before = None
    for event in events:
        if isinstance(before, Round) and isinstance(event, Round):
            yield Frame(builder.at_rest()._replace(said=(ONE_MORE_ROUND,)), UNTIL_A_KEY)
        elif isinstance(before, Round) and isinstance(event, LifelineUsed):
            yield Frame(builder.at_rest(), 0.7 + time_to_read(before))
        yield from act_out(event, builder, waits=True)
        before = event


def time_to_read(event: Event) -> float:
    return USUAL_DELAY if isinstance(event, Round) and not event.is_war else 4 * USUAL_DELAY


def fast_forward(events: list[Event], builder: TableBuilder) -> Iterator[Frame]:
    """The frames for any number of events. They linger on each lifeline, and each war that moves an ace."""
    step = ceil(len(events) * _QUIET_FRAME / _QUIET_ROUNDS)
    for count, event in enumerate(events, start=1):
        builder.view.see(event)
        if is_notable(event):
            yield Frame(builder.at_rest() if isinstance(event, Round) else builder.cleared(), _LINGER)
        elif count == len(events):
            yield Frame(builder.at_rest(), _LAST_FRAME)
        elif count % step == 0:
            yield Frame(builder.at_rest()._replace(news=""), _QUIET_FRAME)


def _lifeline(used: LifelineUsed, builder: TableBuilder) -> Iterator[Frame]:
    table, news = builder.bare(), builder.narrator.news(used)

    def frame(own: Stage, other: Stage | None, seconds: float) -> Frame:
        stages = {used.by: (own,), 1 - used.by: (other,) if other else ()}
        first, second = (side._replace(stages=stages[seat]) for seat, side in enumerate(table.sides))
        return Frame(table._replace(sides=(first, second), news=news), seconds)

    match used.lifeline:
        case Lifeline.SWAP:
            for count in (0, 1, 1, 0):
                yield frame(Stage((None,) * count, (None,)), None, 0.25)
        case Lifeline.TRADE:
            gave, got = (Stage((), (card,)) for card in used.traded or ())
            yield frame(gave, got, 0.8)
            yield frame(got, gave, 1.0)
        case Lifeline.SHUFFLE:
            for count in (1, 3, 5, 2, 5, 3, 1, 0):
                yield frame(Stage((None,) * count, (None,)), None, 0.13)


def _war(war: Round, builder: TableBuilder, waits: bool) -> Iterator[Frame]:
    table, showdowns = builder.bare(), war.showdowns(builder.view.rules.war_cards)
    done: list[list[Stage]] = [[], []]
    news = ""
    for index, piles in enumerate(showdowns):
        # A player with no cards left lays nothing new.
        fresh = [laid_by(seat, showdowns[: index + 1])[len(done[seat]) :] for seat in SEATS]

        def with_fresh(count: int | None, up: int, is_turned: bool = False) -> list[list[Stage]]:
            return [
                before
                + [
                    Stage((None,) * len(down[:count]), last if is_turned else (None,) * up)
                    for down, last in new
                ]
                for before, new in zip(done, fresh, strict=True)  # noqa: B023
            ]

        if index:
            most = max(len(down) for new in fresh for down, _ in new)
            for count in sorted({most * step // 5 for step in range(1, 6)} - {0}):
                yield Frame(table.laying(with_fresh(count, up=0), news), 0.16)
            news = before_the_deciders(sum(map(len, piles)))
            yield Frame(table.laying(with_fresh(None, up=1), news), UNTIL_A_KEY if waits else 0.7)
        done = with_fresh(None, up=1, is_turned=True)
        is_tie = index < len(showdowns) - 1 or war.winner is None
        news = red(war_cry(index)) if is_tie else ""
        yield Frame(table.laying(done, news), 0.8 if is_tie else 0.6)
