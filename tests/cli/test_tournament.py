import json
import multiprocessing
import os
import re
import shlex
import signal
from hashlib import sha256
from pathlib import Path
from statistics import mean

import pytest

from tests.programs import assert_none_is_left, bot, heard, pids
from tests.shell import (
    PATIENCE,
    actions,
    as_ordinary_user,
    bash,
    refusal,
    result,
    results,
    run,
    started,
    until,
    war,
)
from warcli.arena.entrants import parse_entrant
from warcli.arena.program import Program
from warcli.arena.tournament import Tournament, game_seed
from warcli.cli import main
from warcli.game.deal import parse_deal
from warcli.game.rules import Rules
from warcli.game.setup import Setup

QUICK = "--seed 1 --max-rounds 40"
SHORT = "--seed 1 --max-rounds 4"


def by_name(report):
    return {player["name"]: player for player in report["players"]}


def test_every_pair_plays_in_both_seats_and_the_figures_are_the_reviews():
    report = result("tournament passive easy hard --games 3 --seed 1 --war-cards 10 --replays games")
    assert list(report) == ["seed", "rules", "partial", "players", "pairs"] and not report["partial"]
    names = ["passive", "easy", "hard"]
    files = [f"{a}-{b}-{game_seed(1, a, b, n)}.yaml" for a in names for b in names if a != b for n in (1, 2)]
    assert sorted(os.listdir("games")) == sorted(files)

    games = {name: [] for name in names}
    for game in results("review games"):
        for seat, other, first in (("p1", "p2", game["chance"][0]), ("p2", "p1", 1 - game["chance"][0])):
            adjusted = first + game["skill"][seat] - game["skill"][other]
            opponent = game["players"][other]["name"]
            games[game["players"][seat]["name"]].append((opponent, game["winner"], seat, adjusted))
    for name, player in by_name(report).items():
        wins = sum(winner == seat for _, winner, seat, _ in games[name])
        assert (player["games"], player["wins"], player["share"]["share"]) == (8, wins, wins / 8)
        assert player["draws"] == sum(winner is None for _, winner, _, _ in games[name])
        assert player["adjusted"]["share"] == pytest.approx(mean(game[-1] for game in games[name]), abs=0.001)
        assert (player["adjusted"]["low"], player["adjusted"]["high"]) == (0, 1)  # two cycles are too few
    for pair in report["pairs"]:
        assert pair["games"] == 4 and pair["wins"] == [
            sum(opponent == other and winner == seat for opponent, winner, seat, _ in games[one])
            for one, other in (pair["players"], pair["players"][::-1])
        ]
    assert report["players"] == sorted(report["players"], key=lambda player: -player["wins"])


def test_adjusted_starts_from_the_deals_chance():
    entrants = [parse_entrant("passive")] * 2
    setup = Setup(1, Rules(max_rounds=300), tuple(each.player for each in entrants), parse_deal("2 / rest"))
    assert all(step.outcome.p1_adjusted < 0.2 for step in Tournament(entrants, setup, 1, 5).steps(jobs=1))


def told(done):
    return [line for line in done.stderr.splitlines() if line.startswith("war:")]


def test_the_result_and_the_faults_are_the_same_for_any_number_of_jobs():
    players = bot("die", "p2"), bot("ending", "won or sys.exit(4)", name="bo"), bot("die", name="cy")
    one, three = (
        war(f"tournament easy --games 6 {SHORT} --json --jobs {jobs}", *players, status=2) for jobs in (1, 3)
    )
    assert one.stdout == three.stdout and told(one) == told(three) and "cy: last words" in three.stderr
    players = by_name(json.loads(one.stdout))
    assert [(name, each["faults"]) for name, each in players.items() if each["out"]] == [("cy", 5)]
    assert players["ann"]["faults"] == 6 and players["bo"]["faults"] == 0
    assert told(one)[0] == (
        "war: ann faulted (p2, round 1, against easy): it exited with code 3. "
        f"Seed {game_seed(1, 'easy', 'ann', 1)}. No replay was saved."
    )


def test_a_games_seed_is_the_documented_hash():
    assert game_seed(7, "Åse", "bo", 12) == int(sha256("7\nÅse\nbo\n12".encode()).hexdigest(), 16) % 2**53


def test_no_deal_is_played_twice_and_a_pairs_games_do_not_depend_on_the_others():
    war(f"tournament a=easy b=easy c=easy --games 10 {SHORT} --replays three")
    war(f"tournament c=easy a=easy --games 10 {SHORT} --replays two")
    three, two = ({path.name: path.read_text() for path in Path(each).iterdir()} for each in ("three", "two"))
    assert len({re.search("stacks:\n(.*)", text)[1] for text in three.values()}) == 30
    assert len(two) == 10 and two.items() < three.items()


