"""Every way of installing, and every make target, from a fresh clone."""

import sys
import tarfile
from pathlib import Path

import pytest

from tests.docs.pages import PAGES, blocks, fresh_clone, installs
from tests.shell import bash, need, run, war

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
    monkeypatch.setenv("PIPX_HOME", str(tmp_path / "pipx"))
    monkeypatch.setenv("PIPX_BIN_DIR", str(tmp_path / "env/bin"))
    monkeypatch.setenv("PIPX_MAN_DIR", str(tmp_path / "man"))
    return fresh_clone(tmp_path / "clone")


@pytest.mark.parametrize(
    "install",
    [
        "python -m build --wheel clone && python -m venv env && env/bin/pip install clone/dist/*.whl",
        "python -m build --sdist clone && python -m venv env && env/bin/pip install clone/dist/*.tar.gz",
        'python -m venv env && env/bin/pip install "git+file://$PWD/clone"',
        "pipx install ./clone",
    ],
    ids=["wheel", "source package", "git URL", "pipx"],
)
def test_an_install_runs_the_main_job_outside_the_checkout_with_the_same_bytes(clone, install):
    bash(f"{install} && rm -rf clone", timeout=SLOW)
    options = "auto --seed 42 --p1 hard --p2 easy -o"
    run(["env/bin/war", *options.split(), "game.yaml"])
    assert "verified" in run(["env/bin/war", "replay", "game.yaml"]).stdout
    assert "accuracy" in run(["env/bin/war", "review", "game.yaml"]).stdout
    assert (
        "Seed 42. Replay: " in run(["env/bin/war", "play", "--seed", "42"], stdin="next\nhint\nauto\n").stdout
    )
    assert Path("game.yaml").read_text() == war(f"{options} -").stdout


def test_the_source_package_has_the_docs_the_examples_and_all_that_the_tests_need(clone):
    bash("python -m build --sdist clone", timeout=SLOW)
    with tarfile.open(next(clone.glob("dist/*.tar.gz"))) as package:
        packed = {name.partition("/")[2] for name in package.getnames()}
    tracked = set(bash("git ls-files", cwd=clone).stdout.splitlines())
    assert tracked - packed == {".gitattributes", ".gitignore", ".ci/run"}


def test_an_old_python_is_named_as_the_cause(clone):
    Path("sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 18)")
    done = bash(
        "make run", cwd=clone, env={"PYTHONPATH": str(Path.cwd()), "PYTHON": sys.executable}, status=2
    )
    assert "needs Python 3.10 or later" in done.stderr


@pytest.mark.parametrize("code", BLOCKS)
def test_a_documented_set_up_works_from_a_fresh_clone(clone, code):
    if "[fast]" in code or "make bench" in code:
        need("numba")
    # The benchmarks shrink, and the tests inside this test run one file, so that they do not recurse.
    env = {"WAR_QUICK": "1", "PYTEST_ADDOPTS": "tests/game/test_randomness.py", "PYTHON": sys.executable}
    done = bash(f"unset MAKEFLAGS MAKELEVEL; set -e\n{code}", cwd=clone, env=env, timeout=SLOW)
    assert "make run" not in code or "You against CPU" in done.stdout
    assert "make test" not in code or "3 passed" in done.stdout
