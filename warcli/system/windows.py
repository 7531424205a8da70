"""Locks, signals, the console and child processes on Windows. `posix` says what each name is for."""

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
from math import ceil
from typing import Any, NoReturn, TextIO

assert sys.platform == "win32"

import _winapi  # noqa: E402
import msvcrt  # noqa: E402

BINARY = os.O_BINARY
FATAL_SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
JOB_SIGNALS: list[int] = []
SIGPIPE = 13
MOST_WORKERS = 60  # one wait takes 63 handles at most

_kernel = ctypes.windll.kernel32
_ESCAPES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_SEQUENCES = 0x200  # ENABLE_VIRTUAL_TERMINAL_INPUT
_BY_LINES = 0x2 | 0x4  # ENABLE_LINE_INPUT, under which Ctrl-S freezes the screen, and ENABLE_ECHO_INPUT
_KEY_EVENT = 1
_RECORD = struct.Struct("<H2xiHHHHI")  # an INPUT_RECORD that holds a key
_ALT, _CTRL = 0x1 | 0x2, 0x4 | 0x8
_ARROWS = {0x25: "\x1b[D", 0x26: "\x1b[A", 0x27: "\x1b[C", 0x28: "\x1b[B"}  # by virtual key
_ARROWS |= {0x21: "\x1b[5~", 0x22: "\x1b[6~", 0x23: "\x1b[F", 0x24: "\x1b[H"}  # the page keys, End and Home
_CREATE_SUSPENDED = 0x4
_EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
_KILL_ON_JOB_CLOSE = 0x2000
_LIMITS = struct.Struct("2qI2NINII0q6Q4N")  # a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
_CHUNK = 4096  # a write ends only when all of it is taken, so a long one would hide a reader's progress


def data_home() -> str:
    return os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")


def expand_wildcards(pattern: str) -> list[str]:
    if "*" not in pattern and "?" not in pattern:
        return [pattern]
    return sorted(glob.glob(pattern.replace("[", "[[]"))) or [pattern]


def is_broken_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and not error.filename)


def is_tty(stream: TextIO) -> bool:
    """On Windows `isatty` is true for NUL too, so this also asks for the console's mode."""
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
    """On Windows an open file cannot lose its name."""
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


def hear_ctrl_c() -> None:
    """On Windows a worker stays deaf. Its programs would be anyway, in their own process groups."""


def outlive_terminal() -> None:
    """Windows ends every process of a console that is closed."""


def obey_stop(caught: set[int]) -> None:
    """Windows has no Ctrl-Z."""


def open_keyboard() -> int:
    return os.open("CONIN$", os.O_RDWR)


def take_keyboard(fd: int, undo: ExitStack) -> None:
    """Key events come at once and without echo in every mode, but pastes are marked only in this one."""
    if (mode := _mode(fd)) is not None:
        undo.callback(_kernel.SetConsoleMode, _handle(fd), mode)
        _kernel.SetConsoleMode(_handle(fd), mode & ~_BY_LINES | _SEQUENCES)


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


def split_command(command: str) -> list[str]:
    """The words of a command. Only double quotes quote: a backslash or an apostrophe is part of a path."""
    import shlex

    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters, words.escape, words.quotes = True, "", "", '"'
    return list(words)


class Child:
    """A child process. Its pipes are overlapped, since no others can time out.

    A job object holds the child and its descendants, and kills them when its handle is closed, which also
    happens if we are killed.
    """

    def __init__(self, words: list[str], stderr: int) -> None:
        import subprocess
        from asyncio import windows_utils

        start: Any = windows_utils.Popen
        words = [_find_command(words[0]), *words[1:]]
        with ExitStack() as undo:
            job = _new_job(undo)
            # It starts suspended, so that it cannot start another process before it is in the job.
            flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            self._process = start(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=stderr, creationflags=flags
            )
            undo.callback(self._process.stdin.close)
            undo.callback(self._process.stdout.close)
            undo.callback(self._process.wait)
            undo.callback(self._process.kill)
            handle = ctypes.c_void_p(self._process._handle)
            if not _kernel.AssignProcessToJobObject(job, handle):
                raise ctypes.WinError()
            ctypes.windll.ntdll.NtResumeProcess(handle)
            self._undo = undo.pop_all()

    def write(self, data: bytes, seconds: float) -> int:
        operation, _ = _winapi.WriteFile(self._process.stdin.handle, data[:_CHUNK], overlapped=True)
        return _finish(operation, seconds)

    def read(self, limit: int, seconds: float) -> bytes | None:
        try:
            operation, _ = _winapi.ReadFile(self._process.stdout.handle, limit, overlapped=True)
            return operation.getbuffer() if _finish(operation, seconds) else None
        except BrokenPipeError:
            return b""

    def close_input(self) -> None:
        self._process.stdin.close()

    def exit_code(self) -> int | None:
        code: int | None = self._process.poll()
        return code

    def kill(self) -> None:
        self._undo.close()


def _find_command(word: str) -> str:
    """The file that cmd would run.

    Windows itself would look beside our own interpreter first, and only for an .exe. Before Python 3.12.1,
    `shutil.which` adds no ending to a path.
    """
    endings = (os.environ.get("PATHEXT") or ".COM;.EXE;.BAT;.CMD").lower().strip(";").split(";")
    names = [word] if word.lower().endswith(tuple(endings)) else [word + ending for ending in endings]
    here = [] if "NoDefaultCurrentDirectoryInExePath" in os.environ else [os.curdir]
    folders = [""] if os.path.dirname(word) else here + os.get_exec_path()
    paths = (os.path.join(folder, name) for folder in folders for name in names)
    return next(filter(os.path.isfile, paths), word)


def _new_job(undo: ExitStack) -> ctypes.c_void_p:
    job = ctypes.c_void_p(_kernel.CreateJobObjectW(None, None))
    undo.callback(_kernel.CloseHandle, job)
    limits = _LIMITS.pack(0, 0, _KILL_ON_JOB_CLOSE, *[0] * 16)
    if not _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits)):
        raise ctypes.WinError()
    return job


def _finish(operation: "_winapi.Overlapped", seconds: float) -> int:
    """How many bytes a read or a write moved before the time was up. Ctrl-C ends the wait."""
    try:
        _winapi.WaitForMultipleObjects([operation.event], False, ceil(1000 * seconds))
    finally:
        operation.cancel()
    return operation.GetOverlappedResult(True)[0]
