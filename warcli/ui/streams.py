"""Writing text to a stream, without the colours and symbols that it cannot take."""

import codecs
import io
import os
from typing import TextIO

from warcli import system
from warcli.words.style import STAND_INS, plain, width


def is_terminal(stream: TextIO) -> bool:
    """True for a terminal that understands escape sequences."""
    return system.obeys_escapes(stream) and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def for_stream(text: str, stream: TextIO) -> str:
    return text if is_terminal(stream) and not os.environ.get("NO_COLOR") else plain(text)


def say(stream: TextIO, *lines: str) -> None:
    stream.write(for_stream("".join(f"{line}\n" for line in lines), stream))
    stream.flush()


def use_stand_ins(stream: TextIO) -> None:
    """Make the stream write look-alikes for what its encoding lacks, where it would otherwise raise.

    WAR_ASCII=1 makes that encoding ASCII, for a terminal that draws symbols too wide or garbles them.
    """

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start : error.end]
        return "".join(STAND_INS.get(char, "?" * width(char)) for char in missing), error.end

    codecs.register_error("war-stand-ins", stand_in)
    if isinstance(stream, io.TextIOWrapper):
        ascii_only = os.environ.get("WAR_ASCII", "").strip() not in ("", "0")
        stream.reconfigure(encoding="ascii" if ascii_only else _own_encoding(stream), errors="war-stand-ins")


def _own_encoding(stream: TextIO) -> str | None:
    """A terminal's encoding. From Python 3.15 on, the default is UTF-8 whatever the terminal understands."""
    is_chosen = os.environ.get("PYTHONIOENCODING") or os.environ.get("PYTHONUTF8")
    return system.terminal_encoding() if stream.isatty() and not is_chosen else None
