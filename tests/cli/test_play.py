"""`war play` without a terminal: line commands."""

import os
import re

import pytest

from tests.shell import actions, kinds, refusal, result, results, war
from warcli.storage.saved.record_file import RecordFile

FRIENDS = "play --vs friend --seed 42 -o game.yaml"


def test_commands_play_rounds_and_lifelines():
    war(FRIENDS, stdin="\nflip\n  SWAP \r\ntrade p2\nhint\nhint p2\nhelp\nflip 2\nshuffle P1\nquit\nflip\n")
    assert kinds() == [1, 2, "swap p1", "trade p2", 3, 4, "shuffle p1"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_script_saved_by_windows_works(encoding):
    assert result(FRIENDS, stdin="flip 2\r\nflip\r\n".encode(encoding))["rounds"] == 3


def test_war_plays_through_the_next_war():
    assert result(FRIENDS, stdin="war\nwar\n")["wars"] == 2
    assert len(actions("game.yaml")[-1]["p1"]) == 5


def test_lines_left_over_after_the_end_are_ignored():
    played = result(FRIENDS, stdin="auto\nnonsense\n")
    assert (played["seed"], played["winner"], played["rounds"]) == (42, "p1", 90)


def test_the_default_opponent_is_normal():
    assert result("play --seed 1")["players"] == {
        "p1": {"name": "Player 1", "kind": "human"},
        "p2": {"name": "CPU", "kind": "cpu", "level": "normal"},
    }


def test_the_seed_is_a_secret_until_the_game_is_over():
    done = war("play --seed 987654321 --json", stdin="flip\nhint\n")
    assert '"seed": null, "winner": null, "reason": null' in done.stdout
    assert "987654321" not in done.stdout + done.stderr
    assert f"war play --resume {os.getcwd()}/replays/play-" in done.stderr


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
@pytest.mark.stress
def test_a_scripts_mistake_stops_it_with_the_game_saved(line, cause):
    message = refusal("play --level passive -o game.yaml --seed 42", stdin=f"swap\n{line}\nauto\n")
    assert "line 2" in message and cause in message
    assert kinds() == ["swap p1"]


@pytest.mark.parametrize("name", ["No", "007", "Åse Bø", "李雷", "a: b # c", "🂡"])
@pytest.mark.stress
def test_a_name_comes_back_unchanged(name):
    assert name in war(FRIENDS, "--name", name, stdin="auto\n").stdout
    assert result("replay game.yaml")["players"]["p1"]["name"] == name


def test_a_game_never_takes_anothers_file():
    assert len({result("play --seed 1")["replay"] for _ in range(3)}) == 3
    war(FRIENDS)
    assert "--force" in refusal(FRIENDS)
    war(f"{FRIENDS} --force", stdin="flip\n")
    assert kinds() == [1]


def test_next_stops_at_a_decision_and_says_what_is_at_stake():
    told = war("play --seed 2 --level passive", stdin="flip 42\nnext\n").stdout
    assert "Round 44: a decision for you. A war is certain" in told and "Left after 43 rounds" in told
    assert result("play --seed 2 --level passive", stdin="flip 42\nnext\nnext\n")["rounds"] > 43
    assert result("play --seed 42 --lifelines none", stdin="next\n")["rounds"] == 90


def test_a_decision_gets_a_verdict_that_can_be_compared_or_turned_off():
    told = war("play --seed 2 --level passive", stdin="flip 43\nswap\ncompare\n").stdout
    assert len(re.findall(r"^  \w+: \d+% to win", told, re.MULTILINE)) == 4
    told = war("play --seed 2 --level passive", stdin="flip 43\nswap\n\n").stdout
    assert told.rindex("\nRound 44: ") < told.index("Verdict on round 44: ✓ Right to swap.")
    assert "Verdict on" not in war("play --seed 2 --level passive", stdin="v\nflip 43\nswap\n").stdout
    assert "not a command" in war("play --seed 2", stdin="verdicts\n", status=2).stderr


def test_the_chance_before_a_decision_is_that_of_its_best_choice_after_it():
    told = war("play --seed 2 --level passive", stdin="flip 43\nmemory\nkeep\ncompare\n").stdout
    assert "Chance of winning: you 87%" in told and "  swap: 87% to win.\n  trade: 81%" in told


def test_an_answer_after_a_hint_is_left_out_of_the_score():
    plain, hinted = (
        war("play --seed 2 --level passive --no-replay", stdin=f"flip 43\n{line}swap\nauto\n").stdout
        for line in ("", "hint\n")
    )
    right, scored = map(int, re.search(r"(\d+) of (\d+) decision", plain).groups())
    assert f"got {right - 1} of {scored - 1} decision" in hinted


@pytest.mark.parametrize("line", ["keep", "K", "keep p1", "flip", ""])
def test_every_word_for_keeping_is_taken(line):
    told = war("play --seed 2 --level passive", stdin=f"next\n{line}\n").stdout
    assert "✗ Better to swap" in told and "Left after 44 rounds" in told


def test_both_friends_decisions_are_compared():
    told = war(FRIENDS, stdin="swap\nswap p2\ncompare\n").stdout
    assert re.findall(r"Round 1: (.*?) used", told) == ["Player 1", "Player 2"]


def test_a_game_ends_with_one_score_or_with_none_if_the_coach_was_off():
    told = war(
        "play --seed 20201225 --level hard --war-cards 5 --no-replay", stdin="next\nnext\nswap\nauto\n"
    ).stdout
    assert len(re.findall(r"\d+ of \d+ decisions? right", told)) == 1 and "ccuracy" not in told
    told = war("play --seed 20201225 --level hard --war-cards 5 --no-replay", stdin="coach\nnext\n").stdout
    assert "right" not in told and "Seed 20201225" in told


def test_a_hint_for_a_program_has_the_figures_of_each_choice_that_is_held():
    lines = results("play -v --seed 2 --level passive", stdin="flip 43\nhint\nswap\nhint\n")
    turn, hint, _, _, _, later = lines[-8:-2]
    assert (hint["hint"], hint["idea"], later["idea"]) == ("swap", "dodge", None)
    assert list(hint["choices"]) == ["flip", "swap", "trade", "shuffle"]
    assert list(later["choices"]) == ["flip", "trade", "shuffle"] and "Verdict" not in str(lines)
    assert all(0 <= each["chance"] <= each["chance"] + each["kept"] <= 1 for each in hint["choices"].values())
    assert turn["turn"] == 44


def test_the_line_war_never_stops_at_a_decision_but_the_key_w_does():
    stopped = [
        result("play --seed 2 --level passive", stdin=f"flip 42\n{line}\n")["rounds"] for line in ("war", "w")
    ]
    assert stopped == [44, 43]


def test_the_tables_keys_work_as_lines():
    war(FRIENDS, stdin="1\n9\nh\nm\n?\n\n3\nq\nflip\n")
    assert kinds() == ["swap p1", "trade p2", 1, "shuffle p1"]


def test_verbose_says_the_memory_at_each_wait():
    assert war(f"{FRIENDS} -v", stdin="\n\n").stdout.count("Chance of winning: ") == 3


@pytest.mark.parametrize(
    ("options", "said"), [("--no-replay", "cannot be resumed"), ("-o g.yaml", "as you play")]
)
def test_help_says_what_is_true_of_this_game(options, said):
    told = war(f"play {options}", stdin="help\n").stdout
    assert said in told and ("is saved" in told) == ("g.yaml" in options)


@pytest.mark.parametrize("word", ["pc", "Computer"])
def test_the_computer_has_other_names(word):
    assert result(f"play --vs {word}")["players"]["p2"]["kind"] == "cpu"


@pytest.mark.stress
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--vs cpu", ("Ann", "hard", 10, "refill")),
        ("--name Cy --level easy --war-cards 0 --lifelines any", ("Cy", "easy", 0, "any")),
        ("--vs friend", ("Ann", "Bo", 10, "refill")),
        ("--seed 1", ("Player 1", "normal", 3, "each")),
        ("--deal 'A / K'", ("Player 1", "normal", 3, "each")),
    ],
)
def test_the_saved_settings_fill_in_what_options_leave_out_and_stay_as_they_are(terminal, options, expected):
    RecordFile().prefer(
        name="Ann", friend="Bo", opponent="hard", war_cards=10, lifelines="refill", classic=True
    )
    before = RecordFile().record.preferences
    terminal(f"war play {options} -o game.yaml").shows("q quit").press("q").ends()
    game = result("replay game.yaml", status=3)
    (first, second), rules = game["players"].values(), game["rules"]
    opponent = second.get("level", second["name"])
    assert (first["name"], opponent, rules["war_cards"], rules["lifelines"]) == expected
    assert RecordFile().record.preferences == before


def test_a_script_gets_the_defaults_whatever_is_saved():
    RecordFile().prefer(war_cards=10)
    assert result("play --vs cpu")["rules"]["war_cards"] == 3


def test_commands_in_another_encoding_are_refused_with_the_cause():
    assert "line 1 of the input: That is not UTF-8" in refusal("play", stdin="flip\n".encode("utf-16"))
