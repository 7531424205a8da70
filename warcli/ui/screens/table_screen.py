"""What every screen with a table shares: running its frames, and the help."""

from collections.abc import Iterator
from functools import partial
from math import inf

from warcli.storage.saved.notes import Notes
from warcli.storage.saved.record import Preferences
from warcli.ui.screens.screen import Binding, Page, Screen, indented
from warcli.ui.table.animation import UNTIL_A_KEY, USUAL_DELAY, Frame
from warcli.ui.table.table_drawing import draw_table, table_columns
from warcli.ui.table.table_state import Table, TableBuilder
from warcli.words.help_text import how_to_play

SPACE_OR_ENTER = ("space", "enter")
PAUSE = 0.8  # seconds without a key, which show that none is being held or drummed on


class TableSettings:
    """How a person likes the table, from one screen to the next."""

    def __init__(self, delay: float | None, notes: Notes) -> None:
        self.pace = 1.0 if delay is None else delay / USUAL_DELAY
        self.notes = notes

    @property
    def preferences(self) -> Preferences:
        return self.notes.record.preferences


class TableScreen(Screen):
    """A screen that shows the frames that it has been given to `play`, and then the table `at_rest`."""

    def __init__(self, builder: TableBuilder, settings: TableSettings) -> None:
        self.builder, self.settings = builder, settings
        self.frame: Frame | None = None
        self._frames: Iterator[Frame] = iter(())
        self._is_hurried = False

    def at_rest(self) -> Table:
        raise NotImplementedError

    def keys_at_rest(self) -> list[Binding]:
        raise NotImplementedError

    def about(self) -> list[str]:
        """The last lines of the help."""
        return []

    def play(self, frames: Iterator[Frame]) -> Screen | None:
        self._frames = frames
        return self._advance(is_hurried=False)

    def after_frames(self) -> Screen | None:
        return None

    def table(self) -> Table:
        table = self.frame.table if self.frame else self.at_rest()
        is_wanted = self.settings.preferences.more and self.builder.view.rules.has_lifelines
        return table._replace(memory=self.builder.memory()) if is_wanted else table

    def picture(self, columns: int, rows: int) -> list[str]:
        table, inner = self.table(), table_columns(columns, rows)
        return indented(draw_table(table, self.footer(inner, table.title), inner, rows), inner, columns)

    def bindings(self) -> list[Binding]:
        if not self.frame:
            return self.keys_at_rest()
        # In Classic War a held `n` must stop at the next war.
        keys = (*SPACE_OR_ENTER, "n") if self.builder.view.rules.has_lifelines else SPACE_OR_ENTER
        if self.frame.seconds == UNTIL_A_KEY:
            return [Binding(keys, "turn a card", lambda: self._advance(is_hurried=False))]
        return [Binding(keys, "skip", lambda: self._advance(is_hurried=True))]

    def seconds(self) -> float:
        return self.frame.seconds * self.settings.pace if self.frame else inf

    def tick(self) -> Screen | None:
        return self._advance(self._is_hurried)

    def more_key(self, label: str = "") -> list[Binding]:
        """The key for the remembered cards. While they are shown, the legend always says how to hide them."""
        is_on = self.settings.preferences.more
        toggle = partial(self.settings.notes.prefer, more=not is_on)
        binding = Binding(
            ("m",), "hide" if is_on else label, toggle, "more: remembered cards, odds", is_kept=is_on
        )
        return [binding] if self.builder.view.rules.has_lifelines else []

    def help_key(self) -> Binding:
        return Binding(("?",), "help", lambda: Page(self._help, lambda: self))

    def _advance(self, is_hurried: bool) -> Screen | None:
        """Go to the next frame. A hurry skips to one that waits for a key, and a delay of 0 skips all."""
        self._is_hurried = is_hurried
        for frame in self._frames:
            if not frame.seconds or (self.settings.pace and (frame.seconds == UNTIL_A_KEY or not is_hurried)):
                self.frame = frame
                return None
        self.frame = None
        return self.after_frames()

    def _help(self, columns: int) -> list[str]:
        return [*how_to_play(self.builder.view.rules), "", *self.key_list(columns), "", *self.about()]
