"""Locks, signals, the terminal and child processes on Linux, macOS and their like.

Modules that only some commands need are imported where they are used, which keeps start-up short.
"""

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
    """The files that a pattern such as *.yaml names. Here the shell has expanded it already."""
    return [pattern]


def is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError)


def is_tty(stream: TextIO) -> bool:
    return stream.isatty()


def obeys_escapes(stream: TextIO) -> bool:
    return stream.isatty()


def switch_on_escapes(undo: ExitStack) -> None:
    """Make the terminal obey escape sequences until `undo` is closed. Only Windows has to be told."""


def sync(fd: int) -> None:
    """Wait until a file is on the disk. On macOS `fsync` leaves it in the drive's cache."""
    os.fsync(fd)
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(fd, full_sync)


def status(path: str, fd: int) -> os.stat_result:
    """The status of whichever file now has the name under which `fd` was opened."""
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
    """Die of that signal after these seconds, whatever the process is waiting for then."""
    signal.signal(signal.SIGALRM, lambda *_: die_of(signal_number))
    signal.alarm(seconds)


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    """Processes that are started in this block ignore Ctrl-C from their first instruction on."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def hear_ctrl_c() -> None:
    """Undo `children_deaf_to_ctrl_c` in such a child, or the processes that it starts would inherit that."""
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def outlive_terminal() -> None:
    """Go on when the terminal is closed. Unlike ignoring SIGHUP, this is not inherited by other programs."""
    signal.signal(signal.SIGHUP, lambda *_: None)


def obey_stop(caught: set[int]) -> None:
    """After Ctrl-Z, stop now and return after `fg`, unless `fg` has come already."""
    if caught == {signal.SIGTSTP}:
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)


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

    in_foreground(termios.tcdrain)  # waits for `fg`, so that we do not save the modes of the shell's prompt
    undo.callback(in_foreground, termios.tcsetattr, termios.TCSAFLUSH, termios.tcgetattr(fd))
    in_foreground(tty.setcbreak, termios.TCSANOW)
    modes = termios.tcgetattr(fd)
    modes[tty.IFLAG] &= ~termios.IXON  # so that Ctrl-S does not freeze the screen
    modes[tty.LFLAG] &= ~termios.IEXTEN  # on macOS, Ctrl-Y would suspend us and Ctrl-O drop our output
    in_foreground(termios.tcsetattr, termios.TCSANOW, modes)


def read_keyboard(fd: int, timeout: float) -> bytes | None:
    """What has been typed, None if nothing comes in time, or no bytes if the terminal is gone."""
    import select

    return os.read(fd, 4096) if select.select([fd], [], [], timeout)[0] else None


def split_command(command: str) -> list[str]:
    """The words of a command. An open quote raises `ValueError`."""
    import shlex

    return shlex.split(command)


class Child:
    """A process that does not hear Ctrl-C, and is killed with all that it starts."""

    def __init__(self, words: list[str], stderr: int) -> None:
        """Start the command. If that fails, the `strerror` of the `OSError` says why."""
        import select
        import subprocess

        try:
            self._process = subprocess.Popen(
                words,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise OSError(error.errno, _why_not_started(words[0], error)) from None
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)
        self._writable, self._readable = select.poll(), select.poll()
        self._writable.register(self._input, select.POLLOUT)
        self._readable.register(self._output, select.POLLIN)

    def write(self, data: bytes, seconds: float) -> int:
        """How many bytes the child took, which is 0 if it took none in time. May raise `BrokenPipeError`."""
        while True:
            try:
                return os.write(self._input.fileno(), data)
            except BlockingIOError:
                if not self._writable.poll(1000 * seconds):
                    return 0

    def read(self, limit: int, seconds: float) -> bytes | None:
        """What the child has written, None if nothing comes in time, or no bytes if its output is closed."""
        return os.read(self._output.fileno(), limit) if self._readable.poll(1000 * seconds) else None

    def close_input(self) -> None:
        self._input.close()

    def exit_code(self) -> int | None:
        """None while it runs, and negative if a signal ended it."""
        return self._process.poll()

    def kill(self) -> None:
        """End the child and its descendants, and close the pipes."""
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses if only zombies are left
            os.killpg(self._process.pid, signal.SIGKILL)
        self._input.close()
        self._output.close()
        self._process.wait()


def _why_not_started(command: str, error: OSError) -> str:
    is_bare_name_of_a_file = os.sep not in command and os.path.isfile(command)
    if is_bare_name_of_a_file:
        return f"{error.strerror}. For the file in this folder, write ./{command}"
    return (
        f"{error.strerror}. The command is run without a shell, "
        "so a script needs a first line such as #!/usr/bin/env python3, and LF line ends"
    )
