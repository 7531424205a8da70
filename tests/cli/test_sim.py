import os
import re
from collections import Counter
from pathlib import Path
from statistics import mean, pstdev

import pytest
import yaml

from tests.shell import (
    limit_file_size,
    need,
    refusal,
    result,
    results,
    rows,
    war,
)
from warcli.arena.sim.batch import play_compiled_kernel
from warcli.arena.sim.tally import Tally
from warcli.cli.options import computers
from warcli.game.rules import Level, Rules
from warcli.game.setup import Setup

COLUMNS = ["seed", "winner", "reason", "rounds", "wars"]
PASSIVE = computers(Level.PASSIVE, Level.PASSIVE)


def as_row(game):
    return {key: "" if game[key] is None else str(game[key]) for key in COLUMNS}


@pytest.mark.parametrize("options", ["--p1 easy --p2 normal --war-cards 10", "--p1 hard --lifelines none"])
@pytest.mark.stress
def test_game_k_is_the_game_that_auto_plays_with_seed_plus_k(options):
    war(f"sim --games 2 --seed {2**64 - 1} --csv games.csv {options}")
    assert list(map(as_row, rows())) == [
        as_row(result(f"auto --no-replay --seed {seed} {options}")) for seed in (2**64 - 1, 0)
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


@pytest.mark.stress
def test_default_games_have_the_known_length():
    need("numba")
    tally = Tally.of(play_compiled_kernel(Setup(1, Rules(), PASSIVE), 200_000)).played
    wars = round(tally.wars / tally.games, 1)
    assert (round(tally.mean_rounds, 1), tally.percentile(50), wars) == (235.7, 180, 14.8)


def test_the_printed_commands_reproduce_the_shortest_and_longest_game():
    answer = war("sim --games 30 --seed 1 --p2 easy --war-cards 5 --deal 'K K Q / rest'").stdout
    commands = re.findall(r"est, ([\d,]+) rounds?: war (.*)", answer)
    assert len(commands) == 2
    for rounds, command in commands:
        assert f"{result(command)['rounds']:,}" == rounds


@pytest.mark.stress
def test_replays_are_written_one_a_game_and_only_on_request():
    war("sim --games 3")
    assert os.listdir() == []
    for _ in range(2):
        war(
            "sim --games 20 --seed 100 --max-rounds 50 --p1 easy --replays 'my games' --csv games.csv --force"
        )
    assert list(map(as_row, results("replay", "my games"))) == list(map(as_row, rows()))


def test_csv_replaces_a_file_only_with_force_and_once_the_new_one_is_whole():
    war("sim --games 2 --csv games.csv")
    assert "--force" in refusal("sim --games 3 --csv games.csv") and len(rows()) == 2
    war("sim --games 3 --csv games.csv --force")
    assert "cannot write" in refusal(
        "sim --games 500 --csv games.csv --force", preexec_fn=limit_file_size(1000)
    )
    assert (len(rows()), os.listdir()) == (3, ["games.csv"])


def test_the_aces_are_those_in_the_first_stack_of_each_replay():
    war("sim --games 12 --seed 1 --max-rounds 1 --replays games")
    war("sim --games 12 --seed 1 --csv games.csv")
    replays = [yaml.safe_load(path.read_bytes()) for path in Path("games").iterdir()]
    dealt = {game["seed"]: sum(card[0] == "A" for card in game["stacks"]["p1"]) for game in replays}
    assert {int(row["seed"]): int(row["aces"]) for row in rows()} == dealt and len(set(dealt.values())) > 2


def test_the_aces_of_a_given_deal_are_counted_too():
    war("sim --games 1 --csv games.csv --deal", "A " * 207 + "/ K")
    assert rows()[0]["aces"] == "207"


def test_without_a_game_that_ended_their_mean_is_null():
    assert result("sim --games 3 --max-rounds 1")["ended"] == {"games": 0, "mean": None}


def test_no_figure_of_the_summary_counts_an_endless_game_as_ended():
    told = war("sim --games 60 --seed 1 --pickup player-order --csv games.csv").stdout
    ended = [game for game in rows() if game["reason"] not in ("loop", "round-limit")]
    rounds, wars = (sorted(int(game[key]) for game in ended) for key in ("rounds", "wars"))
    loops = sum(game["reason"] == "loop" for game in rows())
    assert f"of all games: median {rounds[29]:,}\n" in told
    assert f"Of the {len(ended)} games that ended" in told
    assert f"Rounds: mean {mean(rounds):,.1f}\n" in told
    assert f"standard deviation {pstdev(rounds):,.1f}," in told
    assert f"Wars:   mean {mean(wars):,.1f}, most {wars[-1]}\n" in told
    assert f"Longest, {rounds[-1]:,} rounds" in told
    assert f"endless loop {loops / 60:>6.1%} █" in told
    in_bins = sum(map(float, re.findall(r"(?m)^ *(?:over|[\d,]+ to) [\d,]+ +([\d.]+)%", told)))
    assert in_bins == pytest.approx(100 * len(ended) / 60, abs=0.5)


@pytest.mark.parametrize(("limit", "said"), [(1, "No game ended"), (100, "fewer than half ended")])
def test_the_summary_has_no_median_if_too_few_games_ended(limit, said):
    assert said in war(f"sim --games 20 --seed 1 --max-rounds {limit}").stdout


@pytest.mark.parametrize(
    ("options", "named"),
    [("--war-cards 3", ""), ("--deck 36 --war-cards 5", ", with --war-cards 5 --deck 36")],
)
def test_the_first_line_names_each_rule_that_is_not_the_default(options, named):
    heading = war(f"sim --games 2 --seed 1 {options}").stdout.splitlines()[0]
    assert heading == f"2 games from seed 1, passive against passive{named}"


def test_a_fixed_side_is_pointed_out():
    half = " ".join(rank for rank in "AKQJT98765432" for _ in range(2))
    fixed, shuffled = (
        war("sim --games 3 --seed 1 --deal", f"{word} {half} / rest").stdout for word in ("", "shuffled")
    )
    assert "p1's cards is fixed" in fixed and "fixed" not in shuffled
