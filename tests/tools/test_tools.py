"""The programs behind the make targets still run. With WAR_QUICK they measure next to nothing."""

import sys
from pathlib import Path

import pytest

from tests.shell import ROOT, need, run

pytestmark = pytest.mark.stress


def tools(*names):
    """In one process, so that what they have in common is compiled once."""
    code = f"import runpy\nfor name in {names}: runpy.run_module(f'tools.{{name}}', run_name='__main__')"
    env = {"WAR_QUICK": "1", "PYTHONPATH": str(ROOT), "OPENBLAS_NUM_THREADS": "1"}
    return run([sys.executable, "-c", code], env=env, timeout=600).stdout


@pytest.mark.parametrize(
    ("name", "last_line"),
    [("strength", "bot, adjusted"), ("fuzz", "check_notes"), ("speed", "start-up, loading it")],
)
def test_a_tool_runs_to_its_end(name, last_line):
    if name == "speed":
        need("numba")
    assert tools(name).splitlines()[-1].startswith(last_line)


def test_accuracy_is_measured_and_fitting_writes_weights_of_the_right_shape():
    need("numba")
    Path("warcli/model").mkdir(parents=True)
    assert "practice answers that playouts confirm, war size 25" in tools("accuracy", "fit")
    exec(Path("warcli/model/weights.py").read_text(), fitted := {})
    assert len(fitted["STATIC"]["lose"][3][0]) == 13 and set(fitted["KEPT"]) == {"each", "refill"}
