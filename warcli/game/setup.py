"""Everything that is fixed before the first card: the header of a replay."""

from collections.abc import Iterable
from typing import NamedTuple

from warcli.game.cards import DECKS
from warcli.game.deal import Deal
from warcli.game.engine import Game
from warcli.game.events import Event, choice_behind
from warcli.game.rules import Player, Rules
from warcli.game.view import View


class Setup(NamedTuple):
    seed: int
    rules: Rules
    players: tuple[Player, Player]
    deal: Deal | None = None

    def new_game(self) -> Game:
        return Game(self.seed, self.rules, self.deal)

    def new_view(self) -> View:
        """The public part: which cards are in the game and how many each player has, but not where."""
        deck = self.rules.deck
        if self.deal is None:
            return View(self.rules, self.players, DECKS[deck], (deck // 2, deck // 2))
        (first, _), (second, _) = self.deal.sides(deck)
        return View(self.rules, self.players, first + second, (len(first), len(second)))

    def view_after(self, events: Iterable[Event]) -> View:
        view = self.new_view()
        for event in events:
            view.see(event)
        return view

    def game_after(self, events: Iterable[Event]) -> Game:
        game = self.new_game()
        for event in events:
            game.apply(choice_behind(event))
        return game

    def position_after(self, events: Iterable[Event]) -> Deal:
        """Both true stacks."""
        first, second = self.game_after(events).stacks
        return Deal(tuple(first), tuple(second))
