"""A child process on Linux, macOS and their like."""

import errno
import os
import re
import select
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

assert sys.platform != "win32"


def split_command(command: str) -> list[str]:
    """The words of a command. An open quote raises `ValueError`."""
    return shlex.split(command)


class Child:
    """A process that shares our standard error, does not hear Ctrl-C, and is killed with all it starts."""

    def __init__(self, words: list[str]) -> None:
        """The `strerror` of an `OSError` says why it cannot be started."""
        try:
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True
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
    """The system says "No such file" of a script that is there, if its interpreter is not."""
    if error.errno == errno.ENOEXEC:
        return (
            "it is not a program for this system. A script needs a first line such as #!/usr/bin/env python3"
        )
    if error.errno == errno.ENOENT and (path := shutil.which(command)):
        with suppress(OSError), open(path, "rb") as script:
            if named := re.match(rb"#![ \t]*([^ \t\n]+)", script.readline(256)):
                interpreter = os.fsdecode(named[1])
                advice = ". Save it with LF line ends, not CRLF" if interpreter.endswith("\r") else ""
                return f"its interpreter {interpreter!r} was not found{advice}"
        return "the loader that it was built for was not found"
    return f"{error.strerror}. Check the command, which is run without a shell"
