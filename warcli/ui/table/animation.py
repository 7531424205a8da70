"""Wars and lifelines acted out, scene by scene."""

from collections.abc import Iterator
from typing import NamedTuple

from warcli.game.events import Event, Round, Used
from warcli.game.rules import P1, P2, SEATS, Lifeline
from warcli.game.view import View
from warcli.ui.table.drawings import Spread, Stage, stages_of
from warcli.words.people import Who
from warcli.words.style import SEAT_INKS, bold, red

BEAT = 0.25  # seconds that a plain round stays when the game plays on by itself

_WAR_CRIES = ["W A R !", "D O U B L E   W A R !", "T R I P L E   W A R !", "A N O T H E R   W A R !"]
_SWAP_STEPS = [("top", "", "", "last"), ("", "top", "last"), ("", "last", "top"), ("last", "", "", "top")]
_SHUFFLE_STEPS = [1, 3, 6, 3, 6, 3, 1]  # cards that are fanned out


class Scene(NamedTuple):
    """What lies on the table at one moment."""

    sizes: tuple[int, int]
    spreads: list[Spread]
    banner: str


def beats_after(event: Event) -> float:
    """Time to take in what has just been shown: anything but a plain round needs reading."""
    if isinstance(event, Round):
        return 2 if event.is_war else 1
    return 6


def act_out(event: Event, view: View, players: list[Who]) -> Iterator[tuple[Scene, float]]:
    """The scenes before an event is seen, each with how many beats it stays. A plain round has none."""
    if isinstance(event, Used):
        return _lifeline(event, view, players)
    return _war(event, view, players) if isinstance(event, Round) and event.is_war else iter(())


def after_round(played: Round, war_cards: int, players: list[Who]) -> Scene:
    if played.winner is None:
        banner = bold("Too few cards to fight the war")
    else:
        deed = "won the war" if played.is_war else "took them"
        banner = SEAT_INKS[played.winner](bold(f"{players[played.winner].capital} {deed}"))
    showdowns = played.showdowns(war_cards)
    return Scene(played.left, [Spread(stages_of(showdowns, seat)) for seat in SEATS], banner)


def after_lifeline(used: Used, view: View, players: list[Who]) -> Scene:
    """A trade leaves each card with its new owner."""
    banner, spreads = _banner(used, players), [Spread([]), Spread([])]
    if used.traded:
        gave, got = used.traded
        spreads[used.by], spreads[1 - used.by] = Spread([Stage((), got)]), Spread([Stage((), gave)])
    return Scene(view.sizes, spreads, banner)


def _banner(used: Used, players: list[Who]) -> str:
    return SEAT_INKS[used.by](bold(players[used.by].capital.does(used.lifeline)))


def _lifeline(used: Used, view: View, players: list[Who]) -> Iterator[tuple[Scene, float]]:
    def scene(own: Spread, other: Spread) -> Scene:
        return Scene(view.sizes, [other, own] if used.by else [own, other], _banner(used, players))

    if used.traded:
        gave, got = (Spread([Stage((), card)]) for card in used.traded)
        yield scene(gave._replace(turned=False), got._replace(turned=False)), 1.5
        yield scene(gave, got), 3
    elif used.lifeline is Lifeline.SWAP:
        for step in _SWAP_STEPS:
            yield scene(Spread([], moving=step), Spread([])), 1
    else:
        for count in _SHUFFLE_STEPS:  # only their backs are drawn, so any cards will do
            yield scene(Spread([Stage((0,) * count, 0)], turned=False, revealed=False), Spread([])), 0.6


def _war(war: Round, view: View, players: list[Who]) -> Iterator[tuple[Scene, float]]:
    showdowns = war.showdowns(view.rules.war_cards)

    def scene(stages: list[list[Stage]], turned: list[bool], banner: str) -> Scene:
        laid = [sum(len(down) + (up is not None) for down, up in stages[seat]) for seat in SEATS]
        spreads = [Spread(stages[seat], turned[seat], revealed=False) for seat in SEATS]
        return Scene((view.sizes[P1] - laid[P1], view.sizes[P2] - laid[P2]), spreads, banner)

    done: list[list[Stage]] = [[], []]
    banner = ""
    for index, piles in enumerate(showdowns):
        now = [stages_of(showdowns[: index + 1], seat) for seat in SEATS]
        fresh = [now[seat][len(done[seat]) :] for seat in SEATS]  # empty for a player with no cards left
        if index:
            most = max(len(stage.down) for stage in fresh[P1] + fresh[P2])
            for count in sorted({most * step // 5 for step in range(1, 6)} - {0}):
                laying = [
                    done[seat] + [Stage(down[:count], None) for down, _ in fresh[seat]] for seat in SEATS
                ]
                yield scene(laying, [True, True], banner), 0.6
            banner = bold(f"{len(piles[P1] + piles[P2])} cards at stake…")
            yield scene(now, [not fresh[seat] for seat in SEATS], banner), 3
        if index < len(showdowns) - 1 or war.winner is None:
            banner = red(bold(_WAR_CRIES[min(index, len(_WAR_CRIES) - 1)]))
        yield scene(now, [True, True], banner), 2.5
        done = now
    yield after_round(war, view.rules.war_cards, players), 4
