"""Locks, signals and the terminal on Linux, macOS and their like."""

import errno
import fcntl
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn, TextIO

assert sys.platform != "win32"

BINARY = 0
FATAL_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
JOB_SIGNALS = [signal.SIGTSTP, signal.SIGCONT]
SIGPIPE = signal.SIGPIPE
MOST_WORKERS = 1024


def data_home() -> str:
    """Where programs keep a user's data."""
    if os.path.isabs(chosen := os.environ.get("XDG_DATA_HOME", "")):
        return chosen
    return os.path.expanduser(
        "~/Library/Application Support" if sys.platform == "darwin" else "~/.local/share"
    )


def expand_wildcards(pattern: str) -> list[str]:
    """The shell has done that."""
    return [pattern]


def is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def is_tty(stream: TextIO) -> bool:
    return stream.isatty()


def obeys_escapes(stream: TextIO) -> bool:
    return stream.isatty()


def switch_on_escapes(undo: ExitStack) -> None:
    """They always are."""


def sync(fd: int) -> None:
    """Wait until a file is on the disk. On macOS `fsync` leaves it in the drive's cache."""
    os.fsync(fd)
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(fd, full_sync)


def status(path: str, fd: int) -> os.stat_result:
    """Of whatever now has the name under which a file was opened."""
    return os.stat(path)


def try_lock(fd: int) -> bool:
    """Take a lock that lasts until the file is closed or the process dies."""
    try:
        fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    except OSError:
        pass  # Some network drives have no locks. Playing unlocked is better than not playing.
    return True


def replace(source: str, source_fd: int, target: str, target_fd: int) -> None:
    """Move an open, locked file onto another, whose descriptor then leads to it."""
    os.replace(source, target)
    os.dup2(source_fd, target_fd)


def die_of(signal_number: int) -> NoReturn:
    """End as if the signal had not been caught, which is what tells a shell to leave its loop."""
    signal.signal(signal_number, signal.SIG_DFL)
    signal.raise_signal(signal_number)
    os._exit(128 + signal_number)  # a container's first process outlives its own signal


def die_after(seconds: int, signal_number: int) -> None:
    """End by that signal after so long, whatever the process is waiting for then."""
    signal.signal(signal.SIGALRM, lambda *_: die_of(signal_number))
    signal.alarm(seconds)


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    """For processes that are started in this block, from their first instruction on."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def obey_stop(caught: set[int]) -> None:
    """After Ctrl-Z, stop now and return after `fg`, unless `fg` has come already."""
    if caught == {signal.SIGTSTP}:
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)


def terminal_encoding() -> str:
    """The locale's, which Python's UTF-8 mode does not change. The C locale says nothing of the terminal."""
    import locale

    name = locale.nl_langinfo(locale.CODESET)
    return "utf-8" if locale.setlocale(locale.LC_CTYPE) in ("C", "POSIX") or not name else name


def open_keyboard() -> int:
    """The terminal's keys, even when standard input is a file or a pipe."""
    return os.dup(0) if os.isatty(0) else os.open("/dev/tty", os.O_RDONLY)


def take_keyboard(fd: int, undo: ExitStack) -> None:
    """Get keys at once and without echo, keeping those typed ahead, until `undo` is closed."""
    import termios
    import tty

    def in_foreground(call: Callable[..., object], *arguments: object) -> None:
        """In the background these calls stop the process, and then `fg` interrupts them."""
        while True:
            try:
                call(fd, *arguments)
                return
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise OSError(*error.args) from None

    in_foreground(termios.tcdrain)  # or the modes to put back would be those of the shell's prompt
    undo.callback(in_foreground, termios.tcsetattr, termios.TCSAFLUSH, termios.tcgetattr(fd))
    in_foreground(tty.setcbreak, termios.TCSANOW)


def read_keyboard(fd: int, timeout: float) -> bytes | None:
    """What has been typed, None if nothing comes in time, or no bytes if the terminal is gone."""
    import select

    return os.read(fd, 4096) if select.select([fd], [], [], timeout)[0] else None
