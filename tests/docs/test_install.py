"""Installing, from a fresh clone."""

import re
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

from tests.docs.pages import PAGES, blocks, fresh_clone, installs
from tests.shell import bash, run, war
from warcli import __version__

pytestmark = pytest.mark.install
SLOW = 1800

BLOCKS = [
    pytest.param(code, id=f"{page.name}: {code[:12]}")
    for page in PAGES
    for _, code in blocks(page, "sh")
    if installs(code)
]


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")  # which takes longer than all the rest
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "true")
    monkeypatch.setenv("PIPX_HOME", str(tmp_path / "pipx"))
    monkeypatch.setenv("PIPX_BIN_DIR", str(tmp_path / "env/bin"))
    monkeypatch.setenv("PIPX_MAN_DIR", str(tmp_path / "man"))
    return fresh_clone(tmp_path / "clone")


def test_a_built_package_runs_the_main_job_outside_the_checkout_with_the_same_bytes(clone):
    """The wheel is built from the source package, which must hold all that the tests need."""
    bash("python -m build clone && python -m venv --without-pip env", timeout=SLOW)
    bash("pip --python env/bin/python install clone/dist/*.whl", timeout=SLOW)
    with tarfile.open(next(clone.glob("dist/*.tar.gz"))) as package:
        packed = {name.partition("/")[2] for name in package.getnames()}
    tracked = set(bash("git ls-files", cwd=clone).stdout.splitlines())
    assert tracked - packed == {".gitattributes", ".gitignore", ".ci/run"}
    shutil.rmtree(clone)
    options = "auto --seed 42 --p1 hard --p2 easy -o"
    run(["env/bin/war", *options.split(), "game.yaml"])
    assert "decisions right" in run(["env/bin/war", "review", "game.yaml"]).stdout
    assert (
        "Seed 42. Replay: " in run(["env/bin/war", "play", "--seed", "42"], stdin="next\nhint\nauto\n").stdout
    )
    assert run(["env/bin/war", "puzzle", "--json"]).stdout == war("puzzle --json").stdout
    assert Path("game.yaml").read_text() == war(f"{options} -").stdout


def test_an_old_python_is_named_as_the_cause(clone):
    Path("sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 18)")
    done = bash(
        "make run", cwd=clone, env={"PYTHONPATH": str(Path.cwd()), "PYTHON": sys.executable}, status=2
    )
    assert "needs Python 3.10 or later" in done.stderr


@pytest.mark.parametrize("code", BLOCKS)
def test_a_documented_set_up_works_from_a_fresh_clone(clone, code):
    """All but `make test`, which set up and started these very tests."""
    code = re.sub("(?m)^make test.*", "", code)
    script = f"unset MAKEFLAGS MAKELEVEL; set -e\n{code}"
    done = bash(script, cwd=clone, env={"PYTHON": sys.executable}, timeout=SLOW)
    assert "make run" not in code or "You against CPU" in done.stdout
    assert "pipx" not in code or f"war {__version__}" in run(["env/bin/war", "--version"]).stdout
