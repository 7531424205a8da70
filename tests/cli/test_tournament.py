import json
import multiprocessing
import os
import shlex
import signal
from pathlib import Path
from statistics import mean

import pytest

from tests.programs import DOCS_BOT, assert_none_is_left, bot, heard, pids
from tests.shell import PATIENCE, actions, refusal, result, results, started, until, war
from warcli.arena.entrants import parse_entrant
from warcli.arena.tournament import Tournament
from warcli.game.deal import parse_deal
from warcli.game.rules import Rules
from warcli.game.setup import Setup

QUICK = "--seed 1 --max-rounds 40"


def by_name(report):
    return {player["name"]: player for player in report["players"]}


def test_every_pair_plays_the_same_seeds_in_both_seats_and_the_figures_are_the_reviews():
    report = result(f"tournament passive easy hard --games 3 {QUICK} --replays games")
    assert list(report) == ["seed", "rules", "partial", "players", "pairs"] and not report["partial"]
    names = ["passive", "easy", "hard"]
    files = [f"{a}-{b}-{seed}.yaml" for a in names for b in names if a != b for seed in (1, 2)]
    assert sorted(os.listdir("games")) == sorted(files)

    games = {name: [] for name in names}
    for game in results("review", *(f"games/{file}" for file in files)):
        for seat, other, first in (("p1", "p2", game["chance"][0]), ("p2", "p1", 1 - game["chance"][0])):
            adjusted = first + game["skill"][seat] - game["skill"][other]
            opponent = game["players"][other]["name"]
            games[game["players"][seat]["name"]].append((opponent, game["winner"], seat, adjusted))
    for name, player in by_name(report).items():
        wins = sum(winner == seat for _, winner, seat, _ in games[name])
        assert (player["games"], player["wins"], player["share"]["share"]) == (8, wins, wins / 8)
        assert player["draws"] == sum(winner is None for _, winner, _, _ in games[name])
        assert player["adjusted"]["share"] == pytest.approx(mean(game[-1] for game in games[name]), abs=0.001)
    for pair in report["pairs"]:
        assert pair["games"] == 4 and pair["wins"] == [
            sum(opponent == other and winner == seat for opponent, winner, seat, _ in games[one])
            for one, other in (pair["players"], pair["players"][::-1])
        ]
    assert report["players"] == sorted(report["players"], key=lambda player: -player["wins"])


def test_adjusted_starts_from_the_deals_chance():
    entrants = [parse_entrant("passive")] * 2
    setup = Setup(1, Rules(max_rounds=300), tuple(each.player for each in entrants), parse_deal("2 / rest"))
    assert all(game.p1_adjusted < 0.2 for game in Tournament(entrants, setup, 1, 5).outcomes(jobs=1))


def test_the_result_is_the_same_for_any_number_of_jobs():
    one, three = (
        war(f"tournament easy --games 6 {QUICK} --json --jobs {jobs}", DOCS_BOT, bot("die", "p2"), status=2)
        for jobs in (1, 3)
    )
    faults = [[line for line in done.stderr.splitlines() if line.startswith("war:")] for done in (one, three)]
    assert one.stdout == three.stdout and faults[0] == faults[1]
    report = json.loads(one.stdout)
    assert not report["partial"] and "last words" in three.stderr
    assert {name: each["faults"] for name, each in by_name(report).items()} == {"easy": 0, "bot": 0, "ann": 6}
    assert faults[0][0] == "war: fault by ann (p2, seed 1, round 1): it exited with code 3."


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_each_worker_keeps_one_process_and_ends_its_input(monkeypatch, method):
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: context)
    entrants = [parse_entrant("passive"), parse_entrant(bot("flip"))]
    setup = Setup(1, Rules(max_rounds=3), tuple(each.player for each in entrants))
    assert len(list(Tournament(entrants, setup, 5, PATIENCE).outcomes(jobs=2))) == 10
    assert len(pids()) == 2 and Path("input-ended").exists()
    assert_none_is_left()


