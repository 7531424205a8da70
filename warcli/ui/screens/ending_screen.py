"""The end of a game: the winner in large letters, a flourish of cards, and the score."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from warcli.coach.decisions import DecisionFinder
from warcli.coach.review import Review, review
from warcli.game.cards import ACE, KING, QUEEN, make_card
from warcli.game.rules import P1
from warcli.game.setup import Setup
from warcli.game.view import View
from warcli.ui.screens.review_screen import ReviewScreen
from warcli.ui.screens.screen import QUIT_KEY, SPACE_OR_ENTER, Action, Binding, Screen, back_key, page_columns
from warcli.ui.screens.table_screen import TableSettings
from warcli.ui.table import card_drawing, pixel_art
from warcli.words.advice_text import score_in_words
from warcli.words.game_summary import announcements, remarks
from warcli.words.narrator import Narrator, length
from warcli.words.review_text import REVIEWING
from warcli.words.text_style import SEAT_INKS, bold, centred, wrapped

_HAND = [
    make_card(rank, suit) for rank, suit in ((QUEEN, 2), (KING, 0), (ACE, 2), (ACE, 3), (KING, 1), (QUEEN, 3))
]
_FLOURISH_STEPS, _STEP_SECONDS = 2 * len(_HAND), 0.12


class Finished(NamedTuple):
    """A finished game, and where its ending can lead."""

    setup: Setup
    view: View
    is_graded: bool
    finder: DecisionFinder  # the decisions that were found during the game
    facts: list[str]  # more lines to show under the result
    rematch: Action
    menu: Action
    play_on_from: Callable[[int], Screen]  # takes the number of a round


class EndingScreen(Screen):
    """Shows the result at once, and its score as soon as the game has been reviewed."""

    def __init__(self, game: Finished, settings: TableSettings) -> None:
        self._game, self._settings = game, settings
        self._narrator = Narrator(game.view, short_names=True)
        self._review: Review | None = None
        self._flourish = 0

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, view = page_columns(columns), self._game.view
        assert view.end
        result = f"{self._narrator.outcome(view.end, view.sizes)} {length(view.rounds, view.wars)}."
        texts = [result, *remarks(view), *self._score(), *self._game.facts]
        lines = wrapped(texts, inner)
        banner = self._banner(inner, rows - len(lines) - 2)
        hand = self._hand(inner, rows - len(lines) - len(banner) - 4)
        return self.page([centred(line, inner) for line in [*banner, *hand, *lines]], columns, rows)

    def bindings(self) -> list[Binding]:
        rematch = self.trying(self._game.rematch)
        if not self._game.view.rules.has_lifelines:
            return [Binding(SPACE_OR_ENTER, "play again", rematch)]
        return [Binding(("space",), "play again", rematch), Binding(("enter",), "review", self.open_review)]

    def ways_out(self) -> list[Binding]:
        """Esc leads to the start screen even if the game was begun without it."""
        return super().ways_out() if self.menu else [back_key(self._game.menu, "menu"), QUIT_KEY]

    def seconds(self) -> float:
        if self._is_review_due:
            return 0
        return _STEP_SECONDS if self._flourish < _FLOURISH_STEPS else inf

    def tick(self) -> None:
        self._review_if_due()
        self._flourish += 1

    def open_review(self) -> Screen:
        self._review_if_due()
        game = self._game
        return ReviewScreen(game.setup, game.view, self._review, self._settings, self, game.play_on_from)

    @property
    def _is_review_due(self) -> bool:
        return self._game.is_graded and self._review is None

    def _review_if_due(self) -> None:
        if self._is_review_due:
            self._review = review(self._game.view, self._game.view.people, self._game.finder)

    def _score(self) -> list[str]:
        """The line with the score. Two friends see their grades only in the review."""
        people = self._game.view.people
        if not self._game.is_graded or len(people) > 1:
            return []
        if self._review is None:
            return [REVIEWING]
        score = self._review.score(people[0])
        return [bold(score_in_words(score)) if score.decisions else ""]

    def _banner(self, columns: int, rows: int) -> list[str]:
        end = self._game.view.end
        assert end
        ink = bold if end.winner is None else SEAT_INKS[end.winner]
        texts = [
            each
            for each in announcements(end, self._narrator.players)
            if set(each) <= pixel_art.LETTERS.keys()
        ]
        for text, scale in [(text, scale) for text in texts for scale in (2, 1)]:
            letters = pixel_art.large(text, scale)
            if len(letters[0]) <= columns and len(letters) < rows:
                return [*map(ink, letters), ""]
        return []

    def _hand(self, columns: int, rows: int) -> list[str]:
        """A wave runs through the cards. They turn over as it passes, unless the computer has won."""
        sizes = (
            each
            for each in card_drawing.SIZES
            if each.rows < rows and len(_HAND) * (each.columns + 1) <= columns
        )
        if (size := next(sizes, None)) is None:
            return []
        view, drawings = self._game.view, []
        assert view.end
        winner, step = view.end.winner, self._flourish if self._settings.pace else _FLOURISH_STEPS
        is_lost = winner is not None and winner not in view.people
        for index, card in enumerate(_HAND):
            drawing = (
                card_drawing.face(card, size)
                if step > index and not is_lost
                else card_drawing.back(winner or P1, size)
            )
            is_raised = step < _FLOURISH_STEPS and step % len(_HAND) == index
            gap = [" " * size.columns]
            drawings += [drawing + gap if is_raised else gap + drawing, [" "] * (size.rows + 1)]
        return [*card_drawing.beside(*drawings), ""]
