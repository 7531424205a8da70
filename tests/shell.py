"""Running `war` as a script would."""

import csv
import json
import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
STORED = ROOT / "tests/data/version-1"
EXAMPLE = (STORED / "example-replay.yaml").read_text()
PATIENCE = 60  # seconds until a test gives up; never a measure of speed
needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="macOS has no /dev/full")


def run(command, stdin="", status=0, env=None, timeout=PATIENCE, **options):
    done = subprocess.run(
        command,
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=timeout,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    assert "Traceback" not in done.stderr and "Exception ignored" not in done.stderr
    assert done.returncode == status, done.stdout + done.stderr
    return done


def war(arguments, *more, **options):
    return run(["war", *shlex.split(arguments), *more], **options)


def bash(script, **options):
    return run(["bash", "-c", script], **options)


def results(arguments, *more, **options):
    return [json.loads(line) for line in war(arguments, *more, "--json", **options).stdout.splitlines()]


def result(arguments, *more, **options):
    (only,) = results(arguments, *more, **options)
    return only


def refusal(arguments, *more, status=2, **options):
    """The one line with which a command is refused."""
    done = war(arguments, *more, status=status, **options)
    (message,) = done.stderr.splitlines()
    return message


@contextmanager
def started(arguments, **options):
    """A running `war`, killed on the way out, so that a failed test does not wait for a long run."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(["war", *shlex.split(arguments)], **pipes | options) as process:
        try:
            yield process
        finally:
            process.kill()


def actions(path):
    return yaml.safe_load(Path(path).read_bytes())["actions"] or []


def kinds(path="game.yaml"):
    return [
        action.get("round") or f"{action.get('lifeline', 'end')} {action.get('by', '')}".strip()
        for action in actions(path)
    ]


def size(path):
    return os.path.getsize(path) if os.path.exists(path) else 0


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def is_asleep(process):
    if sys.platform != "linux":
        pytest.skip("a wait is seen through /proc")
    return ") S" in Path(f"/proc/{process.pid}/stat").read_text()


def need(name):
    """Skip a test without this program or module, except in CI, which must run everything."""
    if not (shutil.which(name) or find_spec(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def limit_file_size(limit):
    """As a `preexec_fn`: writing fails past this size, as it does on a full disk."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))


def as_ordinary_user():
    """A command prefix under which file permissions hold, even for root."""
    if os.geteuid():
        return []
    need("setpriv")
    return ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]


def rows(path="games.csv"):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))
