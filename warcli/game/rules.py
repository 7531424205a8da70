"""The settings of a game, and the words that the rules are told in."""

from collections.abc import Sequence
from typing import NamedTuple

from warcli.game.user_text import Keyword

# A seat indexes every pair of things, so the other player's is `1 - seat`.
Seat = int
P1, P2 = SEATS = (0, 1)
SEAT_NAMES = ("p1", "p2")
DEFAULT_NAMES = ("Player 1", "Player 2")

WAR_CARDS = range(26)
ANY_LIFELINES = 3  # how many lifelines a player has under `any`
MAX_ROUNDS = range(1, 100_001)
LONGEST_NAME = 100  # for a typed name; a name in a replay may have any length


class Pickup(Keyword):
    SHUFFLED = "shuffled"
    WINNER_FIRST = "winner-first"
    LOSER_FIRST = "loser-first"
    PLAYER_ORDER = "player-order"

    def first_pile(self, winner: Seat) -> Seat:
        """Whose pile starts the pot, before any shuffling."""
        match self:
            case Pickup.WINNER_FIRST:
                return winner
            case Pickup.LOSER_FIRST:
                return 1 - winner
            case Pickup.SHUFFLED | Pickup.PLAYER_ORDER:
                return P1


class ShortWar(Keyword):
    LOSE = "lose"
    LAST_CARD = "last-card"


class Lifeline(Keyword):
    SWAP = "swap"
    TRADE = "trade"
    SHUFFLE = "shuffle"


Option = Lifeline | None  # what a player may choose before a round: None keeps the lifelines


class Allowance(Keyword):
    """Which lifelines each player has, and how often they may be used."""

    EACH = "each"
    ANY = "any"
    NONE = "none"
    REFILL = "refill"

    @property
    def kinds(self) -> list[Lifeline]:
        """Each allowance lists its lifelines, so that adding a new one does not change stored games."""
        match self:
            case Allowance.EACH | Allowance.ANY | Allowance.REFILL:
                return [Lifeline.SWAP, Lifeline.TRADE, Lifeline.SHUFFLE]
            case Allowance.NONE:
                return []

    def available(self, used: Sequence[Lifeline]) -> list[Lifeline]:
        """The kinds that a player who has used these may still choose from."""
        match self:
            case Allowance.EACH | Allowance.NONE | Allowance.REFILL:
                return [kind for kind in self.kinds if kind not in used]
            case Allowance.ANY:
                return self.kinds if len(used) < ANY_LIFELINES else []


class LifelineCount:
    """The lifelines that each seat has spent, and those that it holds."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance
        self.used: tuple[list[Lifeline], list[Lifeline]] = ([], [])  # oldest first, until refilled
        self.held = [allowance.kinds for _ in SEATS]

    def spend(self, lifeline: Lifeline, seat: Seat) -> None:
        self.used[seat].append(lifeline)
        self.held[seat] = self._allowance.available(self.used[seat])

    def refill(self, loser: Seat) -> Lifeline | None:
        """After a lost war, give back the lifeline that was spent first, if the allowance does that."""
        if not self.used[loser] or self._allowance is not Allowance.REFILL:
            return None
        returned = self.used[loser].pop(0)
        self.held[loser] = self._allowance.available(self.used[loser])
        return returned


class Level(Keyword):
    """How a computer player chooses its lifelines."""

    PASSIVE = "passive"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Rules(NamedTuple):
    """The settings that change how a game goes. Both players know them."""

    war_cards: int = 3
    pickup: Pickup = Pickup.SHUFFLED
    short_war: ShortWar = ShortWar.LOSE
    lifelines: Allowance = Allowance.EACH
    max_rounds: int = 10_000
    deck: int = 52  # the number of cards

    @property
    def has_lifelines(self) -> bool:
        return self.lifelines is not Allowance.NONE


class Kind(Keyword):
    """Who makes a seat's choices."""

    HUMAN = "human"
    CPU = "cpu"
    PROGRAM = "program"


class Fault(NamedTuple):
    """Why a program stopped choosing. From that round on its seat only flipped."""

    round: int
    cause: str


class Player(NamedTuple):
    name: str
    kind: Kind
    level: Level | None = None  # only a `CPU` has one
    fault: Fault | None = None  # only a `PROGRAM` has one, once its game has been played


def person(name: str) -> Player:
    return Player(name, Kind.HUMAN)


def computer(name: str, level: Level) -> Player:
    return Player(name, Kind.CPU, level)


def program(name: str) -> Player:
    return Player(name, Kind.PROGRAM)


def named_players(names: Sequence[str], opponent: Level | None) -> tuple[Player, Player]:
    """A person and an opponent, who is a friend if there is no level. Missing names are filled in."""
    first, second = [*names, "", ""][:2]
    other = computer(second or "CPU", opponent) if opponent else person(second or DEFAULT_NAMES[P2])
    return person(first or DEFAULT_NAMES[P1]), other
