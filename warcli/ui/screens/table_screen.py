"""What every screen with a table shares: running its frames, and the help."""

from collections.abc import Iterator
from functools import partial
from math import inf

from warcli.game.events import LifelineUsed
from warcli.storage.saved.record import Preferences
from warcli.storage.saved.record_file import RecordFile
from warcli.ui.screens.screen import SPACE_OR_ENTER, Binding, Screen, indented
from warcli.ui.table.animation import UNTIL_A_KEY, USUAL_DELAY, Frame
from warcli.ui.table.table_drawing import draw_table, table_columns
from warcli.ui.table.table_state import Table, TableBuilder


class TableSettings:
    """How a person likes the table, from one screen to the next."""

    def __init__(self, delay: float | None, record_file: RecordFile) -> None:
        self.pace = 1.0 if delay is None else delay / USUAL_DELAY
        self.record_file = record_file

    @property
    def preferences(self) -> Preferences:
        return self.record_file.record.preferences


class TableScreen(Screen):
    """A screen that shows the frames that it has been given to `play`, and then the table `at_rest`."""

    def __init__(self, builder: TableBuilder, settings: TableSettings) -> None:
        self.builder, self.settings = builder, settings
        self.frame: Frame | None = None
        self._frames: Iterator[Frame] = iter(())
        self._is_hurried = False

    def at_rest(self) -> Table:
        raise NotImplementedError

    def play(self, frames: Iterator[Frame]) -> None:
        self._frames = frames
        self._advance(is_hurried=False)

    def table(self) -> Table:
        table = self.frame.table if self.frame else self.at_rest()
        is_wanted = self.settings.preferences.more and self.builder.view.rules.has_lifelines
        return table._replace(memory=self.builder.memory()) if is_wanted else table

    def picture(self, columns: int, rows: int) -> list[str]:
        table, inner = self.table(), table_columns(columns, rows)
        return indented(draw_table(table, self.footer(inner, table.title), inner, rows), inner, columns)

    def animation_keys(self) -> list[Binding]:
        if not self.frame:
            return []
        waits = self.frame.seconds == UNTIL_A_KEY
        go_on = partial(self._advance, is_hurried=not waits)
        return [
            Binding(SPACE_OR_ENTER, "turn a card" if waits else "skip", go_on, repeats=True),
            Binding(("n",), "", go_on),
        ]

    def end_animation(self) -> bool:
        """People know of their own lifelines, and have to see all else."""
        view, seen = self.builder.view, len(self.builder.view.events)
        while self.frame:
            self._advance(is_hurried=True)
        return not all(
            isinstance(each, LifelineUsed) and each.by in view.people for each in view.events[seen:]
        )

    def seconds(self) -> float:
        return self.frame.seconds * self.settings.pace if self.frame else inf

    def tick(self) -> Screen | None:
        self._advance(self._is_hurried)
        return None

    def more_key(self, label: str = "") -> list[Binding]:
        """The key for the remembered cards. While they are shown, the legend always says how to hide them."""
        is_on = self.settings.preferences.more
        toggle = partial(self.settings.record_file.prefer, more=not is_on)
        binding = Binding(
            ("m",), "hide" if is_on else label, toggle, "more: remembered cards, odds", is_kept=is_on
        )
        return [binding] if self.builder.view.rules.has_lifelines else []

    def _advance(self, is_hurried: bool) -> None:
        """Go to the next frame. A hurry skips to one that waits for a key, and a delay of 0 skips all."""

        def is_shown(frame: Frame) -> bool:
            is_skipped = not self.settings.pace or (is_hurried and frame.seconds != UNTIL_A_KEY)
            return frame.seconds == 0 or not is_skipped

        self._is_hurried = is_hurried
        self.frame = next(filter(is_shown, self._frames), None)
