"""From the bytes that a terminal sends to keys. A function key, a mouse report or a paste is not typing."""

import codecs
import re
from collections import deque
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from warcli.game.rules import SEATS, Lifeline, Option, Seat

LIFELINE_KEYS = {
    key: (lifeline, seat)
    for seat, keys in zip(SEATS, ("123", "890"), strict=True)
    for key, lifeline in zip(keys, Lifeline, strict=True)
}

KEEP_KEY = "k"
END_OF_INPUT = "eof"  # the name of Ctrl-D, and of the key that a closed terminal gives
PAUSE = 0.8  # seconds without a key, which show that none is held: a held key waits up to 0.66 to repeat

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"""\x1b+ (?: \[M...                                # an X10 mouse report
                | \[\[.                                 # the Linux console's function keys
                | \[[0-9]+\$                            # rxvt's shifted keys
                | \[(?![M[]) [0-?]* [ -/]* [^ -?]       # the standard form
                | O [0-9;]* [^0-9;]                     # keypads and F1 to F4, perhaps with modifiers
                | [N?].
                | [\]P_] [0-9>!G] .*? (?:\x07|\x1b\\)   # a terminal's answer, in words
                | [\]P_] (?=[^0-9>!G])                  # Alt and a key that could have begun one
                | [^\x1b[ON?\]P_]                       # Alt and any other key
    )""",
    re.VERBOSE | re.DOTALL,
)
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_NUMBER = {1: "home", 7: "home", 4: "end", 8: "end", 5: "pageup", 6: "pagedown"}
_NAMES = {" ": "space", "\r": "enter", "\n": "enter", "\t": "tab", "\x04": END_OF_INPUT}
_NAMES |= {"\x7f": "backspace", "\x08": "backspace"}
_NAMES |= {f"\x1b{form}{letter}": name for form in "[O" for letter, name in _BY_LETTER.items()}
_NAMES |= {f"\x1b[{number}~": name for number, name in _BY_NUMBER.items()}
_TEXT = re.compile(r"[^\x00-\x1f\x7f]+")
_AS_TEXT = {"enter": "\n", "tab": "\t"}

# Seconds of silence after which something unfinished is given up. Esc, or Alt with a key, looks like the
# start of a sequence, so the wait is short until there is more.
_ESCAPE_OR_ALT, _UNFINISHED_SEQUENCE, _UNFINISHED_PASTE = 0.1, 2, 10
_LONGEST = 1000  # this many characters are kept of one sequence or paste

_AT_ONCE = 0.001  # seconds between bytes that arrive together
_MOST_AT_ONCE = 6  # more characters than this at once are a paste; a held key counts as one
_POLL = 0.05


def key_for(option: Option, seat: Seat) -> str:
    return next((key for key, use in LIFELINE_KEYS.items() if use == (option, seat)), KEEP_KEY)


class Key(NamedTuple):
    name: str  # a word such as "enter" or "paste", or a character in lower case
    text: str = ""  # what it would put into a name
    is_quick: bool = False  # there was no `PAUSE` since the key before
    is_repeat: bool = False  # it is quick and the same as the key before: held, doubled or drummed


class Decoder:
    """Takes bytes in pieces of any size, and holds back what is not complete yet."""

    def __init__(self, encoding: str) -> None:
        self._characters = codecs.getincrementaldecoder(encoding)("surrogateescape")
        self._pending = ""

    def feed(self, data: bytes) -> list[Key]:
        text = self._pending + self._characters.decode(data)
        keys, at = [], 0
        while at < len(text) and (found := _first(text, at)):
            at, more = found
            keys += more
        rest = text[at:]
        self._pending = rest if len(rest) <= 2 * _LONGEST else rest[:_LONGEST] + rest[-_LONGEST:]
        return keys

    def after_silence(self, seconds: float) -> list[Key]:
        """Give up what has been unfinished for too long. An escape that nothing followed was the key Esc."""
        begun = self._pending.lstrip("\x1b")
        if self._pending.startswith(_PASTE_START):
            patience: float = _UNFINISHED_PASTE
        else:
            patience = _UNFINISHED_SEQUENCE if len(begun) > 1 else _ESCAPE_OR_ALT
        if not self._pending or seconds <= patience:
            return []
        self._pending = ""
        return [] if begun else [Key("esc")]


def _first(text: str, at: int) -> tuple[int, list[Key]] | None:
    """Where the first thing from `at` on ends, and its keys. None if it is unfinished."""
    if text[at] == "\x1b":
        if not (sequence := _SEQUENCE.match(text, at)):
            return None
        if not sequence[0].endswith(_PASTE_START):
            return sequence.end(), [Key(_NAMES[sequence[0]])] if sequence[0] in _NAMES else []
        end = text.find(_PASTE_END, sequence.end())
        return None if end < 0 else (end + len(_PASTE_END), [Key("paste", text[sequence.end() : end])])
    if typed := _TEXT.match(text, at):
        return typed.end(), [Key(_NAMES.get(char, char.lower()), char) for char in typed[0]]
    return at + 1 + text.startswith("\r\n", at), [Key(_NAMES[text[at]])] if text[at] in _NAMES else []


class Keyboard:
    """The keys that are waiting.

    `read` takes the longest time to wait, in seconds. It gives None if nothing came, and no bytes if the
    terminal is gone.
    """

    def __init__(
        self, read: Callable[[float], bytes | None], clock: Callable[[], float], encoding: str
    ) -> None:
        self._read = read
        self._clock = clock
        self._decoder = Decoder(encoding)
        self._keys: deque[Key] = deque()
        self._heard_at = clock()
        self._latest = ""  # the name of the last key, until there has been a pause

    def next(self, seconds: float) -> Key | None:
        """The next key, or None if none comes within these seconds."""
        deadline = self._clock() + seconds
        while not self._keys:
            self._take_in(max(0, min(_POLL, deadline - self._clock())))
            if self._clock() >= deadline:
                break
        return self._keys.popleft() if self._keys else None

    def _take_in(self, seconds: float) -> None:
        data = self._read(seconds)
        while data and (more := self._read(_AT_ONCE)):
            data += more
        if data is None:  # Only a look that finds nothing proves a silence, as keys pile up while we work.
            silence = self._clock() - self._heard_at
            keys = self._decoder.after_silence(silence)
            if silence >= PAUSE:
                self._latest = ""
        else:
            self._heard_at = self._clock()
            keys = _typed_or_pasted(self._decoder.feed(data)) if data else [Key(END_OF_INPUT)]
        for key in keys:
            self._keys.append(key._replace(is_quick=bool(self._latest), is_repeat=key.name == self._latest))
            self._latest = key.name


def _typed_or_pasted(keys: list[Key]) -> list[Key]:
    """Keys that arrived together, or one paste in their place, for a terminal that does not mark pastes."""
    characters = [_AS_TEXT.get(key.name, key.text) for key in keys]
    is_text = all(characters)  # no text holds an arrow or Backspace
    if is_text and len(list(groupby(characters))) > _MOST_AT_ONCE:
        return [Key("paste", "".join(characters))]
    return keys
