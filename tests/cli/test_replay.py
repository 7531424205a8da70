import multiprocessing
import os
from pathlib import Path

import pytest

from tests.shell import EXAMPLE, STORED, actions, as_ordinary_user, bash, refusal, result, results, run, war
from warcli.cli import main


@pytest.fixture(autouse=True)
def files(empty_folder):
    Path("good").write_text(EXAMPLE)
    Path("wrong").write_text(EXAMPLE.replace("p2: [7S]", "p2: [4D]"))
    Path("junk").write_text("Dear diary\n")
    Path("cut").write_text(EXAMPLE[: EXAMPLE.index("- {round: 4")])


@pytest.mark.parametrize(
    ("names", "status"), [("good good", 0), ("good cut", 3), ("cut junk good", 2), ("cut junk wrong good", 1)]
)
def test_every_file_is_checked_and_the_worst_decides_the_exit(names, status):
    statuses = {"good": "verified", "cut": "unfinished", "junk": "unreadable", "wrong": "mismatch"}
    checked = [(line["file"], line["status"]) for line in results(f"replay {names}", status=status)]
    assert checked == [(name, statuses[name]) for name in names.split()]


def test_a_mismatch_names_the_file_the_line_the_round_and_both_cards():
    message = "wrong:19: round 4 does not match: the file has p2 playing 4D, the engine plays 7S"
    assert refusal("replay wrong", status=1) == message
    assert result("replay wrong", status=1) == {
        "file": "wrong",
        "status": "mismatch",
        "error": message[10:],
        "line": 19,
    }


def test_the_json_of_a_verified_file_is_the_games_result():
    played = result("auto --seed 5 --p1 easy -o game.yaml")
    assert result("replay game.yaml") == {"file": "game.yaml", "status": "verified"} | played


def test_an_unfinished_game_has_no_winner_yet_and_can_be_resumed():
    found = result("replay cut", status=3)
    assert [found[key] for key in ("winner", "reason", "rounds", "wars", "cards")] == [
        None,
        None,
        3,
        1,
        {"p1": 2, "p2": 11},
    ]
    assert "war play --resume cut" in war("replay cut", status=3).stdout


def test_standard_input_is_read_as_bytes():
    Path("-").mkdir()
    assert result("replay -", stdin=EXAMPLE.encode("utf-16"))["status"] == "verified"


def test_the_telling_stops_at_the_mismatch():
    told = war("replay wrong -v", status=1).stdout
    assert "Round 3" in told and "Round 4" not in told


def test_from_and_to_narrow_the_telling_and_never_the_check():
    assert results("replay good -v --from 3 --to 4")[:-1] == actions("good")[3:7]
    assert results("replay good -v --from 5")[:-1] == actions("good")[7:]
    assert war("replay wrong -v --to 1", status=1).stdout.count("Round") == 1


def test_watching_without_a_terminal_prints_the_telling():
    assert war("replay good --watch --delay 0").stdout == war("replay good -v").stdout


@pytest.mark.parametrize(
    ("path", "cause"), [("missing", "No such file"), ("/dev/zero", "larger than 40 MiB")]
)
def test_what_cannot_be_read_is_named_with_the_cause(path, cause):
    assert cause in refusal(f"replay {path}")
    assert result(f"replay {path}", status=2)["line"] is None


@pytest.mark.parametrize("command", ["replay", "review"])
def test_a_folder_stands_for_the_replays_in_it(command):
    Path("games/inner.yaml").mkdir(parents=True)
    assert "a folder with no .yaml" in refusal(f"{command} games")
    for name in ("b.yaml", "a.YML", "notes.txt", "._b.yaml"):
        Path("games", name).write_text(EXAMPLE)
    assert [line["file"] for line in results(f"{command} games good")] == [
        "games/a.YML",
        "games/b.yaml",
        "good",
    ]


def test_a_bad_replay_in_a_subfolder_fails_the_check():
    os.makedirs("sub/old")
    os.rename("good", "sub/ok.yaml")
    os.rename("wrong", "sub/old/bad.yaml")
    assert [line["status"] for line in results("replay sub", status=1)] == ["verified", "mismatch"]


def test_a_subfolder_that_cannot_be_read_does_not_pass():
    os.makedirs("sub/locked", 0)
    os.rename("good", "sub/ok.yaml")
    assert (
        "sub/locked: Permission denied" in run([*as_ordinary_user(), "war", "replay", "sub"], status=2).stderr
    )


