import os
import re
from pathlib import Path

import pytest

from tests.shell import EXAMPLE, ROOT, result, results, war
from tests.storage.saved.games import record_path

IDEAS = ("dodge", "trap", "wait")


def test_json_has_replays_keys_and_the_reviews():
    war("auto --seed 2 --p2 hard -o game.yaml")
    found, checked = result("review game.yaml"), result("replay game.yaml")
    assert found.items() > checked.items()
    assert found.keys() - checked.keys() == {
        "chance",
        "skill",
        "loss",
        "luck",
        "decisions",
        "accuracy",
        "waits",
    }
    assert len(found["chance"]) == found["rounds"] + 1 and found["chance"][0] == 0.5
    missed = next(each for each in found["decisions"] if each["verdict"] == "missed")
    assert list(missed) == [
        "round",
        "by",
        "chose",
        "best",
        "gain",
        "loss",
        "verdict",
        "scored",
        "text",
        "choices",
        "idea",
    ]
    assert (missed["by"], missed["chose"], missed["gain"]) == ("p1", "flip", 0)
    assert missed["best"] in missed["text"] and missed["idea"] in ("dodge", "trap")
    first, last, skill = found["chance"][0], found["chance"][-1], found["skill"]
    assert last == pytest.approx(first + skill["p1"] - skill["p2"] + found["luck"], abs=1e-5)
    for key, each_key in (("skill", "gain"), ("loss", "loss")):
        for seat, total in found[key].items():
            parts = [each[each_key] for each in found["decisions"] if each["by"] == seat]
            assert total == pytest.approx(sum(parts))


def test_json_has_each_choices_figures_the_right_waits_apart_and_the_accuracy():
    war("auto --seed 3 --p1 normal --p2 hard -o game.yaml")
    found = result("review game.yaml")
    for each in found["decisions"] + found["waits"]:
        choices = each["choices"]
        assert each["best"] == max(choices, key=lambda name: round(sum(choices[name].values()), 9))
        assert each["gain"] == pytest.approx(
            choices[each["chose"]]["chance"] - choices["flip"]["chance"], abs=1e-5
        )
    assert {(each["chose"], each["best"], each["loss"], each["idea"]) for each in found["waits"]} == {
        ("flip", "flip", 0, "wait")
    }
    assert ("flip", "flip") not in {(each["chose"], each["best"]) for each in found["decisions"]}
    skill, loss = found["skill"]["p1"], found["loss"]["p1"]
    assert found["accuracy"] == {
        "p1": pytest.approx(skill / (skill + loss), abs=1e-5),
        "p2": 1,
    }


def test_people_get_a_chart_a_score_and_all_of_their_decisions():
    war("play --seed 3 --level hard -o game.yaml", stdin="flip 30\nswap\nauto\n")
    told, found = war("review game.yaml").stdout, result("review game.yaml")
    assert all(
        part in told for part in ("game.yaml: verified", "50% ┼", "decisions right", "You used your swap")
    )
    rounds = list(map(int, re.findall(r"^[✓✗] Round (\d+) ", told, re.MULTILINE)))
    waits = [each["round"] for each in found["waits"] if each["by"] == "p1"]
    assert rounds == sorted(rounds) and waits and set(waits) <= set(rounds) and "· Round 31 " in told
    assert max(map(len, told.splitlines()[1:])) <= 80
    assert not os.path.exists(record_path())


def test_a_long_game_of_computers_gets_both_scores_and_a_short_list():
    war("auto --seed 960 -o game.yaml")
    told = war("review game.yaml").stdout
    assert told.count("decisions right") == 2 and len(re.findall("^[✓✗] Round", told, re.MULTILINE)) == 6


def test_a_game_that_the_model_cannot_judge_has_no_figure_and_no_grade():
    war("auto --deck 32 --pickup winner-first --seed 336 --p1 hard --p2 easy -o game.yaml")
    told, found = war("review game.yaml").stdout, result("review game.yaml")
    assert "cannot judge" in told and "%" not in told and "○ Round" in told
    assert (found["decisions"], found["waits"], found["luck"]) == ([], [], None)
    assert found["chance"][:-1] == [None] * found["rounds"]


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


@pytest.mark.stress
def test_many_games_end_with_the_totals_of_each_players_scored_decisions():
    war("tournament easy passive --games 2 --seed 1 --replays games")
    war("play --seed 3 --name easy --level hard -o games/own.yaml", stdin="flip 3\nshuffle\nauto\n")
    games, told = results("review games"), war("review games").stdout
    for line, (name, played) in zip(told.splitlines()[-2:], [("easy", 3), ("passive", 2)], strict=True):
        scored = [
            each
            for game in games
            for each in game["decisions"] + game["waits"]
            if each["scored"] and game["players"][each["by"]]["name"] == name
        ]
        right = sum(each["verdict"] in ("best", "fine") for each in scored)
        lost = [sum(each["loss"] for each in scored if each["idea"] == idea) for idea in IDEAS]
        assert line.split() == [
            name,
            str(played),
            str(len(scored)),
            str(right),
            *(f"{100 * each:.1f}" for each in lost),
        ]
    assert told.splitlines()[-3].split() == ["games", "decisions", "right", "dodge", "trap", "wait"]


def test_with_json_the_totals_go_to_standard_error_and_one_game_has_none():
    Path("game.yaml").write_text(EXAMPLE)
    assert "Totals" in war("review game.yaml game.yaml --json").stderr
    assert "Totals" not in war("review game.yaml").stdout
