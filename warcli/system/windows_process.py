"""A child process on Windows.

Only overlapped pipes can time out. A job object holds the child and its descendants, and kills them when
its handle is closed, which also happens if we are killed.
"""

import ctypes
import shlex
import shutil
import struct
import subprocess
import sys
from contextlib import ExitStack
from math import ceil
from typing import Any

assert sys.platform == "win32"

import _winapi  # noqa: E402
from asyncio import windows_utils  # noqa: E402

_kernel = ctypes.windll.kernel32
_start: Any = windows_utils.Popen  # its pipes are overlapped
_CREATE_SUSPENDED = 0x4
_EXTENDED_LIMITS = 9  # JobObjectExtendedLimitInformation
_KILL_ON_JOB_CLOSE = 0x2000
_LIMITS = struct.Struct("2qI2NINII0q6Q4N")  # a JOBOBJECT_EXTENDED_LIMIT_INFORMATION
_CHUNK = 4096  # a write ends only when all of it is taken, so a long one would hide a reader's progress


def split_command(command: str) -> list[str]:
    """A backslash is part of a path, and escapes nothing. So is an apostrophe: only double quotes quote."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters, words.escape, words.quotes = True, "", "", '"'
    return list(words)


class Child:
    def __init__(self, words: list[str]) -> None:
        # Windows itself would look beside our own interpreter before the PATH, and only for an .exe.
        words = [shutil.which(words[0]) or words[0], *words[1:]]
        with ExitStack() as undo:
            job = _new_job(undo)
            # It starts suspended, so that it cannot start another process before it is in the job.
            flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            self._process = _start(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=flags)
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
