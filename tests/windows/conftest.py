"""These tests run the Windows form of `war` under Wine, which `make test-windows` sets up."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.shell import ROOT

SET_UP = ROOT / ".venv-windows"
WINE = {
    "WINEPREFIX": str(SET_UP / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "ucrtbase=n,b",
    "LC_ALL": "C.UTF-8",
}


def on_windows(*paths):
    return ";".join(f"Z:{path}".replace("/", "\\") for path in paths)


@pytest.fixture(autouse=True, scope="session")
def wine_stays_up():
    """Or its services would start with each command, and keep that command's pipes open for seconds."""
    quiet = {"env": os.environ | WINE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], **quiet)
    subprocess.run(["wineboot"], check=True, **quiet)
    yield
    subprocess.run(["wineserver", "--kill"], **quiet)


@pytest.fixture(autouse=True)
def war_under_wine(empty_folder, tmp_path_factory, monkeypatch):
    """From here on `war` is the Windows one, and `winpython` its interpreter."""
    commands = tmp_path_factory.mktemp("bin")
    python = f"wine {SET_UP}/python/python.exe"
    for name, command in (("war", f"{python} -m warcli"), ("winpython", python)):
        Path(commands, name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        Path(commands, name).chmod(0o755)
    Path(commands, "war.bat").write_text(f"@{on_windows(SET_UP / 'python/python.exe')} -m warcli %*\r\n")
    for name, value in {
        "PATH": f"{commands}:{os.environ['PATH']}",
        **WINE,
        "WINEPATH": on_windows(commands, SET_UP / "python", SET_UP / "python/Library/bin"),
        "PYTHONPATH": on_windows(ROOT, SET_UP / "site"),
        "WAR_DATA_DIR": on_windows(os.environ["WAR_DATA_DIR"]),
    }.items():
        monkeypatch.setenv(name, value)
