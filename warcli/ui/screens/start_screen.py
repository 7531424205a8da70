"""The start screen: a game to pick, the settings for a new one, and the record."""

import os
import re
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from warcli.game.cards import ACE, make_card
from warcli.game.rules import (
    DEFAULT_NAMES,
    LONGEST_NAME,
    Allowance,
    Level,
    Player,
    Rules,
    named_players,
)
from warcli.game.user_text import CONTROL, printable
from warcli.storage.saved.notes import Notes
from warcli.storage.saved.record import FRIEND
from warcli.storage.saved.resuming import game_to_continue
from warcli.ui.keyboard import Key
from warcli.ui.screens.screen import QUIT_KEY, Action, Binding, Page, Screen, page_columns
from warcli.ui.table.card_drawing import SMALL, beside, blank, face
from warcli.ui.table.pixel_art import large
from warcli.words import start_text as words
from warcli.words.help_text import how_to_play
from warcli.words.puzzle_text import ladder, share_line
from warcli.words.text_style import bold, clip, cyan, dim, pad, width, wrapped

T = TypeVar("T")

_TITLE_COLUMNS, _NAME_COLUMNS = 17, 20
_BANNER_COLUMNS = 68
_LOOK_AT_THE_DATE = 60  # the screen is drawn again after these seconds, in case midnight has passed


class Games(Protocol):
    """Where the start screen leads."""

    def resume(self, path: str) -> Screen: ...
    def new_game(self, players: tuple[Player, Player], rules: Rules) -> Screen: ...
    def ladder(self) -> Screen: ...
    def todays_puzzle(self) -> Screen: ...
    def practice(self) -> Screen: ...
    def look_back(self, path: str) -> Screen: ...
    def today(self) -> date: ...


class Entry(NamedTuple):
    title: str
    note: str
    action: Action


@dataclass(eq=False)
class Setting(Generic[T]):
    title: str
    names: dict[T, str]
    value: T

    def change(self, step: int) -> None:
        values = list(self.names)
        self.value = values[(values.index(self.value) + step) % len(values)]

    def field(self, columns: int) -> str:
        cells = {
            value: cyan(bold(f"[{name}]")) if value == self.value else dim(f" {name} ")
            for value, name in self.names.items()
        }
        whole = " ".join(cells.values())
        return whole if width(whole) <= columns else cells[self.value]


@dataclass(eq=False)
class Name:
    title: str
    default: str
    text: str = ""

    def take(self, key: Key) -> bool:
        """Whether the key was typed into the name."""
        if key.name == "backspace":
            self.text = self.text[:-1]
        typed = re.sub(f"[{CONTROL}]+", " ", key.text)
        self.text = (self.text + (typed.strip() if key.name == "paste" else typed))[:LONGEST_NAME]
        return bool(key.text) or key.name == "backspace"

    def field(self, is_current: bool) -> str:
        shown = self.text
        while width(shown) > _NAME_COLUMNS:  # the end is where the typing is
            shown = shown[1:]
        return " " + shown + ("_" if is_current else "") + ("" if shown else dim(self.default))


