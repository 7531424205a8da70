import csv
import json
import os
import re
import shutil
import signal
import sys
from collections import Counter
from pathlib import Path
from statistics import pstdev

import pytest

from tests.shell import (
    PATIENCE,
    ROOT,
    as_ordinary_user,
    bash,
    is_asleep,
    limit_file_size,
    need,
    refusal,
    result,
    results,
    run,
    size,
    started,
    until,
    war,
)
from warcli.terminal.screens.start import MEAN_ROUNDS

COLUMNS = ["seed", "winner", "reason", "rounds", "wars"]


def rows(path="games.csv"):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def as_row(game):
    return {key: "" if game[key] is None else str(game[key]) for key in COLUMNS}


@pytest.fixture
def plain_install():
    """An environment in which Numba cannot be imported."""
    os.mkdir("hidden")
    Path("hidden/numba.py").write_text("raise ImportError")
    return {"PYTHONPATH": os.path.abspath("hidden")}


@pytest.mark.parametrize(
    "options", ["--max-rounds 2", "--p1 easy --p2 normal --war-cards 10", "--p1 hard --lifelines none"]
)
def test_game_k_is_the_game_that_auto_plays_with_seed_plus_k(options):
    war(f"sim --games 4 --seed {2**64 - 2} --csv games.csv {options}")
    assert rows() == [
        as_row(result(f"auto --no-replay --seed {seed} {options}")) for seed in (2**64 - 2, 2**64 - 1, 0, 1)
    ]


def test_json_sums_up_the_rows():
    found = result("sim --games 200 --seed 1 --max-rounds 300 --csv games.csv")
    games = rows()
    rounds, wars = ([int(game[key]) for game in games] for key in ("rounds", "wars"))
    wins, reasons = (Counter(game[key] for game in games) for key in ("winner", "reason"))
    ended = [int(game["rounds"]) for game in games if game["reason"] != "round-limit"]
    ranked, one = sorted(rounds), result("auto --max-rounds 300")
    assert found == {
        "seed": 1,
        "games": 200,
        "partial": False,
        "rules": one["rules"],
        "players": one["players"],
        "wins": {"p1": wins["p1"], "p2": wins["p2"], "draw": wins[""]},
        "reasons": {
            reason: reasons[reason] for reason in ("all-cards", "short-in-war", "loop", "round-limit")
        },
        "rounds": {
            "mean": sum(rounds) / 200,
            "min": ranked[0],
            "p50": ranked[99],
            "p90": ranked[179],
            "p99": ranked[197],
            "max": 300,
            "sd": pytest.approx(pstdev(rounds)),
        },
        "ended": {"games": len(ended), "mean": sum(ended) / len(ended)},
        "wars": {"mean": sum(wars) / 200, "max": max(wars)},
        "shortest": {"seed": 1 + rounds.index(ranked[0]), "rounds": ranked[0]},
        "longest": {"seed": 1 + rounds.index(300), "rounds": 300},
    }


def test_default_games_have_the_known_length():
    need("numba")
    found = result("sim --games 200,000 --seed 1")
    assert (round(found["rounds"]["mean"], 1), found["rounds"]["p50"], round(found["wars"]["mean"], 1)) == (
        235.7,
        180,
        14.8,
    )


@pytest.mark.parametrize(("war_size", "promised"), MEAN_ROUNDS.items())
def test_games_last_as_long_as_the_start_screen_says(war_size, promised):
    mean = result(f"sim --games 20,000 --seed 1 --war-cards {war_size}")["rounds"]["mean"]
    assert mean == pytest.approx(promised, rel=0.03)


def test_results_depend_neither_on_jobs_nor_on_numba(plain_install):
    runs = [("--jobs 1", None), ("--jobs 3", None), ("--jobs 2", plain_install)]
    first, *others = [war(f"sim --games 15000 --seed 5 --csv - {jobs}", env=env) for jobs, env in runs]
    assert all((other.stdout, other.stderr) == (first.stdout, first.stderr) for other in others)
    assert len(first.stdout.splitlines()) == 15001 and "95% interval" in first.stderr


def test_the_printed_commands_reproduce_the_shortest_and_longest_game():
    answer = war("sim --games 30 --seed 1 --p2 easy --war-cards 5 --deal 'K K Q / rest'").stdout
    commands = re.findall(r"est, ([\d,]+) rounds?: war (.*)", answer)
    assert len(commands) == 2
    for rounds, command in commands:
        assert f"{result(command)['rounds']:,}" == rounds


def test_replays_are_written_one_a_game_and_only_on_request():
    war("sim --games 3")
    assert os.listdir() == []
    for _ in range(2):
        war("sim --games 120 --seed 100 --p1 easy --replays 'my games' --csv games.csv")
    assert list(map(as_row, results("replay", *sorted(map(str, Path("my games").iterdir()))))) == rows()


def test_csv_replaces_only_its_own_kind_without_force():
    Path("games.csv").write_text("precious")
    assert "--force" in refusal("sim --games 2 --csv games.csv")
    war("sim --games 2 --csv games.csv --force")
    war("sim --games 3 --csv games.csv")
    assert "cannot write" in refusal("sim --games 500 --csv games.csv", preexec_fn=limit_file_size(1000))
    assert (len(rows()), os.listdir()) == (3, ["games.csv"])


