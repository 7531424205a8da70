"""`war play` without a terminal: line commands, and resuming."""

import os
import signal
from pathlib import Path

import pytest
import yaml

from tests.shell import EXAMPLE, actions, limit_file_size, refusal, result, size, started, until, war

FRIENDS = "play --vs friend --seed 42 -o game.yaml"


def kinds(path="game.yaml"):
    return [
        action.get("round") or f"{action.get('lifeline', 'end')} {action.get('by', '')}".strip()
        for action in actions(path)
    ]


def test_commands_play_rounds_and_lifelines():
    war(FRIENDS, stdin="\nflip\n  SWAP \r\ntrade p2\nhint\nhint p2\nhelp\nflip 2\nshuffle P1\nquit\nflip\n")
    assert kinds() == [1, 2, "swap p1", "trade p2", 3, 4, "shuffle p1"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_saved_by_windows_works(encoding):
    assert result(FRIENDS, stdin="flip 2\r\nflip\r\n".encode(encoding))["rounds"] == 3


def test_war_plays_through_the_next_war():
    assert result(FRIENDS, stdin="war\nwar\n")["wars"] == 2
    assert len(actions("game.yaml")[-1]["p1"]) == 5


def test_lines_left_over_after_the_end_are_ignored():
    played = result(FRIENDS, stdin="auto\nnonsense\n")
    assert (played["seed"], played["winner"], played["rounds"]) == (42, "p1", 90)


def test_the_default_opponent_is_normal():
    assert result("play")["players"] == {
        "p1": {"name": "Player 1", "kind": "human"},
        "p2": {"name": "CPU", "kind": "cpu", "level": "normal"},
    }


def test_the_seed_is_a_secret_until_the_game_is_over():
    done = war("play --seed 987654321 --json", stdin="flip\nhint\n")
    assert '"seed": null, "winner": null, "reason": null' in done.stdout
    assert "987654321" not in done.stdout + done.stderr
    assert "war play --resume replays/play-" in done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("flop", "'flop' is not a command"),
        ("flip 0", "from 1 up"),
        ("flip two", "from 1 up"),
        ("swap", "that lifeline is spent"),
        ("trade p2", "the computer chooses its own"),
        ("trade p3", "not a seat"),
        ("hint p2", "the computer plays that seat"),
        (" " * 5000, "not a command"),
        ("\0\x1b", "'??' is not a command"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_scripts_mistake_stops_it_with_the_game_saved(line, cause):
    message = refusal("play --level passive -o game.yaml --seed 42", stdin=f"swap\n{line}\nauto\n")
    assert "line 2" in message and cause in message
    assert kinds() == ["swap p1"]


@pytest.mark.parametrize("name", ["No", "007", "Åse Bø", "李雷", "a: b # c", "🂡"])
def test_a_name_comes_back_unchanged(name):
    assert name in war(FRIENDS, "--name", name, stdin="auto\n").stdout
    assert result("replay game.yaml")["players"]["p1"]["name"] == name


def test_a_game_never_takes_anothers_file():
    assert len({result("play --seed 1")["replay"] for _ in range(3)}) == 3
    war(FRIENDS)
    assert "--force" in refusal(FRIENDS)
    war(f"{FRIENDS} --force", stdin="flip\n")
    assert kinds() == [1]


@pytest.mark.parametrize("level", ["easy", "hard"])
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
