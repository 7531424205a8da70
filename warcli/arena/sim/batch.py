"""Playing a run of consecutive seeds, by the ordinary engine or by the fast path."""

from array import array
from collections.abc import Callable
from typing import NamedTuple

from warcli.arena.entrants import level_chooser
from warcli.arena.sim import kernel
from warcli.game.cards import DECKS, Pile, rank_of
from warcli.game.deal import Deal
from warcli.game.events import End, Reason
from warcli.game.match import Match
from warcli.game.randomness import MASK
from warcli.game.rules import P1, P2, SEATS, Allowance, Level, Pickup, ShortWar
from warcli.game.setup import Setup
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.replay_writer import Destination, auto_name

# In the order of the kernel's outcome codes.
OUTCOMES = [(reason, winner) for reason in Reason for winner in (P1, P2, None)]


class Batch(NamedTuple):
    """The results of the games from `seed` on, as columns."""

    seed: int
    outcomes: "array[int]"
    rounds: "array[int]"
    wars: "array[int]"
    aces: "array[int]"  # how many were dealt to p1

    @classmethod
    def blank(cls, seed: int, games: int) -> "Batch":
        return cls(seed, *(array(item_type, [0]) * games for item_type in "BIIB"))

    def seed_of(self, game: int) -> int:
        return (self.seed + game) & MASK


def suits_fast_path(setup: Setup) -> bool:
    return setup.rules.lifelines is Allowance.NONE or all(
        player.level is Level.PASSIVE for player in setup.players
    )


def play_with_engine(setup: Setup, games: int, replays: str | None = None) -> Batch:
    batch, choosers = Batch.blank(setup.seed, games), list(map(level_chooser, setup.players))
    for game in range(games):
        this = setup._replace(seed=batch.seed_of(game))
        match = Match(this, choosers=choosers)
        events = list(match.play_out())
        if replays is not None:
            Destination(folder=replays).write(auto_name(this.seed), replay_bytes(this, events))
        end = events[-1]
        assert isinstance(end, End)
        batch.outcomes[game] = OUTCOMES.index((end.reason, end.winner))
        batch.rounds[game], batch.wars[game] = end.rounds, end.wars
        batch.aces[game] = sum(rank_of(card) == kernel.ACE for card in match.game.dealt[P1])
    return batch


def play_kernel(setup: Setup, games: int) -> Batch:
    return _play_fast(setup, games, kernel.play_games, [0] * kernel.ROOM)


def play_compiled_kernel(setup: Setup, games: int) -> Batch:
    from warcli.arena.sim import compiled_kernel

    return _play_fast(setup, games, compiled_kernel.play_games, array("B", [0]) * kernel.ROOM)


def _play_fast(setup: Setup, games: int, play_games: Callable[..., None], room: kernel.Ints) -> Batch:
    rules, batch = setup.rules, Batch.blank(setup.seed, games)
    cards, shuffles, stacks = _deal_plan(setup.deal, rules.deck)
    if rules.pickup is Pickup.SHUFFLED:
        pickup = kernel.SHUFFLED
    else:
        pickup = sum(rules.pickup.first_pile(winner) << winner for winner in SEATS)
    play_games(
        setup.seed,
        array("B", map(rank_of, cards)),
        array("B", [*stacks[P1], *stacks[P2]]),
        array("B", shuffles),
        len(stacks[P1]),
        rules.war_cards,
        pickup,
        rules.short_war is ShortWar.LAST_CARD,
        rules.max_rounds,
        room,
        batch.outcomes,
        batch.rounds,
        batch.wars,
        batch.aces,
    )
    return batch


def _deal_plan(deal: Deal | None, deck: int) -> tuple[Pile, list[int], list[range]]:
    """The cards, the start and length of the two runs of them that get shuffled, and each stack's indexes."""
    if deal is None:
        return DECKS[deck], [0, deck, 0, 0], [range(seat, deck, 2) for seat in SEATS]
    (first, shuffle_first), (second, shuffle_second) = deal.sides(deck)
    cards = first + second
    shuffles = [0, len(first) if shuffle_first else 0, len(first), len(second) if shuffle_second else 0]
    return cards, shuffles, [range(len(first)), range(len(first), len(cards))]
