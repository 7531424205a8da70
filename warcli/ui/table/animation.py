"""Events acted out on the table, frame by frame. Each function shows its events to the builder as it goes."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from warcli.game.cards import ACE, rank_of
from warcli.game.events import Event, LifelineUsed, Round
from warcli.game.rules import SEATS, Lifeline
from warcli.ui.table.table_state import Stage, Table, TableBuilder, laid_by
from warcli.words.help_text import ONE_MORE_ROUND
from warcli.words.narrator import before_the_deciders, war_cry
from warcli.words.text_style import red

USUAL_DELAY = 0.25  # seconds for a plain round that plays itself; all other times go with it
UNTIL_A_KEY = inf

# The seconds that a fast forward may take.
_IN_ALL = 6.5
_QUIET_ROUNDS = 2.5  # all of them together
_QUIET_FRAME = 0.05
_LAST_WAR = 2.0
_LINGER = 0.8  # on each event that is worth a look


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
    """The frames for any number of events, which take `_IN_ALL` seconds at most.

    The last war is acted out. The time that the quiet rounds leave goes to wars that move an ace and to the
    computer's lifelines, the latest first.
    """
    wars = [index for index, event in enumerate(events) if isinstance(event, Round) and event.is_war]
    step = -(-len(events) // round(_QUIET_ROUNDS / _QUIET_FRAME))
    spare = _IN_ALL - len(events) // step * _QUIET_FRAME - (_LAST_WAR if wars else 0) - _LINGER
    notable = [index for index, event in enumerate(events[:-1]) if _moves_an_ace(event) and index != wars[-1]]
    notable[:0] = [index for index, event in enumerate(events[:-1]) if isinstance(event, LifelineUsed)]
    lingered = notable[::-1][: int(spare / _LINGER)]
    for index, event in enumerate(events):
        if wars and index == wars[-1]:
            frames = list(act_out(event, builder))
            share = (_LAST_WAR - _LINGER) / sum(frame.seconds for frame in frames)
            yield from (frame._replace(seconds=share * frame.seconds) for frame in frames)
        else:
            builder.view.see(event)
        if index in (*lingered, *wars[-1:], len(events) - 1):
            yield Frame(builder.at_rest(), _LINGER)
        elif (index + 1) % step == 0:
            yield Frame(builder.at_rest()._replace(news="", said=()), _QUIET_FRAME)


def _moves_an_ace(event: Event) -> bool:
    if not isinstance(event, Round) or event.winner is None:
        return False
    return ACE in map(rank_of, event.piles[1 - event.winner])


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
