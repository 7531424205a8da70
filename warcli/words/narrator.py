"""Events in plain words."""

from warcli.game.cards import QUEEN, rank_of
from warcli.game.events import End, Event, LifelineUsed, Reason, Round
from warcli.game.rules import P1, P2, Lifeline, Seat
from warcli.game.user_text import counted
from warcli.game.view import View
from warcli.words.card_names import face, faces
from warcli.words.player_names import players_of

_MOST_NAMED = 4  # a line of news names this many high cards at most
_WAR_CRIES = ["W A R !", "D O U B L E   W A R !", "T R I P L E   W A R !", "A N O T H E R   W A R !"]


def war_cry(earlier_ties: int) -> str:
    return _WAR_CRIES[min(earlier_ties, len(_WAR_CRIES) - 1)]


def before_the_deciders(cards: int) -> str:
    return f"{cards} cards at stake…"


def length(rounds: int, wars: int) -> str:
    return f"{counted(rounds, 'round')}, {counted(wars, 'war')}"


class Narrator:
    """Tells the events of one game, with its players' names."""

    def __init__(self, view: View, *, short_names: bool = False) -> None:
        self.rules = view.rules
        self.players = players_of(view, short_names)
        self.names = [who.capital.text for who in self.players]  # as labels, and to begin a sentence
        self._game = view

    def opening(self) -> str:
        game, (first, second) = self._game, self.players
        so_far = f" after {counted(game.rounds, 'round')}" if game.rounds else ""
        return f"{first.capital} against {second}. Cards{so_far}: {game.sizes[P1]} to {game.sizes[P2]}."

    def tell(self, event: Event) -> list[str]:
        """An event in full, for output that scrolls."""
        if isinstance(event, LifelineUsed):
            return [self.lifeline(event)]
        if isinstance(event, End):
            return []  # the summary follows
        first, *wars = event.showdowns(self.rules.war_cards)
        lines = [f"Round {event.number}: {face(first[P1][-1])} against {face(first[P2][-1])}."]
        for piles in wars:
            lines[-1] += " War!"
            lines.append(f"  Then {face(piles[P1][-1])} against {face(piles[P2][-1])}.")
        lines[-1] += f" {self._result(event)} Cards: {event.left[P1]} to {event.left[P2]}."
        return [*lines, f"  {back}"] if (back := self.comes_back(event)) else lines

    def news(self, event: Round | LifelineUsed) -> str:
        """An event in one line, for the table, where its cards can be seen."""
        if isinstance(event, LifelineUsed):
            return self.lifeline(event)
        if event.winner is None or not event.is_war:
            return self._result(event)
        winner, loser = self.players[event.winner].capital, self.players[1 - event.winner]
        high = sorted(card for card in event.piles[1 - event.winner] if rank_of(card) >= QUEEN)[-_MOST_NAMED:]
        prize = f", including {loser.whose} {faces(high)}" if high else ""
        return f"{winner.does('win')} the war: {sum(map(len, event.piles))} cards{prize}."

    def _result(self, played: Round) -> str:
        if played.winner is None:
            return "War, but too few cards to fight it."
        takes, loser = self.players[played.winner].capital.does("take"), self.players[1 - played.winner]
        if not played.is_war:
            return f"{takes} them."
        own, captured = played.piles[played.winner], played.piles[1 - played.winner]
        return f"{takes} {len(own + captured)} cards; {loser.does('lose')} {faces(captured)}."

    def comes_back(self, played: Round) -> str:
        """A sentence if this round gave its loser a lifeline back and the game goes on, or else nothing."""
        lifeline = self._game.returned.get(played.number)
        if not lifeline or played.winner is None or not all(played.left):
            return ""
        return f"{self.players[1 - played.winner].capital.whose} {lifeline} comes back for the lost war."

    def lifeline(self, used: LifelineUsed) -> str:
        who = self.players[used.by].capital
        match used.lifeline:
            case Lifeline.SWAP:
                return f"{who.does('swap')} the top and bottom cards."
            case Lifeline.TRADE:
                gave, got = map(face, used.traded or ())
                return f"{who.does('trade')} {who.own} {gave} for {self.players[1 - used.by].whose} {got}."
            case Lifeline.SHUFFLE:
                return f"{who.does('shuffle')} the stack."

    def in_brief(self, event: Round | LifelineUsed) -> str:
        """A lifeline, or a war in which aces changed hands, as it is recalled later."""
        if isinstance(event, LifelineUsed):
            return self.lifeline(event)
        assert event.winner is not None
        winner, loser = self.players[event.winner].capital, self.players[1 - event.winner]
        return f"{winner.does('take')} {loser.whose} {faces(event.aces_taken[:_MOST_NAMED])} in a war."

    def refusal(self, lifeline: Lifeline, seat: Seat, error: Exception) -> str:
        return f"No {lifeline} for {self.players[seat]}: {error}."

    def outcome(self, end: End, sizes: tuple[int, int]) -> str:
        """Who won and why."""
        if end.winner is None:
            return f"A draw: {self._why(end.reason, None, sizes)}."
        return (
            f"{self.players[end.winner].capital.does('win')}: {self._why(end.reason, 1 - end.winner, sizes)}."
        )

    def _why(self, reason: Reason, loser: Seat | None, sizes: tuple[int, int]) -> str:
        who = None if loser is None else self.players[loser]
        match reason:
            case Reason.ALL_CARDS:
                assert who
                return f"{who.does('have')} no cards left"
            case Reason.SHORT_IN_WAR:
                needed = counted(self.rules.war_cards + 1, "card")
                if who is None:
                    return "both players ran out of cards in a war"
                return f"{who} needed {needed} for a war and had {min(sizes)}"
            case Reason.LOOP:
                return "the cards came back to an earlier order, and would for ever"
            case Reason.ROUND_LIMIT:
                cards = f"{max(sizes)} cards to {min(sizes)}" if who else f"{counted(sizes[P1], 'card')} each"
                return f"{cards} at the round limit"