@pytest.mark.parametrize("command", ["replay", "replay --json", "review --json"])
def test_standard_error_ends_with_the_total_and_every_file_that_failed(command):
    errors = war(f"{command} cut good junk wrong good", status=1).stderr
    assert errors.endswith(
        "2 verified, 3 failed:\n  cut: unfinished\n  junk: unreadable\n  wrong: mismatch\n"
    )


def test_only_several_files_have_a_total():
    assert war("replay good good").stderr == "2 verified, 0 failed\n"
    assert war("replay good").stderr == ""


@pytest.mark.stress
@pytest.mark.parametrize(
    ("command", "method"), [("replay -v", "spawn"), ("replay --json", "fork"), ("review", "spawn")]
)
def test_workers_change_nothing_in_the_output(command, method, monkeypatch, capfd):
    def output(jobs):
        code = main.run(f"{command} --jobs {jobs} wrong good junk cut missing good".split())
        return code, capfd.readouterr()

    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: context)
    monkeypatch.setattr("warcli.arena.workers.BATCH_SECONDS", 0)
    assert output(2) == output(1)


def test_standard_input_is_read_among_many_files():
    assert war("replay --jobs 2" + " good" * 300 + " -", stdin=EXAMPLE).stderr == "301 verified, 0 failed\n"


@pytest.mark.stress
def test_a_long_check_shows_a_bar_which_gives_way_to_the_total(terminal):
    os.mkfifo("slow")
    screen = terminal("sh -c 'war replay --jobs 1 slow good > /dev/null'")
    with open("slow", "w") as slow:
        screen.settle(0.6)
        slow.write(EXAMPLE)
    assert screen.ends() == 0
    assert b"50%" in screen.raw
    assert screen.text.strip() == "2 verified, 0 failed"


def test_endless_input_is_refused():
    assert "larger than" in bash("yes | war replay -", status=2).stderr


def test_control_characters_from_a_file_or_its_name_never_reach_the_terminal():
    Path("a\x1bb").write_text(EXAMPLE.replace("CPU", r'"\e[2J\x9b\u202e\n"'))
    Path("c\x1bd").write_text(EXAMPLE.replace("won", r'"\e[2J"'))
    done = war("replay -v a\x1bb c\x1bd", status=2)
    assert "?[2J???" in done.stdout
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_at_prints_both_true_stacks_before_a_rounds_lifelines():
    assert war("replay good --at 1").stdout == "KH 7S 2C 9D 4H QS 3C / 5D 4D JC 6S AD 8C\n"
    before_the_trade = result("replay good --at 2")
    assert before_the_trade["position"].endswith(" / 4D JC 6S AD 8C")
    assert before_the_trade.items() > result("replay good").items()
    assert war("replay cut --at 4", status=3).stdout == war("replay good --at 4").stdout


def test_a_position_plays_on_as_the_game_did():
    whole = result("auto --seed 1 --pickup winner-first -o game.yaml")
    position = war("replay game.yaml --at 40").stdout
    rest = result("auto --pickup winner-first --deal", position)
    assert (rest["winner"], rest["rounds"]) == (whole["winner"], whole["rounds"] - 39)


@pytest.mark.parametrize(
    ("arguments", "status"), [("good --at 6", 2), ("cut --at 5", 2), ("wrong --at 1", 1)]
)
def test_no_position_is_printed_for_a_round_never_reached_or_a_wrong_file(arguments, status):
    done = war(f"replay {arguments}", status=status)
    assert done.stdout == "" and ("never reached" if status == 2 else "does not match") in done.stderr


@pytest.mark.stress
def test_a_huge_name_opens_and_is_told_in_little_memory():
    Path("huge").write_text(
        war("auto --seed 7 --pickup player-order --max-rounds 400 -o -").stdout.replace(
            "Player 1", "x" * 4_000_000
        )
    )
    assert "verified" in bash("ulimit -v 1000000; war replay huge -v && war review huge").stdout


def test_a_person_who_takes_a_programs_seat_does_not_inherit_its_fault():
    war(
        "play --from 3 -o again.yaml --resume",
        str(STORED.with_name("version-4") / "faults.yaml"),
        stdin="auto\n",
    )
    assert "faults" not in result("replay again.yaml")
