"""The programs behind the make targets still fit the package. With WAR_QUICK they measure next to nothing."""

import sys
from importlib import import_module
from pkgutil import walk_packages

import pytest

import tools
from tests.shell import ROOT, need, run

pytestmark = pytest.mark.stress


@pytest.mark.parametrize(
    ("command", "last_line"),
    [("strength", "bot, adjusted"), ("fuzz", "check_record"), ("accuracy stops reviews", "refill, easy")],
)
def test_a_tool_runs_to_its_end(command, last_line):
    if command.startswith("accuracy"):
        need("numba")
    env = {"WAR_QUICK": "1", "PYTHONPATH": str(ROOT)}
    done = run([sys.executable, "-m", *f"tools.{command}".split()], env=env, timeout=600)
    assert done.stdout.splitlines()[-1].startswith(last_line)


def test_the_tools_that_are_too_slow_to_run_here_find_all_that_they_import():
    need("numba")
    loaded = {import_module(each.name).__name__ for each in walk_packages(tools.__path__, "tools.")}
    assert {"tools.fit.__main__", "tools.speed.__main__", "tools.positions"} <= loaded
