"""Leaving a game and coming back to it, with line commands."""

import os
import re
import signal
from pathlib import Path

import pytest
import yaml

from tests.shell import (
    EXAMPLE,
    actions,
    as_ordinary_user,
    bash,
    kinds,
    limit_file_size,
    refusal,
    result,
    run,
    size,
    started,
    until,
    war,
)
from warcli.game.events import FLIP
from warcli.game.rules import Kind, Level, Player, Rules, computer, person
from warcli.game.setup import Setup
from warcli.storage.replay.format import replay_bytes

FRIENDS = "play --vs friend --seed 42 -o game.yaml"


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.stress
def test_a_game_left_and_resumed_has_the_same_bytes(level):
    steps = ["flip 9\n", "trade\n", "hint\nflip 30\nswap\n", "", "auto\n"]
    war(f"play --seed 3 --level {level} -o whole.yaml", stdin="".join(steps))
    war(f"play --seed 3 --level {level} -o parts.yaml")
    for step in steps:
        war("play --resume parts.yaml", stdin=step)
    assert Path("parts.yaml").read_bytes() == Path("whole.yaml").read_bytes()
    assert any(action.get("by") == "p2" for action in actions("whole.yaml"))


@pytest.mark.parametrize(
    "after", ["actions:", "actions:\n-", "left: [8, 5]}", "- {round: 2, p1", "[0, 13]}\n", "wars: 1"]
)
@pytest.mark.stress
def test_a_file_cut_by_a_crash_is_resumed_in_place(after):
    cut = EXAMPLE.index(after) + len(after)
    Path("game.yaml").write_text(EXAMPLE[:cut])
    war("play --resume game.yaml", stdin="auto\n")
    assert Path("game.yaml").read_text().startswith(EXAMPLE[: EXAMPLE.rindex("\n", 0, cut + 1)])
    assert os.listdir() == ["game.yaml"]
    war("replay game.yaml")


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: f"# mine\n{text}",
        lambda text: f"{text}# mine",
        lambda text: yaml.safe_dump(yaml.safe_load(text)),
    ],
)
@pytest.mark.stress
def test_an_edited_replay_goes_on_in_a_new_file(edit):
    war(FRIENDS, stdin="flip 5\nswap\n")
    edited = edit(Path("game.yaml").read_text())
    Path("edited.yaml").write_text(edited)
    moved = result("play --resume edited.yaml", stdin="auto\n")["replay"]
    war("play --resume game.yaml", stdin="auto\n")
    assert Path(moved).read_bytes() == Path("game.yaml").read_bytes()
    assert Path("edited.yaml").read_text() == edited


def test_resuming_with_another_output_leaves_the_original():
    war(FRIENDS, stdin="flip\n")
    war("play --resume game.yaml -o copy.yaml", stdin="flip\n")
    war("play --resume game.yaml --no-replay", stdin="flip\n")
    assert (kinds(), kinds("copy.yaml")) == ([1], [1, 2])


def test_a_bare_resume_takes_the_latest_unfinished_game_of_a_person():
    assert "no unfinished game" in refusal("play --resume")
    older, wanted, finished = (
        result("play --level passive", stdin=moves)["replay"] for moves in ("", "", "auto\n")
    )
    computers = Path("replays/auto.yaml")
    computers.write_text(war("auto --seed 42 -o -").stdout[:1000])
    Path("replays/junk.yaml").write_bytes(b"\0")
    for age, path in enumerate([computers, finished, wanted, older]):
        os.utime(path, (1000 - age, 1000 - age))
    assert f"Resuming {wanted}." in war("play --resume", stdin="swap\n").stderr
    assert kinds(wanted) == ["swap p1"]


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (EXAMPLE, 2, "finished"),
        (EXAMPLE.replace("[8, 5]", "[9, 4]"), 1, "does not match"),
        ("hello", 2, "not a replay"),
    ],
    ids=["finished", "mismatching", "foreign"],
)
def test_a_file_that_cannot_go_on_is_refused_and_left_alone(text, status, cause):
    Path("game.yaml").write_text(text)
    assert cause in refusal("play --resume game.yaml", status=status)
    assert Path("game.yaml").read_text() == text


def test_a_game_in_progress_keeps_other_writers_out_until_it_is_killed():
    Path("game.yaml").write_text("replaced, so the lock must move with it")
    with started(f"{FRIENDS} --force") as process:
        process.stdin.write(b"flip\n")
        process.stdin.flush()
        until(lambda: size("game.yaml") > 100 and kinds() == [1])
        for second in ("play --resume", "play --force -o", "auto --force -o", "sim --force --csv"):
            assert "another war process" in refusal(f"{second} game.yaml")
        war("replay game.yaml", status=3)
        process.send_signal(signal.SIGKILL)
    assert result("play --resume game.yaml", stdin="auto\n")["rounds"] == 90


