"""Seating `bot.py`, and finding out what became of it."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from tests.shell import ROOT, until

DOCS_BOT = f"bot={shlex.join([sys.executable, str(ROOT / 'docs/bot.py')])}"


def bot(*arguments, name="ann"):
    return f"{name}={shlex.join([sys.executable, '-S', str(ROOT / 'tests/bot.py'), *arguments])}"


def heard():
    return [json.loads(line) for line in Path("heard.jsonl").read_text().splitlines()]


def pids():
    return os.listdir("pids") if os.path.isdir("pids") else []


def running():
    """A zombie does not count: it is dead, and only waits for a system process to collect it."""
    states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids())], capture_output=True, text=True)
    return [state for state in states.stdout.split() if not state.startswith("Z")]


def assert_none_is_left():
    assert pids()
    until(lambda: not running())