@pytest.mark.parametrize(
    ("command", "bits"),
    [("auto --p2 {}", 53), ("tournament --games 2 easy hard {}", 53), ("tournament --games 2 easy hard", 32)],
)
def test_a_drawn_seed_is_large_if_any_program_plays(command, bits, monkeypatch, capfd):
    monkeypatch.setattr(os, "urandom", lambda size: b"\xff" * size)
    assert main.run(shlex.split(f"{command} --max-rounds 1 --json".format(shlex.quote(bot("flip"))))) == 0
    assert json.loads(capfd.readouterr().out)["seed"] == 2**bits - 1


def test_a_fault_is_in_the_json_and_in_the_replay_and_a_script_can_run_twice():
    for _ in range(2):
        game = result(f"auto {QUICK} -o game.yaml --p2", bot("say", r"flip\n#: }\n"), status=2)
    cause = "it answered '#: }', not flip, swap, trade or shuffle"
    assert game["faults"] == [{"seat": "p2", "round": 2, "cause": cause}]
    assert result("replay game.yaml").items() > game.items()
    assert "faults" not in result(f"auto {QUICK} --p2", bot("flip"))


def test_a_faults_line_names_the_replay_that_holds_it():
    done = war(f"tournament easy {SHORT} --games 4 --replays games", bot("die", "p1"), status=2)
    named = [line.partition(" Replay: ")[2] for line in told(done)]
    assert len(named) == 2 and len(os.listdir("games")) == 4
    assert sorted(named) == [game["file"] for game in results("replay games") if "faults" in game]


def test_the_replay_of_a_program_that_never_started_says_so_and_holds_no_command():
    done = war(f"tournament easy ann=no-such-bot {SHORT} --replays games", status=2)
    assert "cannot start ann: 'no-such-bot'" in done.stderr
    assert result("replay games")["faults"] == [
        {"seat": "p2", "round": 1, "cause": "it could not be started"}
    ]


@pytest.mark.parametrize("options", ["", "-o game.yaml", "-o - > game.yaml"])
def test_a_game_in_play_is_not_on_disk(options):
    look = "find . -type f -size +0 ! -name heard.jsonl -o -name '*4242*'"
    ann = shlex.quote(bot("ending", f"os.system({look + ' >&2'!r})"))
    assert "ann:" not in bash(f"war auto --seed 4242 --max-rounds 9 --p1 {ann} {options}").stderr
    war("replay", *map(str, Path().rglob("*.yaml")))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "replays: cannot write: Permission denied"),
        ("-o replays/new.yaml", "Permission denied"),
        ("-o replays/old.yaml", "--force"),
        ("-o replays/old.yaml --force", "Permission denied"),
        ("-o no/game.yaml", "folder does not exist"),
    ],
)
def test_a_place_that_cannot_be_written_is_refused_before_a_program_plays(options, cause):
    bash("mkdir replays; echo precious > replays/old.yaml; chmod 555 replays")
    command = [*as_ordinary_user(), "war", "auto", *options.split(), "--p1", bot("flip")]
    assert cause in run(command, status=2).stderr
    assert heard() == [] and Path("replays/old.yaml").read_text() == "precious\n"


def test_a_program_under_a_worker_starts_with_no_signal_blocked():
    ann = bot("ending", "import signal; print(signal.pthread_sigmask(0, []), file=sys.stderr)")
    assert war(f"tournament easy {SHORT} --games 2 --jobs 2", ann).stderr == "ann: set()\n" * 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_limit_on_open_files_is_named_and_no_program_is_blamed(jobs):
    programs = " ".join(shlex.quote(bot("flip", name=f"p{number}")) for number in range(8))
    done = bash(f"ulimit -n 24; war tournament {programs} {SHORT} --jobs {jobs}", status=2)
    (message,) = done.stderr.splitlines()
    assert "limit on open files" in message


def test_auto_and_a_tournament_take_a_level_with_a_name():
    assert by_name(result(f"tournament a=easy b=easy --games 2 {SHORT}")).keys() == {"a", "b"}
    assert result(f"auto {SHORT} --p1 a=easy")["players"]["p1"] == {
        "name": "a",
        "kind": "cpu",
        "level": "easy",
    }


def test_ten_programs_of_which_four_are_broken_rank_the_others_as_those_six_alone(monkeypatch, capfd):
    def contest(players, status):
        assert main.run([*f"tournament --games 6 {SHORT} --jobs 1 --json".split(), *players]) == status
        return json.loads(capfd.readouterr().out)

    def impatient_with_one(name, command, _):
        return Program(name, command, timeout=0.05 if name == "hang" else PATIENCE)

    monkeypatch.setattr("warcli.arena.program.Program", impatient_with_one)
    good = [bot(manner, name=f"{manner}{number}") for manner in ("flip", "eager") for number in range(3)]
    everybody = [
        bot("say", r"junk\n", name="junk"),
        *good[:2],
        "missing=no-such-bot",
        bot("die", name="crash"),
        *good[2:],
        bot("deaf", name="hang"),
    ]
    ten, six = contest(everybody, status=2), contest(good, status=0)
    assert ten | {"players": ten["players"][:6]} == six and not six["partial"]
    assert [(each["name"], each["out"], each["games"], each["share"]) for each in ten["players"][6:]] == [
        (name, True, 0, None) for name in ("junk", "missing", "crash", "hang")
    ]
    assert_none_is_left()


