"""Locks, signals and the console on Windows."""

import ctypes
import errno
import glob
import os
import signal
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NoReturn, TextIO

assert sys.platform == "win32"

import msvcrt  # noqa: E402

BINARY = os.O_BINARY
FATAL_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
JOB_SIGNALS: list[int] = []
SIGPIPE = 13
MOST_WORKERS = 60  # one wait takes 63 handles at most

_kernel = ctypes.windll.kernel32
_ESCAPES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_SEQUENCES = 0x200  # ENABLE_VIRTUAL_TERMINAL_INPUT
_KEY_EVENT = 1
_RECORD = struct.Struct("<H2xiHHHHI")  # an INPUT_RECORD that holds a key
_ALT, _CTRL = 0x1 | 0x2, 0x4 | 0x8
_ARROWS = {0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B"}  # by virtual key
_ARROWS |= {0x21: "\x1b[5~", 0x22: "\x1b[6~", 0x23: "\x1b[F", 0x24: "\x1b[H"}  # the page keys, End and Home


def data_home() -> str:
    return os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")


def expand_wildcards(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern:
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]


def is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and not error.filename)


def is_tty(stream: TextIO) -> bool:
    """`isatty` is true for NUL too."""
    return stream.isatty() and _mode(stream.fileno()) is not None


def obeys_escapes(stream: TextIO) -> bool:
    return stream.isatty() and (_mode(stream.fileno()) or 0) & _ESCAPES == _ESCAPES


def switch_on_escapes(undo: ExitStack) -> None:
    for fd in (1, 2):
        if os.isatty(fd) and (mode := _mode(fd)) is not None:
            undo.callback(_kernel.SetConsoleMode, _handle(fd), mode)
            _kernel.SetConsoleMode(_handle(fd), mode | _ESCAPES)


def sync(fd: int) -> None:
    os.fsync(fd)


def status(path: str, fd: int) -> os.stat_result:
    """An open file cannot lose its name."""
    return os.fstat(fd)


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


def die_after(seconds: int, signal_number: int) -> None:
    import threading

    timer = threading.Timer(seconds, die_of, [signal_number])
    timer.daemon = True
    timer.start()


@contextmanager
def children_deaf_to_ctrl_c() -> Iterator[None]:
    _kernel.SetConsoleCtrlHandler(None, True)
    try:
        yield
    finally:
        _kernel.SetConsoleCtrlHandler(None, False)


def obey_stop(caught: set[int]) -> None:
    """There is no job control."""


def terminal_encoding() -> str:
    return "utf-8"


def open_keyboard() -> int:
    return os.open("CONIN$", os.O_RDWR)


def take_keyboard(fd: int, undo: ExitStack) -> None:
    """Key events come at once and without echo in every mode, but pastes are marked only in this one."""
    if (mode := _mode(fd)) is not None:
        undo.callback(_kernel.SetConsoleMode, _handle(fd), mode)
        _kernel.SetConsoleMode(_handle(fd), mode | _SEQUENCES)


def read_keyboard(fd: int, timeout: float) -> bytes | None:
    """The console's key events, as the bytes that a terminal would send."""
    deadline = time.monotonic() + timeout
    records, count = ctypes.create_string_buffer(256 * _RECORD.size), ctypes.c_ulong()
    while _kernel.PeekConsoleInputW(_handle(fd), records, 1, ctypes.byref(count)):
        if count.value and _kernel.ReadConsoleInputW(_handle(fd), records, 256, ctypes.byref(count)):
            events = _RECORD.iter_unpack(records.raw[: count.value * _RECORD.size])
            if typed := "".join(_typed(*event) for event in events):
                return typed.encode("utf-16", "surrogatepass").decode("utf-16", "replace").encode()
        if time.monotonic() >= deadline:
            return None
        time.sleep(0.005)
    return b""


def _typed(kind: int, pressed: int, repeats: int, key: int, scan_code: int, unit: int, shifts: int) -> str:
    if kind != _KEY_EVENT or not pressed:
        return ""
    alt = "\x1b" if shifts & _ALT and not shifts & _CTRL else ""  # both together are AltGr, which makes text
    return alt + chr(unit) if unit else _ARROWS.get(key, "")


def _handle(fd: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(msvcrt.get_osfhandle(fd))


def _mode(fd: int) -> int | None:
    mode = ctypes.c_ulong()
    return mode.value if _kernel.GetConsoleMode(_handle(fd), ctypes.byref(mode)) else None
