"""Events in plain words."""

from collections.abc import Iterable

from warcli.game.cards import RANKS, Card, rank_of, suit_of
from warcli.game.events import End, Event, Reason, Round, Used
from warcli.game.rules import P1, P2, Allowance, Lifeline, Seat
from warcli.game.text import counted
from warcli.game.view import View
from warcli.words.people import players_of
from warcli.words.style import red

SUIT_SYMBOLS = "♣♦♥♠"


def in_suit_colour(text: str, card: Card) -> str:
    # Black suits keep the terminal's own colour, which shows on any background.
    return red(text) if SUIT_SYMBOLS[suit_of(card)] in "♦♥" else text


def face(card: Card) -> str:
    return in_suit_colour(RANKS[rank_of(card)] + SUIT_SYMBOLS[suit_of(card)], card)


def best_first(cards: Iterable[Card], most: int) -> str:
    ordered = sorted(cards, reverse=True)
    more = f" and {len(ordered) - most} more" if len(ordered) > most else ""
    return " ".join(map(face, ordered[:most])) + more


def length(rounds: int, wars: int) -> str:
    return f"{counted(rounds, 'round')}, {counted(wars, 'war')}"


class Narrator:
    """Tells the events of one game, with its players' names."""

    def __init__(self, view: View, *, short_names: bool = False) -> None:
        self.rules = view.rules
        self.players = players_of(view, short_names)
        self.names = [who.capital.text for who in self.players]  # as labels, and to begin a sentence
        self._game = view
        self._behind = view.rewound()
        self._returned: dict[int, Lifeline | None] = {}  # by the round of the war

    def tell(self, event: Event) -> list[str]:
        """An event in full, for output that scrolls."""
        if isinstance(event, Used):
            return [self.lifeline(event)]
        if isinstance(event, End):
            return []  # the summary follows
        first, *wars = event.showdowns(self.rules.war_cards)
        lines = [f"Round {event.number}: {face(first[P1][-1])} against {face(first[P2][-1])}."]
        for piles in wars:
            lines[-1] += " War!"
            lines.append(f"  Then {face(piles[P1][-1])} against {face(piles[P2][-1])}.")
        lines[-1] += f" {self.round_result(event, most=1000)} Cards: {event.left[P1]} to {event.left[P2]}."
        return [*lines, f"  {back}"] if (back := self.comes_back(event)) else lines

    def round_result(self, played: Round, most: int) -> str:
        """How a round came out, naming at most so many cards."""
        if played.winner is None:
            return "War, but too few cards to fight it."
        takes, loser = self.players[played.winner].capital.does("take"), self.players[1 - played.winner]
        if not played.is_war:
            return f"{takes} them."
        own, captured = played.piles[played.winner], played.piles[1 - played.winner]
        return f"{takes} {len(own + captured)} cards; {loser.does('lose')} {best_first(captured, most)}."

    def comes_back(self, played: Round) -> str:
        """Empty unless this round gave its loser a lifeline back, with a game left to use it in."""
        if self.rules.lifelines is not Allowance.REFILL or played.winner is None or not played.is_war:
            return ""
        for event in self._game.events[len(self._behind.events) :]:
            if isinstance(event, Round) and event.winner is not None and event.is_war and all(event.left):
                self._returned[event.number] = self.rules.lifelines.returned(
                    self._behind.used[1 - event.winner]
                )
            self._behind.see(event)
        lifeline, loser = self._returned.get(played.number), self.players[1 - played.winner]
        return f"{loser.capital.whose} {lifeline} comes back for the lost war." if lifeline else ""

    def lifeline(self, used: Used) -> str:
        who = self.players[used.by].capital
        if used.traded:
            gave, got = map(face, used.traded)
            return f"{who.does('trade')} {gave} for {got}, which is played next."
        if used.lifeline is Lifeline.SWAP:
            return f"{who.does('swap')}: the top and bottom cards change places, unseen."
        return f"{who.does('shuffle')}: the whole stack is in a new order."

    def refusal(self, lifeline: Lifeline, seat: Seat, error: Exception) -> str:
        return f"No {lifeline} for {self.players[seat]}: {error}."

    def outcome(self, end: End, sizes: tuple[int, int]) -> str:
        """Who won and why."""
        if end.winner is None:
            return {
                Reason.SHORT_IN_WAR: "A draw: both players ran out of cards in a war.",
                Reason.LOOP: "A draw: the cards came back to an earlier order, and would for ever.",
                Reason.ROUND_LIMIT: f"A draw: {counted(sizes[P1], 'card')} each at the round limit.",
            }[end.reason]
        wins = self.players[end.winner].capital.does("win")
        return f"{wins}: {self._why(end.reason, 1 - end.winner, sizes)}."

    def _why(self, reason: Reason, loser: Seat, sizes: tuple[int, int]) -> str:
        if reason is Reason.ALL_CARDS:
            return f"{self.players[loser].does('have')} no cards left"
        if reason is Reason.ROUND_LIMIT:
            return f"{sizes[1 - loser]} cards to {sizes[loser]} at the round limit"
        needed = counted(self.rules.war_cards + 1, "card")
        return f"{self.players[loser]} needed {needed} for a war and had {sizes[loser]}"
