import json
import os
import signal
import stat
from functools import cache
from pathlib import Path

import pytest

from tests.shell import (
    actions,
    as_ordinary_user,
    bash,
    limit_file_size,
    needs_full_device,
    refusal,
    result,
    results,
    run,
    size,
    started,
    until,
    war,
)


@cache
def replay_of(options):
    return war(f"auto {options} -o -").stdout.encode()


def test_the_main_job():
    summary = war("auto --seed 42 -o game.yaml").stdout
    assert summary.startswith("Player 1 wins: Player 2 has no cards left.\n90 rounds, 3 wars")
    assert "█" in summary and summary.endswith("Seed 42. Replay: game.yaml\n")
    assert war("replay game.yaml").stdout.startswith("game.yaml: verified.")


def test_json_has_the_promised_keys():
    passive = {"kind": "cpu", "level": "passive"}
    assert result("auto --seed 42") == {
        "seed": 42,
        "winner": "p1",
        "reason": "all-cards",
        "rounds": 90,
        "wars": 3,
        "cards": {"p1": 52, "p2": 0},
        "rules": {
            "war_cards": 3,
            "pickup": "shuffled",
            "short_war": "lose",
            "lifelines": "each",
            "max_rounds": 10000,
        },
        "players": {"p1": {"name": "Player 1"} | passive, "p2": {"name": "Player 2"} | passive},
        "replay": "replays/auto-42.yaml",
    }


def test_verbose_json_is_the_replays_actions_and_then_the_result():
    *told, last = results("auto --seed 1 --p1 easy --p2 easy -v")
    assert told == actions(last["replay"])
    assert any("gave" in action for action in told)


def test_verbose_tells_every_round():
    told = war("auto --seed 42 -v --no-replay").stdout
    assert (told.count("Round "), told.count("War!")) == (90, 3)
    assert os.listdir() == []


def test_a_seed_from_the_system_is_small_and_reproduces_the_game():
    first = result("auto --no-replay --max-rounds 20")
    assert first["seed"] < 2**32
    assert result(f"auto --no-replay --max-rounds 20 --seed {first['seed']}") == first


def test_a_64_bit_seed_is_kept_whole():
    assert result("replay", result(f"auto --seed {2**64 - 1}")["replay"])["seed"] == 2**64 - 1


def test_option_values_are_read_as_people_type_them():
    typed = "--seed 1,000 --max-rounds 1_000 --pickup Winner_First --p1 EASY --deal 'a♥, th/REST'"
    clean = "--seed 1000 --max-rounds 1000 --pickup winner-first --p1 easy --deal 'AH 10H / rest'"
    assert replay_of(typed) == replay_of(clean)


@pytest.mark.parametrize("stdout", ["-", "/dev/stdout"])
def test_a_replay_on_standard_output_has_it_to_itself(stdout):
    done = bash(f"war auto --seed 42 -o {stdout} | war replay - --json")
    assert json.loads(done.stdout)["status"] == "verified"
    assert "Player 1 wins" in done.stderr


def test_devices_and_pipes_are_written_directly():
    bash("mkfifo pipe; cat pipe > got & war auto --seed 42 -o pipe; wait")
    war("auto --seed 1 -o /dev/null --json")
    assert Path("got").read_bytes() == replay_of("--seed 42")
    assert stat.S_ISFIFO(os.stat("pipe").st_mode)


def test_the_replay_folder_is_made_and_may_have_spaces_and_accents():
    path = result("auto --seed 1", env={"WAR_REPLAY_DIR": "mes jeux/été"})["replay"]
    assert path == "mes jeux/été/auto-1.yaml"
    assert result("replay", path)["status"] == "verified"


def test_a_default_name_is_reused_for_the_same_game_and_never_for_another():
    paths = [result(f"auto --seed 1 --war-cards {cards}")["replay"] for cards in (3, 5, 3, 5)]
    assert paths == ["replays/auto-1.yaml", "replays/auto-1-2.yaml"] * 2


@pytest.mark.parametrize("kept", [0, 10, 1000, None])
def test_a_file_with_all_or_the_start_of_the_same_bytes_is_reused(kept):
    whole = replay_of("--seed 42")
    Path("game.yaml").write_bytes(whole[:kept])
    war("auto --seed 42 -o game.yaml")
    assert Path("game.yaml").read_bytes() == whole


