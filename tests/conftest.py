import os
import signal
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, settings

from warcli.system import FATAL_SIGNALS

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.shell", "tests.screen", "tools.fuzz")


@pytest.fixture(autouse=True, scope="session")
def signals_reach_children():
    """`make test &` and `nohup` ignore signals that the tests send, and children would inherit that.

    A handler that does nothing keeps them harmless here, and is not inherited.
    """
    for number in FATAL_SIGNALS:
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, monkeypatch):
    """Every test starts in an empty folder, with `war` on the path and a user's ordinary environment."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("WAR_DATA_DIR", str(tmp_path_factory.mktemp("data")))  # never the real notes
    monkeypatch.setenv("TERM", "xterm")
    for name in (
        "WAR_REPLAY_DIR",
        "NO_COLOR",
        "CLICOLOR",
        "PYTHONUNBUFFERED",
        "PYTHONDONTWRITEBYTECODE",
        "PYTHONIOENCODING",
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(params=["C parser", "Python parser"])
def either_parser(request, monkeypatch):
    if request.param == "Python parser":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    elif not hasattr(yaml, "CBaseLoader"):
        pytest.skip("this PyYAML has no C parser")


@pytest.fixture
def terminal():
    """Start programs on emulated terminals, and end them after the test."""
    from tests.screen import Screen

    screens = []

    def start(command, **options):
        screens.append(Screen(command, **options))
        return screens[-1]

    yield start
    for screen in screens:
        screen.close()
