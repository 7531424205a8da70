"""Imports run one way: each folder uses only those before it, and `system`."""

import ast
import sys

import pytest

from tests.shell import ROOT, run

LAYERS = ["system", "game", "puzzles", "model", "coach", "storage", "arena", "words", "ui", "cli"]
PACKAGE = ROOT / "warcli"


def folders_used_by(path):
    """Also by imports inside functions."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            for alias in node.names:
                package, *inside = f"{getattr(node, 'module', '')}.{alias.name}".strip(".").split(".")
                if package == "warcli" and inside[0] != "__version__":
                    yield inside[0]


def test_nothing_lies_outside_the_layers():
    found = {path.name for path in PACKAGE.iterdir()} - {"__pycache__"}
    assert found == {*LAYERS, "__init__.py", "__main__.py"}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_uses_only_those_before_it(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for path in (PACKAGE / layer).rglob("*.py"):
        assert set(folders_used_by(path)) <= set(allowed), path


def test_only_the_record_and_the_front_ends_know_of_puzzles():
    for layer in ("model", "coach", "arena"):
        assert not any("puzzles" in folders_used_by(path) for path in (PACKAGE / layer).rglob("*.py"))


@pytest.mark.parametrize("arguments", ["auto --seed 42", f"replay {ROOT}/replays/examples/lifelines.yaml"])
def test_the_main_job_loads_no_model_and_no_screens(arguments):
    code = f"import sys, warcli.cli.main as m; m.run({arguments.split(maxsplit=2)}); print(*sys.modules)"
    loaded = run([sys.executable, "-c", code]).stdout.split()
    assert "warcli.game.engine" in loaded
    heavy = (
        "wcwidth",
        "warcli.puzzles",
        "warcli.model",
        "warcli.coach",
        "warcli.ui.screens",
        "warcli.ui.table",
        "warcli.ui.console",
    )
    assert not [name for name in loaded if name.startswith(heavy)]