@pytest.mark.parametrize(
    "change", [lambda old: b"my notes", lambda old: old + b"# mine\n", lambda old: old[:-3] + b"9}\n"]
)
def test_any_other_file_needs_force(change):
    whole = replay_of("--seed 42")
    Path("game.yaml").write_bytes(change(whole))
    assert "--force" in refusal("auto --seed 42 -o game.yaml")
    assert Path("game.yaml").read_bytes() == change(whole)
    war("auto --seed 42 -o game.yaml --force")
    assert (Path("game.yaml").read_bytes(), os.listdir()) == (whole, ["game.yaml"])


def test_force_keeps_a_link_and_the_files_permissions():
    bash("echo old > real; chmod 640 real; ln -s real link; war auto --seed 1 -o link --force")
    assert Path("link").is_symlink() and stat.S_IMODE(os.stat("real").st_mode) == 0o640
    war("replay real")


def test_force_on_a_full_disk_leaves_the_old_file():
    Path("game.yaml").write_text("precious")
    assert "cannot write" in refusal("auto --seed 42 -o game.yaml --force", preexec_fn=limit_file_size(2000))
    assert (Path("game.yaml").read_text(), os.listdir()) == ("precious", ["game.yaml"])


def test_a_full_disk_leaves_a_valid_start_of_the_game():
    assert "game.yaml: cannot write" in refusal(
        "auto --seed 42 -o game.yaml", preexec_fn=limit_file_size(2000)
    )
    assert Path("game.yaml").read_text().endswith("}\n")
    war("replay game.yaml", status=3)


def test_a_header_that_cannot_be_written_leaves_no_file():
    refusal("auto --seed 1 -o game.yaml", preexec_fn=limit_file_size(100))
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        pytest.param("/dev/full", "No space left", marks=needs_full_device),
        ("no/game.yaml", "folder does not exist"),
        (".", "is a folder"),
        ("new/", "is a folder"),
    ],
)
def test_a_place_that_cannot_be_written_is_named_with_the_cause(output, cause):
    assert cause in refusal(f"auto --seed 1 -o {output}")


def test_a_read_only_folder_is_a_clear_error():
    os.mkdir("replays", 0o555)
    assert "Permission denied" in run([*as_ordinary_user(), "war", "auto"], status=2).stderr


def test_a_file_in_the_way_of_the_replay_folder_is_a_clear_error():
    Path("replays").touch()
    assert "a file has that name" in refusal("auto")


@pytest.mark.stress
def test_games_started_at_once_give_as_many_whole_replays():
    bash("for n in $(seq 10); do war auto --seed 7 --max-rounds $((100 + n)) & done; wait")
    checked = results("replay", *map(str, Path("replays").iterdir()))
    assert sorted(game["rules"]["max_rounds"] for game in checked) == list(range(101, 111))


def test_ctrl_c_saves_the_game_so_far():
    with started("auto --seed 42 -o game.yaml --watch --delay 0.2") as process:
        until(lambda: size("game.yaml") > 600)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", -signal.SIGINT)
    war("replay game.yaml", status=3)


def test_a_short_deck_is_played_by_computers_and_its_replay_verifies():
    played = result("auto --seed 1 --deck 32 --p1 hard --p2 normal --short-war last-card")
    assert sum(played["cards"].values()) == played["rules"]["deck"] == 32
    assert result("replay", played["replay"]).items() > played.items()


@pytest.mark.parametrize("command", ["auto", "sim --games 1"])
def test_a_game_stopped_by_the_limit_may_be_endless_under_a_fixed_pickup(command):
    told = war(f"{command} --seed 7 --pickup player-order --max-rounds 10").stdout
    assert "may be endless" in told and "--max-rounds 100000" in told
    assert "endless" not in war(f"{command} --seed 7 --max-rounds 10").stdout


@pytest.mark.parametrize("name", ["Application Support/it's.yaml", "-game.yaml"])
def test_the_replays_name_can_be_pasted_into_a_command(name):
    os.mkdir("Application Support")
    shown = war("auto --seed 1 --max-rounds 1", f"--output={name}").stdout.partition("Replay: ")[2]
    assert "verified" in bash(f"war replay {shown}").stdout
