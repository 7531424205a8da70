"""Leaving a game and coming back to it, and the game that a bare `--resume` takes."""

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
from tests.storage.saved.games import SHORT, WON, begin, latest, play, resume, retry
from warcli.game.errors import Mismatch, WarError
from warcli.game.events import FLIP, UseLifeline
from warcli.game.rules import P1, P2, Kind, Level, Lifeline, Player, Rules, computer, named_players, person
from warcli.game.setup import Setup
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.verifier import verify_file
from warcli.storage.saved.resuming import read_game

FRIENDS = "play --vs friend --seed 42 -o game.yaml"


def unrecorded(setup=WON, rounds=1, **options):
    return play(begin(setup=setup, for_person=False, **options), rounds).writer.path


def in_order_of_age(*paths):
    for age, path in enumerate(paths):
        os.utime(path, (1000 - age, 1000 - age))


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_a_game_left_and_resumed_has_the_same_bytes(level):
    setup = Setup(3, Rules(), named_players([], level))
    whole, parts = (begin(setup=setup, output=name) for name in ("whole.yaml", "parts.yaml"))
    whole.match.begin()
    for step in (
        [FLIP] * 9,
        [UseLifeline(Lifeline.TRADE, P1)],
        [FLIP] * 30 + [UseLifeline(Lifeline.SWAP, P1)],
        [],
        [FLIP] * 9,
    ):
        parts.close()
        parts = resume("parts.yaml")
        parts.match.begin()
        for choice in step:
            whole.match.apply(choice), parts.match.apply(choice)
    play(whole), play(parts)
    assert Path("parts.yaml").read_bytes() == Path("whole.yaml").read_bytes()
    assert whole.match.view.used[P2]


@pytest.mark.parametrize(
    "after", ["actions:", "actions:\n-", "left: [8, 5]}", "- {round: 2, p1", "[0, 13]}\n", "wars: 1"]
)
def test_a_file_cut_by_a_crash_is_resumed_in_place(after):
    cut = EXAMPLE.index(after) + len(after)
    Path("game.yaml").write_text(EXAMPLE[:cut])
    play(resume(latest("."), for_person=False))
    assert Path("game.yaml").read_text().startswith(EXAMPLE[: EXAMPLE.rindex("\n", 0, cut + 1)])
    assert os.listdir() == ["game.yaml"] and read_game("game.yaml").view.end


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: f"# mine\n{text}",
        lambda text: f"{text}# mine",
        lambda text: yaml.safe_dump(yaml.safe_load(text)),
    ],
)
def test_an_edited_replay_goes_on_in_a_new_file(edit):
    edited = edit(Path(unrecorded(SHORT, 5, output="game.yaml")).read_text())
    Path("edited.yaml").write_text(edited)
    moved, original = (play(resume(path, for_person=False)).path for path in ("edited.yaml", "game.yaml"))
    assert Path(moved).read_bytes() == Path(original).read_bytes()
    assert Path("edited.yaml").read_text() == edited


def test_resuming_with_another_output_leaves_the_original():
    unrecorded(output="game.yaml")
    play(resume("game.yaml", for_person=False, output="copy.yaml"), rounds=1)
    play(resume("game.yaml", for_person=False, folder=None), rounds=1)
    assert (kinds(), kinds("copy.yaml")) == ([1], [1, 2])


def test_a_bare_resume_takes_the_latest_unfinished_game_of_a_person():
    with pytest.raises(WarError, match="no unfinished game"):
        latest()
    older, wanted, finished = (unrecorded(SHORT, rounds) for rounds in (0, 0, 7))
    computers = unrecorded(WON._replace(players=(computer("A", Level.PASSIVE),) * 2))
    Path("replays/junk.yaml").write_bytes(b"\0")
    in_order_of_age(computers, finished, wanted, older)
    assert f"Resuming {wanted}." in war("play --resume", stdin="swap\n").stderr
    assert kinds(wanted) == ["swap p1"]


def test_a_bare_resume_does_not_parse_finished_games(monkeypatch):
    wanted, *finished = (unrecorded(SHORT, rounds) for rounds in (1, 7, 7))
    in_order_of_age(*finished, wanted)
    parsed = []
    monkeypatch.setattr(
        "warcli.storage.saved.resuming.verify_file", lambda path: parsed.append(path) or verify_file(path)
    )
    assert latest() == os.path.realpath(wanted) and len(parsed) == 1


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        (EXAMPLE, WarError, "finished"),
        (EXAMPLE.replace("[8, 5]", "[9, 4]"), Mismatch, "does not match"),
        ("hello", WarError, "not a replay"),
    ],
    ids=["finished", "mismatching", "foreign"],
)
def test_a_file_that_cannot_go_on_is_refused_and_left_alone(text, error, cause):
    Path("game.yaml").write_text(text)
    with pytest.raises(error, match=cause) as refused:
        resume("game.yaml")
    assert refused.type is error and Path("game.yaml").read_text() == text


def test_a_game_in_progress_keeps_other_writers_out_until_it_is_killed():
    Path("game.yaml").write_text("replaced, so the lock must move with it")
    with started(f"{FRIENDS} --force") as process:
        process.stdin.write(b"flip\n")
        process.stdin.flush()
        until(lambda: size("game.yaml") > 100 and kinds() == [1])
        for second in ("play --resume", "play --force -o", "auto --force -o", "sim --force --csv"):
            assert "another war process" in refusal(f"{second} game.yaml")
        assert not read_game("game.yaml").view.end
        process.send_signal(signal.SIGKILL)
    assert play(resume("game.yaml", for_person=False)).match.view.rounds == 90


