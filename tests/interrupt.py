"""A program that runs `war` on a terminal again and again, with a Ctrl-C one step later each time.

It takes the arguments of `war`, and gives each run a numbered copy of the folder `start`. It prints a line
of JSON for each run. The last is the run that ended before its Ctrl-C came.
"""

import json
import os
import shutil
import signal
import sys
import termios
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import count
from pathlib import Path
from pkgutil import walk_packages

import warcli
from warcli.__main__ import main

# Where things are taken and put back. Steps count from the first of `safe_files`.
WATCHED = {"safe_files", "saved_game", "replay_writer", "console", "posix", "signals", "contextlib"}


@cache
def module_of(path):
    return Path(path).stem


def run_until(wanted, folder):
    """Python looks for signals when a function starts and when a built-in returns, so those are the steps."""
    steps = 0

    def watch(frame, event, _):
        nonlocal steps
        if event in ("call", "c_return") and module_of(frame.f_code.co_filename) in (
            WATCHED if steps else {"safe_files"}
        ):
            steps += 1
            if steps == wanted:
                sys.setprofile(None)
                folder.with_suffix(".signalled").touch()
                signal.raise_signal(signal.SIGINT)

    os.chdir(folder)
    os.environ["WAR_DATA_DIR"] = f"{folder}.data"  # or each run would look through the games of all before it
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = sys.stderr = os.fdopen(1, "w", closefd=False)
    sys.setprofile(watch)
    main()


def outcome(pid, terminal):
    os.write(terminal, b"q")
    printed = b""
    with suppress(OSError):  # how Linux says that the other side has closed
        while data := os.read(terminal, 65536):
            printed += data
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    echo = bool(termios.tcgetattr(terminal)[3] & termios.ECHO)
    os.close(terminal)
    return {"status": status, "printed": printed.decode(), "echo": echo}


if __name__ == "__main__":
    for module in walk_packages(warcli.__path__, "warcli."):  # once here, instead of in every run
        if not module.name.startswith(("warcli.arena.sim.compiled_kernel", "warcli.system.")):
            import_module(module.name)
    for step in count(1):
        folder = shutil.copytree("start", Path(str(step)).absolute())
        pid, terminal = os.forkpty()
        if not pid:
            run_until(step, folder)
        print(json.dumps(outcome(pid, terminal) | {"folder": folder.name}), flush=True)
        if not folder.with_suffix(".signalled").exists():
            break