class StartScreen(Screen):
    """The settings start as they were in the last game, and the cursor on what was `just_played`."""

    def __init__(self, games: Games, notes: Notes, just_played: str = "") -> None:
        self._games, self._record = games, notes.record
        self._unfinished = game_to_continue(notes.record)
        self.notice = printable(notes.problem)
        last = notes.record.preferences
        level = next((each for each in words.OPPONENTS if (each or FRIEND) == last.opponent), Level.EASY)
        self._opponent = Setting("Opponent", words.OPPONENTS, level)
        length = min(words.LENGTHS, key=lambda size: abs(size - last.war_cards))
        self._length = Setting("Length", words.LENGTHS, length)
        lifelines = Allowance.REFILL if last.lifelines == Allowance.REFILL else Allowance.EACH
        self._lifelines = Setting("Lifelines", words.ALLOWANCES, lifelines)
        self._names = [
            Name(title, default, printable(text)[:LONGEST_NAME])
            for title, default, text in zip(
                words.NAME_TITLES, DEFAULT_NAMES, (last.name, last.friend), strict=True
            )
        ]
        titles = [entry.title for entry in self._entries()]
        last_game, _ = words.CLASSIC if last.lifelines == Allowance.NONE else words.WAR
        self._last_game = titles.index(last_game)
        # The index of the current row. An unfinished game is the first.
        self._at = titles.index(just_played) if just_played else 0 if self._unfinished else self._last_game

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, entries = page_columns(columns), len(self._entries())
        listed = [self._line(row, index == self._at, inner) for index, row in enumerate(self._rows())]
        record, today = self._record, self._games.today()
        shared = [share_line(today, record, today)] if record.progress(today).is_solved else []
        below = wrapped([*shared, *words.record_in_words(record, self._opponent.value)], inner)
        lines = [words.TITLE, "", *listed[:entries], "", *listed[entries:], *(["", *below] if below else [])]
        if len(lines) + SMALL.rows + 2 <= rows and inner >= _BANNER_COLUMNS:
            lines[:1] = _banner()
        if len(lines) >= rows:
            first = max(0, self._at + 2 - rows)
            lines = [words.TITLE, *listed] if len(listed) + 2 <= rows else listed[first:]
        return self.page(lines, columns, rows)

    def bindings(self) -> list[Binding]:
        row = self._rows()[self._at]
        keys = [
            Binding(("down", "tab"), "choose", partial(self._move, 1), shown_as="↑↓"),
            Binding(("up",), "", partial(self._move, -1)),
        ]
        match row:
            case Entry():
                keys.insert(0, Binding(("enter", "space"), "play", self.trying(row.action)))
            case Setting():
                keys[:0] = [
                    Binding(("right", "space"), "change", partial(row.change, 1), shown_as="←→"),
                    Binding(("left",), "", partial(row.change, -1)),
                    Binding(("enter",), "done", self._back_to_the_games),
                ]
            case Name():  # In a name, `?` and `q` are letters.
                return [
                    Binding(("enter",), "done", partial(self._move, 1)),
                    *keys,
                    QUIT_KEY._replace(label=""),
                ]
        return [
            *keys,
            Binding(("?",), "how to play", lambda: Page(lambda _: how_to_play(self._rules()), lambda: self)),
        ]

    def press(self, key: Key) -> Screen | None:
        row = self._rows()[self._at]
        return None if isinstance(row, Name) and row.take(key) else super().press(key)

    def seconds(self) -> float:
        return _LOOK_AT_THE_DATE

    def _entries(self) -> list[Entry]:
        games, record = self._games, self._record
        entries = [
            Entry(*words.WAR, partial(self._new_game, self._rules())),
            Entry(*words.CLASSIC, partial(self._new_game, self._rules()._replace(lifelines=Allowance.NONE))),
            Entry(words.PUZZLES, ladder(record), games.ladder),
            Entry(*words.todays_puzzle(record, games.today()), games.todays_puzzle),
            Entry(*words.practice(record), games.practice),
        ]
        if game := self._unfinished:
            entries.insert(0, Entry(*words.unfinished(game.view), partial(games.resume, game.path)))
        path, is_graded = record.last_ended or (None, False)
        if path and is_graded and os.path.isfile(path):
            entries.append(Entry(*words.LAST_GAME, partial(games.look_back, path)))
        return entries

    def _rows(self) -> list[Entry | Setting[Any] | Name]:
        names = self._names[:1] if self._opponent.value else self._names
        return [*self._entries(), self._opponent, *names, self._length, self._lifelines]

    def _line(self, row: Entry | Setting[Any] | Name, is_current: bool, columns: int) -> str:
        title = pad(bold(f"▶ {row.title} ") if is_current else f"  {row.title} ", _TITLE_COLUMNS)
        match row:
            case Entry():
                room = columns - width(title) - 1
                note = row.note if width(row.note) <= room else re.split("[,:] | · ", row.note)[0]
                return f"{title} {dim(clip(note, room))}"
            case Setting():
                note = (
                    dim(f"  {words.about_length(self._length.value)}")
                    if row.title == self._length.title
                    else ""
                )
                field = row.field(columns - width(title))
                return title + field + (note if width(title + field + note) <= columns else "")
            case Name():
                return title + row.field(is_current)

    def _rules(self) -> Rules:
        return Rules(self._length.value, lifelines=self._lifelines.value)

    def _new_game(self, rules: Rules) -> Screen:
        names, level = [each.text.strip() for each in self._names], self._opponent.value
        return self._games.new_game(named_players(names[:1] if level else names, level), rules)

    def _back_to_the_games(self) -> None:
        self._at = self._last_game

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._rows())


def _banner() -> list[str]:
    spade, heart, diamond, club = (face(make_card(ACE, suit), SMALL) for suit in (3, 2, 1, 0))
    gap, letters = blank(SMALL, 1), list(map(cyan, large("WAR", scale=2)))
    return beside(spade, gap, heart, gap, gap, gap, letters, gap, gap, gap, diamond, gap, club)
