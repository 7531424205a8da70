"""Playing a run of consecutive seeds, by the ordinary engine or by the fast path."""

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

from warcli.game.cards import DECK, Card, rank_of
from warcli.game.deal import Deal
from warcli.game.events import End, Reason
from warcli.game.randomness import MASK
from warcli.game.rules import P1, P2, SEATS, Allowance, Level, Pickup, ShortWar
from warcli.game.setup import Setup
from warcli.match import Match
from warcli.replay.format import replay_bytes
from warcli.replay.write.store import Destination, auto_name
from warcli.sim import kernel

# In the order of the kernel's outcome codes.
OUTCOMES = [(reason, winner) for reason in Reason for winner in (P1, P2, None)]


class Batch(NamedTuple):
    """The results of the games from `seed` on, as columns."""

    seed: int
    outcomes: "array[int]"
    rounds: "array[int]"
    wars: "array[int]"

    @classmethod
    def blank(cls, seed: int, games: int) -> "Batch":
        return cls(seed, array("B", [0]) * games, array("I", [0]) * games, array("I", [0]) * games)

    def seed_of(self, game: int) -> int:
        return (self.seed + game) & MASK


def suits_fast_path(setup: Setup) -> bool:
    return setup.rules.lifelines is Allowance.NONE or all(
        player.level is Level.PASSIVE for player in setup.players
    )


def play_with_engine(setup: Setup, games: int, replays: str | None = None) -> Batch:
    batch = Batch.blank(setup.seed, games)
    for game in range(games):
        this = setup._replace(seed=batch.seed_of(game))
        events = list(Match(this).play_out())
        if replays is not None:
            Destination(folder=replays).store(auto_name(this.seed), replay_bytes(this, events))
        end = events[-1]
        assert isinstance(end, End)
        batch.outcomes[game] = OUTCOMES.index((end.reason, end.winner))
        batch.rounds[game], batch.wars[game] = end.rounds, end.wars
    return batch


def play_kernel(setup: Setup, games: int) -> Batch:
    return _play_fast(setup, games, kernel.play_games, [0] * kernel.ROOM)


def play_compiled_kernel(setup: Setup, games: int) -> Batch:
    from warcli.sim import compiled

    return _play_fast(setup, games, compiled.play_games, array("B", [0]) * kernel.ROOM)


def _play_fast(setup: Setup, games: int, play_games: Callable[..., None], room: kernel.Ints) -> Batch:
    rules, batch = setup.rules, Batch.blank(setup.seed, games)
    cards, to_shuffle, stacks = _deal_plan(setup.deal)
    if rules.pickup is Pickup.SHUFFLED:
        pickup = kernel.SHUFFLED
    else:
        pickup = sum(rules.pickup.first_pile(winner) << winner for winner in SEATS)
    play_games(
        setup.seed,
        array("B", map(rank_of, cards)),
        array("B", [*stacks[P1], *stacks[P2]]),
        to_shuffle,
        len(stacks[P1]),
        rules.war_cards,
        pickup,
        rules.short_war is ShortWar.LAST_CARD,
        rules.max_rounds,
        room,
        batch.outcomes,
        batch.rounds,
        batch.wars,
    )
    return batch


def _deal_plan(deal: Deal | None) -> tuple[Sequence[Card], int, list[Sequence[int]]]:
    """The cards, how many at their start get shuffled, and each stack as indexes into them."""
    if deal is None:
        return DECK, len(DECK), [range(seat, len(DECK), 2) for seat in SEATS]
    cards = deal.rest()
    to_shuffle = len(cards)
    stacks: list[Sequence[int]] = []
    for side in deal:
        stacks.append(range(len(cards), len(cards) + len(side)) if side else range(to_shuffle))
        cards += side
    return cards, to_shuffle, stacks
