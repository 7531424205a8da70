"""`war play --daily` from a script."""

import os
from pathlib import Path

import pytest

from warcli.cli.main import run


@pytest.mark.parametrize("typed", ["2020-03-04", " 2020/3/4", "20200304", "2020.03.04"])
def test_a_date_is_read_as_people_write_it(typed, monkeypatch):
    monkeypatch.setattr("sys.stdin", open(os.devnull))  # noqa: SIM115
    assert run(["play", "--daily", typed, "-o", "game.yaml"]) == 0
    assert "seed: 20200304\n" in Path("game.yaml").read_text()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2020-02-30", "not a date"),
        ("04/03/2020", "year, month and day"),
        ("", "not a date"),
        ("9999-12-31", "still to come"),
    ],
    ids=["no such day", "another order", "empty", "later"],
)
def test_a_date_that_is_none_or_is_still_to_come_is_refused(typed, cause, capsys):
    assert run(["play", f"--daily={typed}"]) == 2
    assert cause in capsys.readouterr().err and not os.listdir()
