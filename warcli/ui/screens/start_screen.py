"""The start screen: a game to pick, the settings for a new one, and the record."""

import os
import re
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from warcli.game.cards import ACE, make_card
from warcli.game.rules import DEFAULT_NAMES, LONGEST_NAME, P1, P2, Allowance, named_players
from warcli.game.user_text import CONTROL, printable
from warcli.storage.saved.record import FRIEND, Preferences
from warcli.storage.saved.record_file import RecordFile, located
from warcli.storage.saved.resuming import game_to_continue
from warcli.ui.keyboard import Key
from warcli.ui.screens.screen import QUIT_KEY, Action, Binding, Page, Screen, page_columns
from warcli.ui.table.card_drawing import SMALL, beside, blank, face
from warcli.ui.table.pixel_art import large
from warcli.words import start_text as words
from warcli.words.help_text import how_to_play
from warcli.words.text_style import bold, clip, cyan, dim, pad, width, wrapped

if TYPE_CHECKING:
    from warcli.ui.screens.navigator import Navigator

_TITLE_COLUMNS, _NAME_COLUMNS = 17, 20
_BANNER_COLUMNS = 68
_LOOK_AT_THE_DATE = 60  # the screen is drawn again after these seconds, in case midnight has passed


class Entry(NamedTuple):
    title: str
    note: str
    action: Action


class Setting(NamedTuple):
    title: str
    key: str  # a field of `Preferences`
    value: object
    names: dict[Any, str]  # for each value on offer

    def stepped(self, step: int) -> object:
        values = list(self.names)
        return values[(values.index(self.value) + step) % len(values)]

    def field(self, columns: int) -> str:
        cells = {
            value: cyan(bold(f"[{name}]")) if value == self.value else dim(f" {name} ")
            for value, name in self.names.items()
        }
        whole = " ".join(cells.values())
        return whole if width(whole) <= columns else cells[self.value]


class Name(NamedTuple):
    title: str
    key: str  # a field of `Preferences`
    text: str
    default: str

    def after(self, key: Key) -> str:
        """The text once this key is typed into it."""
        if key.name == "backspace":
            return self.text[:-1]
        typed = re.sub(f"[{CONTROL}]+", " ", key.text)
        return (self.text + (typed.strip() if key.name == "paste" else typed))[:LONGEST_NAME]

    def field(self, is_current: bool) -> str:
        shown = printable(self.text[-LONGEST_NAME:])
        while width(shown) > _NAME_COLUMNS:  # the end is where the typing is
            shown = shown[1:]
        return " " + shown + ("_" if is_current else "") + ("" if shown else dim(self.default))