def test_a_workers_fault_is_reported_once():
    # The first replay that is this large comes after the workers have started.
    message = refusal(
        "sim --games 5000 --seed 0 --jobs 2 --replays games", preexec_fn=limit_file_size(70_000)
    )
    assert "cannot write" in message


def workers_of(process):
    return list(map(int, Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()))


def is_running(pid):
    try:
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.fixture
def long_run():
    if sys.platform != "linux":
        pytest.skip("workers are found through /proc")
    with started(
        "sim --games 1,000,000,000 --seed 1 --jobs 2 --csv games.csv --json", start_new_session=True
    ) as process:
        until(lambda: len(workers_of(process)) == 2 and size("games.csv") > 100_000)
        yield process, workers_of(process)


def test_ctrl_c_reports_what_was_finished_and_leaves_no_worker(long_run):
    process, workers = long_run
    os.killpg(process.pid, signal.SIGINT)
    output, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, errors) == (-signal.SIGINT, b"")
    assert not any(map(is_running, workers))
    partial = json.loads(output)
    assert partial["games"] == len(rows())
    assert partial == result(f"sim --games {partial['games']} --seed 1") | {"partial": True}


def test_ctrl_c_leaves_only_whole_replays():
    with started("sim --games 1,000,000 --jobs 2 --replays games", start_new_session=True) as process:
        until(lambda: len(list(Path().glob("games/*"))) > 150)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Partial" in process.communicate(timeout=PATIENCE)[0]
    war("replay", *map(str, Path("games").iterdir()))


def test_workers_do_not_outlive_a_killed_parent(long_run):
    process, workers = long_run
    process.kill()
    until(lambda: not any(map(is_running, workers)))
    assert process.communicate() == (b"", b"")


def test_a_killed_worker_is_an_error_and_not_a_hang(long_run):
    process, workers = long_run
    os.kill(workers[0], signal.SIGKILL)
    assert b"a worker process died" in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 2


def test_a_terminal_gets_a_progress_bar_and_one_tip(terminal, plain_install):
    screen = terminal("war sim --games 10,000,000", rows=50, env=plain_install).shows("s to go").press("\x03")
    assert screen.ends() == -signal.SIGINT
    assert screen.text.count("warcli[fast]") == 1
    assert "Partial result" in screen.text and "s to go" not in screen.text


def test_compiled_code_is_cached_and_a_cache_that_fails_is_no_error():
    need("numba")
    shutil.copytree(ROOT / "warcli", "warcli", ignore=shutil.ignore_patterns("__pycache__"))
    command = [*as_ordinary_user(), sys.executable, "-m", "warcli", "sim", "--games", "300000", "--seed", "1"]
    home = {"HOME": "/dev/null/home", "XDG_CACHE_HOME": "/dev/null/cache"}
    os.chmod("warcli/sim", 0o555)
    expected = run(command, env=home).stdout
    assert not list(Path().rglob("*.nbi"))

    os.chmod("warcli/sim", 0o755)
    assert run(command, env=home).stdout == expected
    (index,) = Path().rglob("*.nbi")
    index.write_bytes(b"")
    assert run(command, env=home).stdout == expected
    assert size(index)


def test_without_a_game_that_ended_their_mean_is_null():
    assert result("sim --games 3 --max-rounds 1")["ended"] == {"games": 0, "mean": None}


def test_the_summary_tells_the_games_that_end_from_the_loops():
    told = war("sim --games 60 --seed 1 --pickup player-order").stdout
    found = result("sim --games 60 --seed 1 --pickup player-order")
    assert f"standard deviation {found['rounds']['sd']:,.1f}, 95% interval of the mean" in told
    assert f"mean {found['ended']['mean']:,.1f} for the {found['ended']['games']} games that ended" in told


def test_half_the_deck_is_fair_once_it_is_shuffled_and_a_fixed_side_is_pointed_out():
    half = " ".join(rank for rank in "AKQJT98765432" for _ in range(2))
    fixed, shuffled = (
        war("sim --games 3,000 --seed 1 --deal", f"{word} {half} / rest").stdout for word in ("", "shuffled")
    )
    assert "p1's cards is fixed" in fixed and "fixed" not in shuffled
    shares = [float(re.search(r"p1 wins .*? ([\d.]+)%", told)[1]) for told in (fixed, shuffled)]
    assert shares == pytest.approx([59.8, 50], abs=2.5)


def test_a_signal_ends_the_wait_for_a_reader_that_does_not_read():
    with started("sim --games 1,000,000,000 --jobs 1 --csv -") as process:
        assert len(process.stdout.read(100)) == 100
        until(lambda: is_asleep(process))
        process.terminate()
        assert process.wait(PATIENCE) == -signal.SIGTERM


def test_too_many_workers_for_the_limit_on_files_are_named_as_the_cause():
    errors = bash("ulimit -n 64; war sim --games 100,000 --p1 easy --jobs 40", status=2).stderr
    assert "Too many open files" in errors and "fewer --jobs" in errors


def test_a_read_only_folder_is_named_as_the_cause():
    war("sim --games 2 --csv games.csv")
    os.chmod(".", 0o555)
    command = [*as_ordinary_user(), "war", "sim", "--games", "3", "--csv", "games.csv"]
    assert "folder is read-only" in run(command, status=2).stderr and len(rows()) == 2
