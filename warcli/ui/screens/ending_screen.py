"""The end of a game: the winner in large letters, a flourish of cards, and the score."""

from collections.abc import Callable
from itertools import islice
from math import inf
from typing import NamedTuple

from warcli.coach.decisions import Decision
from warcli.coach.review import Review, decisions_by_event
from warcli.coach.stops import Stops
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
from warcli.words.review_text import REVIEWING, reviewing
from warcli.words.text_style import SEAT_INKS, bold, centred, wrapped

_EVENTS_BETWEEN_KEYS = 10  # the review looks for a key after this many events
_QUICK_TO_REVIEW = 1_000  # this many events take well under a second, and so need no sign of progress
_HAND = [
    make_card(rank, suit) for rank, suit in ((QUEEN, 2), (KING, 0), (ACE, 2), (ACE, 3), (KING, 1), (QUEEN, 3))
]
_FLOURISH_STEPS, _STEP_SECONDS = 2 * len(_HAND), 0.12


class Finished(NamedTuple):
    """A finished game, and where its ending can lead."""

    setup: Setup
    view: View
    is_graded: bool
    stops: Stops  # the stops that were found during the game
    facts: list[str]  # more lines to show under the result
    rematch: Action
    menu: Action
    play_on_from: Callable[[int], Screen]  # takes the number of a round


class EndingScreen(Screen):
    """Shows the result at once, and reviews the game a little at a time while it waits for a key."""

    def __init__(self, game: Finished, settings: TableSettings) -> None:
        self._game, self._settings = game, settings
        self._narrator = Narrator(game.view, short_names=True)
        self._steps = (
            decisions_by_event(game.view, game.view.people, game.stops) if game.is_graded else iter(())
        )
        self._decisions: list[Decision] = []
        self._events_reviewed = 0
        self._is_slow = len(game.view.events) > _QUICK_TO_REVIEW
        self._review: Review | None = None
        self._wants_review = False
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
        return [Binding(("space",), "play again", rematch), Binding(("enter",), "review", self._open_review)]

    def ways_out(self) -> list[Binding]:
        """Esc leads to the start screen even if the game was begun without it."""
        return super().ways_out() if self.menu else [back_key(self._game.menu, "menu"), QUIT_KEY]

    def seconds(self) -> float:
        if self._review is None:
            return 0
        return _STEP_SECONDS if self._flourish < _FLOURISH_STEPS else inf

    def tick(self) -> Screen | None:
        if self._review:
            self._flourish += 1
        elif steps := list(islice(self._steps, _EVENTS_BETWEEN_KEYS)):
            self._events_reviewed += len(steps)
            self._decisions += [decision for found in steps for decision in found]
        else:
            self._review = Review(self._decisions)
            return self._open_review() if self._wants_review else None
        return None

    def open_review_when_ready(self) -> Screen:
        return self._open_review() or self

    def _open_review(self) -> Screen | None:
        self._wants_review = self._review is None
        if self._review is None:
            self.notice = REVIEWING
            return None
        game, self.notice = self._game, ""
        review = self._review if game.is_graded else None
        return ReviewScreen(game.setup, game.view, review, self._settings, self, game.play_on_from)

    def _score(self) -> list[str]:
        """The line with the score. Two friends see their grades only in the review."""
        people, events = self._game.view.people, len(self._game.view.events)
        if self._review is None and self._events_reviewed and self._is_slow:
            return [reviewing(self._events_reviewed, events)]
        if not self._game.is_graded or len(people) > 1:
            return []
        if self._review is None:
            return [""]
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