def test_a_full_disk_stops_the_game_where_it_can_be_resumed():
    done = war(FRIENDS, stdin="auto\n", status=2, preexec_fn=limit_file_size(1000))
    assert "cannot write" in done.stderr and "war play --resume game.yaml" in done.stdout
    saved = len(actions("game.yaml"))
    assert done.stdout.count("Round ") == saved and f"Left after {saved} rounds" in done.stdout
    assert result("play --resume game.yaml", stdin="auto\n")["rounds"] == 90


def in_order_of_age(*paths):
    for age, path in enumerate(paths):
        os.utime(path, (1000 - age, 1000 - age))


def test_a_game_that_went_on_in_a_newer_file_is_not_offered_again():
    old = Path(result("play --seed 42 --level passive", stdin="flip\n")["replay"])
    old.write_bytes(old.read_bytes().replace(b"\n", b"\r\n"))
    in_order_of_age(old)
    new = result("play --resume", stdin="auto\n")["replay"]
    warning, error = war("play --resume", status=2).stderr.splitlines()
    assert f"{old}: that game went on in {new}" in warning and os.path.abspath("replays") in error
    assert len(os.listdir("replays")) == 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(path.read_text("utf-8").encode("cp1252")), "Windows-1252"),
        (lambda path: path.write_bytes(path.read_bytes() + bytes(40)), "NUL"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"round: 1", b"round: 2")),
            "does not match",
        ),
        (lambda path: path.chmod(0), "Permission denied"),
    ],
)
@pytest.mark.stress
def test_a_game_is_never_passed_over_in_silence(damage, cause):
    older, newer = (result("play --name Åse", stdin="flip\n")["replay"] for _ in range(2))
    damage(Path(newer))
    in_order_of_age(newer, older)
    warning, resuming = run([*as_ordinary_user(), "war", "play", "--resume"]).stderr.splitlines()
    assert newer in warning and cause in warning and older in resuming


def test_a_folder_that_cannot_be_read_is_named():
    os.mkdir("replays", 0)
    errors = run([*as_ordinary_user(), "war", "play", "--resume"], status=2).stderr
    assert os.path.abspath("replays") in errors and "Permission denied" in errors


@pytest.mark.parametrize(
    "name", ["a b's.yaml", "tab\t.yaml", "\udcff.yaml", "-x.yaml", "line\n", "$HOME%s\\.yaml"], ids=ascii
)
@pytest.mark.stress
def test_the_printed_command_resumes_this_very_file(name):
    told = war("play --level passive", f"--output={name}", stdin="flip\n").stdout
    bash(re.search("(?s)war play --resume .*", told)[0], stdin="swap\n")
    assert kinds(name) == [1, "swap p1"] and os.listdir() == [name]


def test_from_plays_on_before_a_rounds_lifelines_in_a_new_file():
    Path("game.yaml").write_text(EXAMPLE)
    again = result("play --resume game.yaml --from 3")["replay"]
    assert kinds(again)[:3] == [1, "trade p2", 2] and "swap p1" not in kinds(again)
    assert "never reached" in refusal("play --resume game.yaml --from 6")
    assert "another name" in refusal("play --resume game.yaml --from 3 -o game.yaml --force")
    assert Path("game.yaml").read_text() == EXAMPLE


def test_from_makes_a_person_of_p1_in_a_game_between_computers():
    war("auto --seed 42 -o game.yaml")
    again = result("play --resume game.yaml --from 90", stdin="flip\n")
    assert (again["players"]["p1"]["kind"], again["winner"], again["rounds"]) == ("human", "p1", 90)


def unfinished_game_of(first, second):
    setup = Setup(42, Rules(), (first, second))
    os.makedirs("replays", exist_ok=True)
    Path("replays/game.yaml").write_bytes(data := replay_bytes(setup, setup.new_game().apply(FLIP)))
    in_order_of_age("replays/game.yaml")
    return data


@pytest.mark.parametrize("options", ["", "-o replays/game.yaml --force", "--from 2"])
def test_a_person_takes_each_programs_seat_in_a_new_file(options):
    original = unfinished_game_of(Player("ann", Kind.PROGRAM), Player("bo", Kind.PROGRAM))
    again = result(f"play --resume replays/game.yaml {options}", stdin="swap p2\n")
    assert again["players"] == {"p1": {"name": "ann", "kind": "human"}, "p2": {"name": "bo", "kind": "human"}}
    assert kinds(again["replay"]) == [1, "swap p2"] and Path("replays/game.yaml").read_bytes() == original


def test_a_bare_resume_takes_a_programs_game_only_if_a_person_plays_in_it_and_only_once():
    unfinished_game_of(Player("human", Kind.PROGRAM), computer("CPU", Level.EASY))
    assert "no unfinished game" in refusal("play --resume")
    unfinished_game_of(person("Ann"), Player("bo", Kind.PROGRAM))
    assert result("play --resume", stdin="auto\n")["rounds"] == 90
    assert "that game went on in" in war("play --resume", status=2).stderr
