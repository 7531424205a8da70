"""From the bytes that a terminal sends to keys. A function key, a mouse report or a paste is not typing."""

import codecs
import re
from collections import deque
from collections.abc import Callable, Container
from typing import NamedTuple

from warcli.game.rules import SEATS, Lifeline

LIFELINE_KEYS = {
    key: (lifeline, seat)
    for seat, keys in zip(SEATS, ("123", "890"), strict=True)
    for key, lifeline in zip(keys, Lifeline, strict=True)
}

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"""\x1b+ (?: \[M...                                # an X10 mouse report
                | \[\[.                                 # the Linux console's function keys
                | \[[0-9]+\$                            # rxvt's shifted keys
                | \[(?![M[]) [0-?]* [ -/]* [^ -?]       # the standard form
                | O [0-9;]* [^0-9;]                     # keypads and F1 to F4, perhaps with modifiers
                | [N?].
                | [\]P_^] .*? (?:\x07|\x1b\\)            # a terminal's answer, in words
                | [^\x1b[ON?\]P_^]                      # Alt and a key
    )""",
    re.VERBOSE | re.DOTALL,
)
_EIGHT_BIT = {0x9B: "\x1b[", 0xDC9B: "\x1b[", 0x8F: "\x1bO", 0xDC8F: "\x1bO"}
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_NAMES = {" ": "space", "\r": "enter", "\n": "enter", "\t": "tab", "\x04": "q"}
_NAMES |= {"\x7f": "backspace", "\x08": "backspace"}
_NAMES |= {f"\x1b{form}{letter}": name for form in "[O" for letter, name in _ARROWS.items()}
_TEXT = re.compile(r"[^\x00-\x1f\x7f]+")
_NO_COMMAND = re.compile(r"[^\W\d_abhmnqrtw]", re.IGNORECASE)  # letters that no screen has a use for

# Seconds after which something unfinished is given up. A slow link parts a sequence by much less.
_LONE_ESCAPE, _UNFINISHED_SEQUENCE, _UNFINISHED_PASTE = 0.5, 2, 10
_LONGEST = 1000  # characters that are kept of one sequence or paste
# Terminals do not report that a key is held. Its repeats come quicker than this, and taps slower.
_REPEAT = 0.12
_POLL = 0.05


class Key(NamedTuple):
    name: str  # a word such as "enter" or "paste", or a character in lower case
    text: str = ""  # what it would put into a name
    repeated: bool = False


class Decoder:
    """Takes bytes in pieces of any size, and holds back what is not complete yet."""

    def __init__(self, encoding: str) -> None:
        self._characters = codecs.getincrementaldecoder(encoding)("surrogateescape")
        self._pending = ""
        self._since = 0.0

    def feed(self, data: bytes, now: float) -> list[Key]:
        text = self._characters.decode(data).translate(_EIGHT_BIT)
        if now - self._since > self._patience(text):
            self._pending = ""
        text, self._since = self._pending + text, now
        keys, at = [], 0
        while at < len(text) and (found := _first(text, at)):
            at, more = found
            keys += more
        rest = text[at:]
        self._pending = rest if len(rest) <= 2 * _LONGEST else rest[:_LONGEST] + rest[-_LONGEST:]
        return keys

    def _patience(self, following: str) -> float:
        if self._pending.startswith(_PASTE_START):
            return _UNFINISHED_PASTE
        if self._pending.strip("\x1b"):
            return _UNFINISHED_SEQUENCE
        return float("inf") if following[:1] in "[O" else _LONE_ESCAPE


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
        # Not every terminal marks a paste, but nobody types words between two looks at the keyboard.
        if len(_NO_COMMAND.findall(typed[0])) >= 3:
            lines = re.compile(r"[^\x1b]+").match(text, at) or typed
            return lines.end(), [Key("paste", lines[0])]
        return typed.end(), [Key(_NAMES.get(char, char.lower()), char) for char in typed[0]]
    return at + 1 + text.startswith("\r\n", at), [Key(_NAMES[text[at]])] if text[at] in _NAMES else []


class Keyboard:
    """The keys that are waiting.

    `read` waits so many seconds at most. It gives None if nothing came, and no bytes if the terminal is gone.
    """

    def __init__(
        self, read: Callable[[float], bytes | None], clock: Callable[[], float], encoding: str
    ) -> None:
        self._read = read
        self._clock = clock
        self._decoder = Decoder(encoding)
        self._keys: deque[Key] = deque()
        self._last = ("", 0.0)

    def peek(self, seconds: float = float("inf"), ignoring: Container[str] = ()) -> Key | None:
        """Wait this long at most for a key, and leave it there. Repeats of those `ignoring` are dropped."""
        deadline = self._clock() + seconds
        while True:
            self._take_in(0 if self._keys else max(0, min(_POLL, deadline - self._clock())))
            while self._keys and self._keys[0].repeated and self._keys[0].name in ignoring:
                self._keys.popleft()
            if self._keys or self._clock() >= deadline:
                return self._keys[0] if self._keys else None

    def key(self, ignoring: Container[str] = ()) -> Key:
        self.peek(ignoring=ignoring)
        return self._keys.popleft()

    def _take_in(self, seconds: float) -> None:
        typed = self._read(seconds)
        if typed is None:
            return
        now = self._clock()
        for key in self._decoder.feed(typed, now) if typed else [Key("q")]:
            last_name, last_time = self._last
            self._keys.append(key._replace(repeated=key.name == last_name and now - last_time < _REPEAT))
            self._last = key.name, now
