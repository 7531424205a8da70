"""The programs behind the make targets still run. With WAR_QUICK they measure next to nothing."""

import sys
from pathlib import Path

import pytest

from tests.shell import ROOT, need, run

pytestmark = pytest.mark.stress


def tool(name, *parts):
    env = {"WAR_QUICK": "1", "PYTHONPATH": str(ROOT), "OPENBLAS_NUM_THREADS": "1"}
    return run([sys.executable, "-m", f"tools.{name}", *parts], env=env, timeout=600).stdout


@pytest.mark.parametrize(
    ("name", "last_line"),
    [
        ("strength", "bot, adjusted"),
        ("fuzz", "check_notes"),
        ("accuracy", "practice answers"),
        ("speed", "start-up, loading it"),
    ],
)
def test_a_tool_runs_to_its_end(name, last_line):
    if name in ("accuracy", "speed"):
        need("numba")
    assert tool(name).splitlines()[-1].startswith(last_line)


def test_fitting_writes_weights_of_the_right_shape():
    need("numba")
    Path("warcli/model").mkdir(parents=True)
    tool("fit")
    exec(Path("warcli/model/weights.py").read_text(), fitted := {})
    assert len(fitted["STATIC"]["lose"][3][0]) == 13 and set(fitted["KEPT"]) == {"each", "refill"}