def test_five_faults_in_a_row_end_the_run_and_what_was_played_stands():
    done = war(f"tournament easy passive {QUICK} --json", bot("say", r"what?\n"), status=2)
    report = json.loads(done.stdout)
    assert report["partial"] and [pair["games"] for pair in report["pairs"]] == [4, 3, 2]
    assert by_name(report)["ann"]["faults"] == done.stderr.count("'what?'") == 5
    assert "ann faulted in 5 games in a row" in done.stderr
    assert_none_is_left()


def test_a_command_that_cannot_start_ends_the_run_before_the_first_game():
    done = war("tournament easy passive ann=no-such-bot", status=2)
    assert done.stdout == "" and done.stderr.startswith("war: cannot start ann: 'no-such-bot'")
    report = json.loads(war("tournament easy ann=no-such-bot --json", status=2).stdout)
    assert report["partial"] and report["players"][0]["share"] is None


@pytest.mark.stress
@pytest.mark.parametrize(
    ("jobs", "number"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM), (2, signal.SIGHUP)]
)
def test_a_signal_reports_the_finished_games_and_leaves_no_process(jobs, number):
    arguments = f"tournament easy passive {shlex.quote(bot('hang'))} {QUICK} --json --timeout 600 --replays ."
    with started(f"{arguments} --jobs {jobs}", start_new_session=True, text=True) as process:
        until(lambda: len(pids()) == 2 * jobs and len(list(Path().glob("*.yaml"))) == 2)
        os.killpg(process.pid, number)
        output, errors = process.communicate(timeout=PATIENCE)
    report = json.loads(output)
    assert (process.returncode, errors, report["partial"]) == (-number, "", True)
    assert [pair["games"] for pair in report["pairs"]] == [2, 0, 0]
    assert_none_is_left()


def test_a_name_cannot_lead_a_replay_out_of_its_folder():
    war(f"tournament easy --games 2 {QUICK} --replays games", bot("flip", name="../A: b"))
    assert sorted(os.listdir("games")) == ["___A__b-easy-1.yaml", "easy-___A__b-1.yaml"]
    assert result("replay games/___A__b-easy-1.yaml")["players"]["p1"] == {
        "name": "../A: b",
        "kind": "program",
    }


def test_auto_seats_a_program_second_and_its_replay_holds_no_command():
    game = result(f"auto {QUICK} --p1 hard -o game.yaml --p2", bot("eager"))
    assert game["players"]["p2"] == {"name": "ann", "kind": "program"}
    assert [line for line in heard() if "turn" not in line][:-1] == actions("game.yaml")
    assert "bot.py" not in Path("game.yaml").read_text()
    assert result("replay game.yaml")["status"] == "verified" and len(pids()) == 1


@pytest.mark.parametrize("options", ["", "-o game.yaml --force"])
def test_auto_plays_a_program_once_even_if_a_file_is_in_the_way(options):
    for _ in range(2):
        *told, last = results(f"auto --seed 1 --lifelines any -v {options} --p1", bot("random"))
        assert told == actions(last["replay"])
    assert sum("reason" in line for line in heard()) == sum("end" in line for line in heard()) == 2


def test_auto_finishes_the_game_after_a_fault_and_exits_with_2():
    done = war(f"auto {QUICK} -o game.yaml --watch --delay 0 --p1", bot("die"), status=2)
    assert done.stderr == "last words\nwar: fault by ann (p1, seed 1, round 1): it exited with code 3.\n"
    assert done.stdout.count("Round ") == 40 and "Seed 1" in done.stdout
    war("replay game.yaml")


def test_auto_writes_nothing_if_a_command_cannot_start():
    assert "cannot start bo" in refusal("auto --p2 bo=no-such-bot") and os.listdir() == []


@pytest.mark.stress
def test_ctrl_c_in_auto_keeps_the_game_so_far_and_leaves_no_process():
    with started(f"auto -o game.yaml --timeout 600 --p1 {shlex.quote(bot('hang'))}") as process:
        until(lambda: len(pids()) == 2)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT
    war("replay game.yaml", status=3)
    assert_none_is_left()
