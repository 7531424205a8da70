"""From the bytes that a terminal sends to keys. A function key, a mouse report or a paste is not typing."""

import codecs
import re
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from warcli.game.rules import SEATS, Lifeline, Option, Seat

LIFELINE_KEYS = {
    key: (lifeline, seat)
    for seat, keys in zip(SEATS, ("123", "890"), strict=True)
    for key, lifeline in zip(keys, Lifeline, strict=True)
}

KEEP_KEY = "k"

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
_EIGHT_BIT = {0x9B: "\x1b[", 0xDC9B: "\x1b[", 0x8F: "\x1bO", 0xDC8F: "\x1bO"}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
_BY_NUMBER = {1: "home", 7: "home", 4: "end", 8: "end", 5: "pageup", 6: "pagedown"}
_NAMES = {" ": "space", "\r": "enter", "\n": "enter", "\t": "tab", "\x04": "q"}
_NAMES |= {"\x7f": "backspace", "\x08": "backspace"}
_NAMES |= {f"\x1b{form}{letter}": name for form in "[O" for letter, name in _BY_LETTER.items()}
_NAMES |= {f"\x1b[{number}~": name for number, name in _BY_NUMBER.items()}
_TEXT = re.compile(r"[^\x00-\x1f\x7f]+")
_AS_TEXT = {"enter": "\n", "tab": "\t"}

# Seconds after which something unfinished is given up. Esc, or Alt with a key, looks like the start of a
# sequence, so the wait is short until there is more. A slow link parts a sequence by much less.
_ESCAPE_OR_ALT, _BRACKET, _UNFINISHED_SEQUENCE, _UNFINISHED_PASTE = 0.1, 0.5, 2, 10
_LONGEST = 1000  # this many characters are kept of one sequence or paste

_AT_ONCE = 0.001  # seconds between bytes that arrive together; two runs of `tmux send-keys` take 0.003
_MOMENT = 0.1  # seconds: time enough to type two keys, but not to go from typing to pasting
_LONG_PASTE = 32  # a paste of this many characters may arrive in pieces
_POLL = 0.05


def key_for(option: Option, seat: Seat) -> str:
    return next((key for key, use in LIFELINE_KEYS.items() if use == (option, seat)), KEEP_KEY)


class Key(NamedTuple):
    name: str  # a word such as "enter" or "paste", or a character in lower case
    text: str = ""  # what it would put into a name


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
        begun = self._pending.lstrip("\x1b")
        if len(begun) > 1:
            return _UNFINISHED_SEQUENCE
        return _BRACKET if (begun + following).startswith("[") else _ESCAPE_OR_ALT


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
        self._waited = 0.0  # seconds spent waiting for keys, in which the pieces of a sequence are timed
        self._looked_at = self._typed_at = self._pasted_at = float("-inf")

    def next(self, seconds: float) -> Key | None:
        """The next key, or None if none comes within these seconds."""
        deadline = self._clock() + seconds
        while not self._keys:
            self._take_in(max(0, min(_POLL, deadline - self._clock())))
            if self._clock() >= deadline:
                break
        return self._keys.popleft() if self._keys else None

    def _take_in(self, seconds: float) -> None:
        started = self._clock()
        was_busy = started - self._looked_at > _MOMENT
        data = self._read(seconds)
        while data and len(data) < _LONGEST and (more := self._read(_AT_ONCE)):
            data += more
        self._looked_at = self._clock()
        self._waited += self._looked_at - started
        if data:
            self._keys += self._typed_or_pasted(self._decoder.feed(data, self._waited), was_busy)
        elif data is not None:
            self._keys.append(Key("q"))

    def _typed_or_pasted(self, keys: list[Key], was_busy: bool) -> list[Key]:
        """Keys that arrived together, or one paste in their place."""
        now, characters = self._looked_at, [_AS_TEXT.get(key.name, key.text) for key in keys]
        # Keys that include an arrow or Backspace were typed, because no text holds those.
        if keys and all(characters) and all(key.name != "paste" for key in keys):
            text, goes_on = "".join(characters), now - self._pasted_at < _MOMENT
            if goes_on or is_paste(text, may_be_typed_ahead=was_busy or now - self._typed_at < _MOMENT):
                if goes_on or len(text) >= _LONG_PASTE:
                    self._pasted_at = now
                return [Key("paste", text)]
        self._typed_at = now
        return keys


# Words and numbers such as "hello", "12:30" or "123", as opposed to a few commands such as "nh13".
_PROSE = re.compile(r"[eiou]\w|\w[eiou]|[^\x00-\x7f]{2}|\d[^\w\s]\d|\d{3}", re.IGNORECASE)
_MOST_TYPED_AHEAD = 20  # characters, with a held key counted once


def is_paste(text: str, may_be_typed_ahead: bool) -> bool:
    """Whether characters that arrived together were pasted, on a terminal that does not mark pastes.

    Keys also arrive together if they were typed while the game was busy or starting. Only then does it
    matter whether the text reads like words.
    """
    # A held key comes in bursts over a slow link, and a script may send a key along with Space or Enter.
    one_key = len(set(text) - set(" \n")) <= 1 and not any(map(str.isdigit, text))
    if len(text) <= 1 or one_key:
        return False
    if not may_be_typed_ahead:
        return True
    return bool(_PROSE.search(text)) or len(re.sub(r"(?s)(.)\1+", r"\1", text)) > _MOST_TYPED_AHEAD
