import os
import re
from pathlib import Path

import pytest

from tests.shell import EXAMPLE, ROOT, result, results, war
from warcli.saved.notes import notes_path


def test_json_has_replays_keys_and_the_reviews():
    war("auto --seed 2 --p2 hard -o game.yaml")
    found, checked = result("review game.yaml"), result("replay game.yaml")
    assert found.items() > checked.items()
    assert found.keys() - checked.keys() == {"chance", "skill", "loss", "luck", "decisions"}
    assert len(found["chance"]) == found["rounds"] + 1 and found["chance"][0] == 0.5
    missed = next(each for each in found["decisions"] if each["verdict"] == "missed")
    assert list(missed) == ["round", "by", "chose", "best", "gain", "loss", "verdict", "text"]
    assert (missed["by"], missed["chose"], missed["gain"]) == ("p1", "flip", 0) and missed["best"] in missed[
        "text"
    ]
    for key, each_key in (("skill", "gain"), ("loss", "loss")):
        for seat, total in found[key].items():
            parts = [each[each_key] for each in found["decisions"] if each["by"] == seat]
            assert total == pytest.approx(sum(parts))


def test_people_get_a_chart_skill_luck_and_three_moments():
    war("auto --seed 2 --p2 hard -o game.yaml")
    told = war("review game.yaml").stdout
    assert all(
        part in told for part in ("game.yaml: verified", "50% ┼", "Player 2's lifelines added", "Luck")
    )
    assert re.findall(r"^(\d)  Round \d+ ", told, re.MULTILINE) == ["1", "2", "3"]
    assert max(map(len, told.splitlines()[1:])) <= 80
    assert not os.path.exists(notes_path())


def test_every_stored_replay_can_be_reviewed():
    paths = [*map(str, ROOT.glob("tests/data/version-*/*.yaml")), *map(str, ROOT.glob("replays/examples/*"))]
    for found in results("review", *paths):
        assert found["chance"][-1] == {"p1": 1, "p2": 0, None: 0.5}[found["winner"]]
    assert war("review", *paths).stdout.count(": verified.") == len(paths)


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (EXAMPLE[: EXAMPLE.index("- {round: 4")], 3),
        (EXAMPLE[: EXAMPLE.index("- {round")], 3),
        (EXAMPLE.replace("[7S]", "[4D]"), 1),
        ("junk", 2),
    ],
    ids=["unfinished", "not begun", "mismatch", "unreadable"],
)
@pytest.mark.stress
def test_it_reads_and_exits_as_replay_does(text, status):
    Path("game.yaml").write_text(text)
    found = result("review game.yaml", status=status)
    assert found.items() >= result("replay game.yaml", status=status).items()
    assert ("chance" in found) == (status == 3)
    assert (
        war("review -", stdin=text, status=status).stderr == war("replay -", stdin=text, status=status).stderr
    )
