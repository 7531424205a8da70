"""Writing text to a stream, without the colours and symbols that it cannot take."""

import codecs
import io
import os
import re
from typing import TextIO

from warcli import system
from warcli.words.text_style import STAND_INS, plain, width, without_colour


def is_terminal(stream: TextIO) -> bool:
    """True for a terminal that understands escape sequences."""
    return system.obeys_escapes(stream) and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def for_stream(text: str, stream: TextIO) -> str:
    if not is_terminal(stream):
        return plain(text)
    return text if _wants_colour() else without_colour(text)


def _wants_colour() -> bool:
    is_monochrome = re.fullmatch(r"vt\d.*|.*-(m|mono)", os.environ.get("TERM", ""))
    return not (is_monochrome or os.environ.get("NO_COLOR") or os.environ.get("CLICOLOR") == "0")


def say(stream: TextIO, *lines: str) -> None:
    stream.write(for_stream("".join(f"{line}\n" for line in lines), stream))
    stream.flush()


def drop_output(stream: TextIO) -> None:
    """Send to nowhere what a failed stream still holds, and all that follows.

    Python would try it again at exit, report the failure a second time and change the exit code.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def use_stand_ins(stream: TextIO) -> None:
    """Make the stream write look-alikes for what its encoding lacks, where it would otherwise raise.

    WAR_ASCII=1 makes that encoding ASCII, for a terminal that draws symbols too wide or garbles them.
    """

    def stand_in(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start : error.end].translate(STAND_INS)
        return re.sub("[^ -~]+", lambda unknown: "?" * width(unknown[0]), missing), error.end

    codecs.register_error("war-stand-ins", stand_in)
    if isinstance(stream, io.TextIOWrapper):
        ascii_only = os.environ.get("WAR_ASCII", "").strip() not in ("", "0")
        stream.reconfigure(encoding="ascii" if ascii_only else None, errors="war-stand-ins")