def test_a_program_that_is_out_plays_no_more():
    war(
        f"tournament {SHORT} --games 6 --jobs 1",
        *[bot("flip", name=name) for name in "abcd"],
        bot("die"),
        status=2,
    )
    assert sum(line.get("turn") == 1 for line in heard()) - sum("reason" in line for line in heard()) == 5


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_each_worker_keeps_a_process_after_its_first_game_and_ends_its_input(monkeypatch, method):
    context = multiprocessing.get_context(method)
    monkeypatch.setattr(multiprocessing, "get_context", lambda _: context)
    entrants = [parse_entrant("passive"), parse_entrant(bot("flip"))]
    setup = Setup(1, Rules(max_rounds=3), tuple(each.player for each in entrants))
    assert len(list(Tournament(entrants, setup, 5, PATIENCE).steps(jobs=2))) == 10
    assert len(pids()) == 4 and Path("input-ended").exists()
    assert_none_is_left()


def test_the_run_ends_when_fewer_than_two_players_are_left():
    done = war(f"tournament easy {SHORT} --games 1,000,000,000 --replays .", bot("say", r"what?\n"), status=2)
    assert done.stdout.startswith("No result") and "ann: it faulted in 5 games in a row" in done.stdout
    assert done.stderr.count("'what?'") == len(list(Path().glob("*.yaml"))) == 5
    assert told(done)[-1] == "war: ann is out: it faulted in 5 games in a row."
    report = result("tournament ann=no-such-bot easy --games 2", status=2)
    assert report["partial"] and [each["out"] for each in report["players"]] == [False, True]


@pytest.mark.stress
@pytest.mark.parametrize(("jobs", "number"), [(1, signal.SIGINT), (2, signal.SIGTERM)])
def test_a_signal_reports_whole_cycles_and_leaves_no_process(jobs, number):
    second = f"easy-ann-{game_seed(1, 'easy', 'ann', 2)}.yaml"
    ann = bot("ending", f"os.path.exists({second!r}) and (open('asleep', 'w'), time.sleep(600))")
    arguments = f"tournament easy passive {shlex.quote(ann)} {SHORT} --json --timeout 600 --replays ."
    with started(f"{arguments} --jobs {jobs}", start_new_session=True, text=True) as process:
        until(Path("asleep").exists)
        os.killpg(process.pid, number)
        output, errors = process.communicate(timeout=PATIENCE)
    report = json.loads(output)
    assert (process.returncode, errors, report["partial"]) == (-number, "", True)
    (games,) = {pair["games"] for pair in report["pairs"]}
    assert games >= 4 and len(list(Path().glob("*.yaml"))) == 3 * games
    assert_none_is_left()


def test_a_name_cannot_lead_a_replay_out_of_its_folder():
    war(f"tournament easy --games 2 {QUICK} --replays games", bot("flip", name="../A: b"))
    first, second = sorted(os.listdir("games"))
    assert first.startswith("___A__b-easy-") and second.startswith("easy-___A__b-")
    assert result(f"replay games/{first}")["players"]["p1"] == {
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
        *told, last = results(f"auto {QUICK} --lifelines any -v {options} --p1", bot("random"))
        assert told == actions(last["replay"])
    assert sum("reason" in line for line in heard()) == sum("end" in line for line in heard()) == 2


def test_auto_finishes_the_game_after_a_fault_and_exits_with_2():
    fault = "ann faulted (p1, round 1, against Player 2): it exited with code 3."
    done = war(f"auto {QUICK} -o game.yaml --watch --delay 0 --p1", bot("die"), status=2)
    assert done.stderr == f"ann: last words\nwar: {fault} Seed 1. Replay: game.yaml\n"
    assert done.stdout.count("Round ") == 40 and "Seed 1" in done.stdout
    assert fault in war("replay game.yaml").stdout


def test_auto_writes_nothing_if_a_command_cannot_start():
    assert "cannot start bo" in refusal("auto --p2 bo=no-such-bot") and os.listdir() == []


@pytest.mark.stress
def test_ctrl_c_in_auto_keeps_the_game_so_far_and_leaves_no_process():
    with started(f"auto --seed 1 -o game.yaml --timeout 600 --p1 {shlex.quote(bot('hang'))}") as process:
        until(lambda: len(pids()) == 2)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == -signal.SIGINT
    war("replay game.yaml", status=3)
    assert_none_is_left()
