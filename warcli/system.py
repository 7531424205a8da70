"""What differs between POSIX systems and Windows. The Windows half is untested."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from typing import NoReturn

if sys.platform == "win32":
    import ctypes
    import msvcrt
    import time

    BINARY = os.O_BINARY
    FATAL_SIGNALS = [signal.SIGINT, signal.SIGTERM]
    JOB_SIGNALS: list[int] = []
    SIGPIPE = 13

    def try_lock(fd: int) -> bool:
        # A locked byte cannot be read by others, so lock one far beyond the end of any file.
        os.lseek(fd, 2**30, os.SEEK_SET)
        try:
            msvcrt.locking(fd, msvcrt.LK_NBLCK, 1)
        except OSError:
            return False
        return True

    def replace(source: str, source_fd: int, target: str, target_fd: int) -> None:
        # An open file cannot be moved, so both descriptors point elsewhere meanwhile.
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), source_fd)
            os.dup2(nothing.fileno(), target_fd)
        os.replace(source, target)
        with open(target, "r+b") as moved:
            os.dup2(moved.fileno(), target_fd)
        try_lock(target_fd)

    def die_of(signal_number: int) -> NoReturn:
        os._exit(128 + signal_number)

    def obey_stop(caught: set[int]) -> None:
        """There is no job control."""

    def open_keyboard() -> int:
        return os.open("CONIN$", os.O_RDONLY)

    def take_keyboard(fd: int, undo: ExitStack) -> None:
        # `getwch` needs no mode, but the console must be told to obey escape sequences.
        console = ctypes.windll.kernel32
        for handle in (-11, -12):
            console.SetConsoleMode(console.GetStdHandle(handle), 7)

    def read_keyboard(fd: int, timeout: float) -> bytes | None:
        deadline = time.monotonic() + timeout
        while not msvcrt.kbhit():
            if time.monotonic() >= deadline:
                return None
            time.sleep(0.005)
        key = msvcrt.getwch()
        if key in "\x00\xe0":  # an arrow or function key, in two parts
            msvcrt.getwch()
            return b"\x1b"
        return key.encode(errors="replace")

else:
    import errno
    import fcntl

    BINARY = 0
    FATAL_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
    JOB_SIGNALS = [signal.SIGTSTP, signal.SIGCONT]
    SIGPIPE = signal.SIGPIPE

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

        in_foreground(termios.tcdrain)  # or the modes to put back would be those of the shell's prompt
        undo.callback(in_foreground, termios.tcsetattr, termios.TCSAFLUSH, termios.tcgetattr(fd))
        in_foreground(tty.setcbreak, termios.TCSANOW)

    def read_keyboard(fd: int, timeout: float) -> bytes | None:
        """What has been typed, None if nothing comes in time, or no bytes if the terminal is gone."""
        import select

        return os.read(fd, 4096) if select.select([fd], [], [], timeout)[0] else None