def test_a_full_disk_stops_the_game_where_it_can_be_resumed():
    done = war(FRIENDS, stdin="auto\n", status=2, preexec_fn=limit_file_size(1000))
    assert "cannot write" in done.stderr and f"war play --resume {os.getcwd()}/game.yaml" in done.stdout
    saved = len(actions("game.yaml"))
    assert done.stdout.count("Round ") == saved and f"Left after {saved} rounds" in done.stdout
    assert play(resume("game.yaml", for_person=False)).match.view.rounds == 90


@pytest.mark.parametrize("comment", ["", "# mine\n"])
def test_a_game_that_went_on_in_a_newer_file_is_not_offered_again(comment):
    old = Path(unrecorded(SHORT))
    old.write_bytes(old.read_bytes().replace(b"\n", b"\r\n"))
    in_order_of_age(old)
    new = Path(play(resume(str(old), for_person=False)).path)
    new.write_text(comment + new.read_text())
    with pytest.raises(WarError, match=re.escape(os.path.abspath("replays"))):
        latest()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_bytes(path.read_text("utf-8").encode("cp1252")), "not text in UTF-8"),
        (lambda path: path.write_bytes(path.read_bytes() + bytes(40)), r"\x00"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"round: 1", b"round: 2")),
            "does not match",
        ),
    ],
)
def test_a_game_is_never_passed_over_in_silence(damage, cause):
    older, newer = (unrecorded(WON._replace(players=named_players(["Åse"], None))) for _ in range(2))
    damage(Path(newer))
    in_order_of_age(newer, older)
    warnings = []
    assert latest(warn=warnings.append) == os.path.realpath(older)
    assert len(warnings) == 1 and newer in warnings[0] and cause in warnings[0]


def test_many_files_that_cannot_be_used_get_one_line():
    in_order_of_age(wanted := unrecorded())
    for number in range(30):
        Path(f"replays/{number}.yaml").write_text("junk")
    warning, resuming = war("play --resume").stderr.splitlines()
    assert "30 files" in warning and wanted in resuming


def test_a_game_that_cannot_be_read_is_named():
    os.chmod(path := unrecorded(), 0)
    warning, _ = run([*as_ordinary_user(), "war", "play", "--resume"], status=2).stderr.splitlines()
    assert path in warning and "Permission denied" in warning


def test_a_folder_that_cannot_be_read_is_named():
    os.mkdir("replays", 0)
    errors = run([*as_ordinary_user(), "war", "play", "--resume"], status=2).stderr
    assert os.path.abspath("replays") in errors and "Permission denied" in errors


@pytest.mark.stress
def test_the_printed_command_resumes_this_very_file():
    name = "-a b's $HOME%s\\.yaml"
    told = war("play --seed 42 --level passive", f"--output={name}", stdin="flip\n").stdout
    bash(re.search("(?s)war play --resume .*", told)[0], stdin="swap\n")
    assert kinds(name) == [1, "swap p1"] and os.listdir() == [name]


def test_from_plays_on_before_a_rounds_lifelines_in_a_new_file():
    Path("game.yaml").write_text(EXAMPLE)
    again = result("play --resume game.yaml --from 3")["replay"]
    assert kinds(again)[:3] == [1, "trade p2", 2] and "swap p1" not in kinds(again)
    with pytest.raises(WarError, match="never reached"):
        retry("game.yaml", 6)
    with pytest.raises(WarError, match="another name"):
        retry("game.yaml", 3, output="game.yaml")
    assert Path("game.yaml").read_text() == EXAMPLE


def test_from_makes_a_person_of_p1_in_a_game_between_computers():
    path = unrecorded(SHORT._replace(players=(computer("A", Level.PASSIVE),) * 2), rounds=7)
    again = play(retry(path, 7, for_person=False), rounds=0).match.view
    assert (again.players[P1], again.rounds) == (person("A"), 6)


def unfinished_game_of(first, second):
    setup = Setup(42, Rules(), (first, second))
    os.makedirs("replays", exist_ok=True)
    Path("replays/game.yaml").write_bytes(data := replay_bytes(setup, setup.new_game().apply(FLIP)))
    in_order_of_age("replays/game.yaml")
    return data


@pytest.mark.parametrize(
    "go_on",
    [
        lambda path: resume(path, for_person=False),
        lambda path: resume(path, for_person=False, output=path),
        lambda path: retry(path, 2, for_person=False),
    ],
    ids=["resume", "-o the same file", "retry"],
)
def test_a_person_takes_each_programs_seat_in_a_new_file(go_on):
    original = unfinished_game_of(Player("ann", Kind.PROGRAM), Player("bo", Kind.PROGRAM))
    again = play(go_on("replays/game.yaml"), rounds=1).path
    assert read_game(again).setup.players == (person("ann"), person("bo"))
    assert kinds(again) == [1, 2] and Path("replays/game.yaml").read_bytes() == original


def test_a_bare_resume_takes_a_programs_game_only_if_a_person_plays_in_it_and_only_once():
    unfinished_game_of(Player("human", Kind.PROGRAM), computer("CPU", Level.EASY))
    with pytest.raises(WarError, match="no unfinished game"):
        latest()
    unfinished_game_of(person("Ann"), Player("bo", Kind.PROGRAM))
    play(resume(latest(), for_person=False))
    with pytest.raises(WarError, match="no unfinished game"):
        latest()