class StartScreen(Screen):
    """Only this screen changes the settings, and it saves each change. The cursor starts on `chosen`."""

    def __init__(self, games: "Navigator", record_file: RecordFile, chosen: str = "") -> None:
        self._games, self._record_file, self.menu = games, record_file, games.menu
        self._unfinished = game_to_continue(record_file.record)
        self.notice = printable(record_file.problem)
        self._at = 0  # the index of the current row; an unfinished game is the first
        if chosen or not self._unfinished:
            self._go_to(chosen)

    def picture(self, columns: int, rows: int) -> list[str]:
        inner, entries = page_columns(columns), len(self._entries())
        listed = [_line(row, index == self._at, inner) for index, row in enumerate(self._rows())]
        below = wrapped(words.record_in_words(self._record_file.record, self._preferences.level), inner)
        lines = [words.TITLE, "", *listed[:entries], "", *listed[entries:], *(["", *below] if below else [])]
        if len(lines) + SMALL.rows + 2 <= rows and inner >= _BANNER_COLUMNS:
            lines[:1] = _banner()
        if len(lines) >= rows:
            first = max(0, self._at + 2 - rows)
            lines = [words.TITLE, *listed] if len(listed) + 2 <= rows else listed[first:]
        return self.page(lines, columns, rows)

    def bindings(self) -> list[Binding]:
        moves = [
            Binding(("down", "tab"), "choose", partial(self._move, 1), shown_as="↑↓", repeats=True),
            Binding(("up",), "", partial(self._move, -1), repeats=True),
        ]
        rules = Page(lambda _: how_to_play(self._preferences.rules), lambda: self)
        help_key = Binding(("?",), "how to play", lambda: rules)
        match row := self._row():
            case Entry():
                return [Binding(("enter", "space"), "play", self.trying(row.action)), *moves, help_key]
            case Setting():
                return [
                    Binding(
                        ("right", "space"),
                        "change",
                        partial(self._change, row, 1),
                        shown_as="←→",
                        repeats=True,
                    ),
                    Binding(("left",), "", partial(self._change, row, -1), repeats=True),
                    Binding(("enter", "esc"), "done", self._go_to),
                    *moves,
                    help_key,
                ]
            case Name():
                return [Binding(("enter", "esc"), "done", self._go_to), *moves]

    def ways_out(self) -> list[Binding]:
        return [] if isinstance(self._row(), Name) else [QUIT_KEY]  # In a name, q is a letter.

    def press(self, key: Key) -> Screen | None:
        if isinstance(row := self._row(), Name) and (key.text or key.name == "backspace"):
            self._record_file.prefer(**{row.key: row.after(key)})
            return None
        return super().press(key)

    def seconds(self) -> float:
        return _LOOK_AT_THE_DATE

    @property
    def _preferences(self) -> Preferences:
        return self._record_file.record.preferences

    def _entries(self) -> list[Entry]:
        games, record = self._games, self._record_file.record
        entries = [
            Entry(*words.WAR, partial(self._new_game, is_classic=False)),
            Entry(*words.CLASSIC, partial(self._new_game, is_classic=True)),
            Entry(*words.puzzles(record), games.ladder),
            Entry(*words.todays_puzzle(record, games.today()), games.todays_puzzle),
            Entry(*words.practice(record), games.practice),
        ]
        if game := self._unfinished:
            entries.insert(0, Entry(*words.unfinished(game.view), partial(games.resume, game.path)))
        path, is_graded = record.last_ended or (None, False)
        if path and is_graded and os.path.isfile(path := located(path)):
            entries.append(Entry(*words.LAST_GAME, partial(games.look_back, path)))
        return entries

    def _rows(self) -> list[Entry | Setting | Name]:
        saved = self._preferences
        return [
            *self._entries(),
            Setting("Opponent", "opponent", saved.level or FRIEND, words.OPPONENTS),
            Name("Your name", "name", saved.name, DEFAULT_NAMES[P1]),
            *([] if saved.level else [Name("Their name", "friend", saved.friend, DEFAULT_NAMES[P2])]),
            Setting("Cards in a war", "war_cards", saved.rules.war_cards, words.LENGTHS),
            Setting("Lifelines", "lifelines", saved.rules.lifelines, words.ALLOWANCES),
        ]

    def _row(self) -> Entry | Setting | Name:
        rows = self._rows()
        return rows[self._at % len(rows)]

    def _change(self, setting: Setting, step: int) -> None:
        self._record_file.prefer(**{setting.key: setting.stepped(step)})

    def _new_game(self, is_classic: bool) -> Screen:
        saved = self._preferences
        self._record_file.prefer(classic=is_classic, lifelines=saved.rules.lifelines)
        rules = saved.rules._replace(lifelines=Allowance.NONE) if is_classic else saved.rules
        return self._games.new_game(named_players(saved.names(saved.level), saved.level), rules)

    def _go_to(self, title: str = "") -> None:
        """Put the cursor on this entry, or else on the kind of game that was last chosen."""
        last_game, _ = words.CLASSIC if self._preferences.is_classic else words.WAR
        self._at = [entry.title for entry in self._entries()].index(title or last_game)

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._rows())


def _line(row: Entry | Setting | Name, is_current: bool, columns: int) -> str:
    title = pad(bold(f"▶ {row.title} ") if is_current else f"  {row.title} ", _TITLE_COLUMNS)
    match row:
        case Entry():
            return f"{title} {dim(clip(row.note, columns - width(title) - 1))}"
        case Setting():
            return title + row.field(columns - width(title))
        case Name():
            return title + row.field(is_current)


def _banner() -> list[str]:
    spade, heart, diamond, club = (face(make_card(ACE, suit), SMALL) for suit in (3, 2, 1, 0))
    gap, letters = blank(SMALL, 1), list(map(cyan, large("WAR", scale=2)))
    return beside(spade, gap, heart, gap, gap, gap, letters, gap, gap, gap, diamond, gap, club)
