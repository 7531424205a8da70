import os
from pathlib import Path

import pytest

from warcli.storage.replay.folders import replays_in


def make(*paths):
    for path in map(Path, paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()


def test_subfolders_are_searched_in_the_order_of_the_paths_and_hidden_ones_are_not():
    wanted = ["top/a.YML", "top/b/c.yaml/d.yaml", "top/b/z.yaml", "top/c.yaml"]
    make(*wanted, "top/.git/a.yaml", "top/b/._z.yaml", "top/notes.txt")
    assert replays_in("top", with_subfolders=True) == wanted
    assert replays_in("top", with_subfolders=False) == ["top/a.YML", "top/c.yaml"]


@pytest.mark.parametrize("target", [".", "..", "../..", "link"])
def test_a_link_that_leads_in_a_circle_adds_nothing(target):
    make("top/sub/a.yaml", "outside.yaml")
    os.symlink(target, "top/sub/link")
    assert replays_in("top", with_subfolders=True) == ["top/sub/a.yaml"]


def test_a_link_to_another_folder_is_followed_once():
    make("to/a.yaml", "top/b.yaml")
    os.symlink("../to", "top/link")
    os.symlink(".", "to/again")
    assert replays_in("top", with_subfolders=True) == ["top/b.yaml", "top/link/a.yaml"]
