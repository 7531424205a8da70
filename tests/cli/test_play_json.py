"""`war play --json -v`: a game for programs."""

import json
import os
import runpy
import sys
from collections import Counter

from tests.shell import ROOT, actions, result, results, run, started, war
from tests.storage.saved.games import record_path

GAME = "play -v --level passive --seed 2"


def turns(lines):
    return [line for line in lines if "turn" in line]


def test_actions_and_turns_take_turns_and_the_result_comes_last():
    done = war("play -v --json --level easy --seed 3 -o game.yaml", stdin="flip 2\ntrade\nauto\n")
    *told, last = map(json.loads, done.stdout.splitlines())
    assert [line for line in told if "turn" not in line] == actions("game.yaml")
    assert [turn["turn"] for turn in turns(told)] == [1, 3, 3]
    assert last.items() < result("replay game.yaml").items() and done.stderr == ""


def test_a_turn_has_the_public_view():
    turn = turns(results(GAME, stdin="flip 43\n"))[-1]
    assert list(turn) == ["turn", "cards", "lifelines", "chance", "bags", "stacks", "seat", "rules"]
    assert (turn["seat"], turn["rules"]["war_cards"]) == ("p1", 3)
    assert (turn["turn"], turn["cards"]) == (44, {"p1": 23, "p2": 29})
    assert turn["lifelines"]["p1"] == ["swap", "trade", "shuffle"] and 0.6 < turn["chance"] < 0.75
    assert [card[0] for card in turn["bags"][turn["stacks"]["p1"][1]]] == ["Q", "A"]
    places = Counter(turn["stacks"]["p1"] + turn["stacks"]["p2"])
    assert [places[index] for index in range(len(places))] == list(map(len, turn["bags"]))


def test_the_same_public_history_gives_the_same_turns():
    first, second = (
        results(
            f"play -v --no-replay --level passive --seed {seed} --deal '{deal}'", stdin="\nhint\nmemory\n\n"
        )
        for seed, deal in (
            (1, "KH 2C AS 9D 4H 5H / 5D 4D JC 6S 8C 7C"),
            (2, "KH 2C 8C JC 7C AS / 5D 4D 4H 5H 9D 6S"),
        )
    )
    assert len(turns(first)) == 5 and first == second


def test_hint_help_and_memory_come_as_objects_before_their_turn():
    _, hint, _, help_, _, memory, _, _ = results(f"{GAME} --no-replay", stdin="hint\nhelp\nmemory\n")
    assert (hint["hint"], hint["for"], hint["text"][:5]) == ("flip", "p1", "Keep ")
    assert list(help_) == list(memory) == ["text"] and "26 cards" in memory["text"]


def test_each_turn_is_flushed_and_a_program_can_play_both_seats():
    with started("play --json -v --vs friend --seed 2", text=True) as process:
        for command, by in (("swap", "p1"), ("swap p2", "p2")):
            assert "swap" in json.loads(process.stdout.readline())["lifelines"][by]
            print(command, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == {"lifeline": "swap", "by": by}


def test_on_a_terminal_it_still_reads_lines_and_notes_nothing(terminal):
    screen = terminal(f"war {GAME} --json").shows('"turn": 1').press("flip\r").shows('"turn": 2')
    assert screen.press("quit\r").ends() == 0 and not os.path.exists(record_path())


def test_the_docs_bot_dodges_a_bad_war_in_either_seat_and_reads_the_rules():
    choose = runpy.run_path(ROOT / "docs/bot.py")["choose"]
    calm, bad = turns(results(GAME, stdin="flip 43\n"))
    assert (choose(calm), choose(bad), choose(bad | {"seat": "p2"})) == ("flip", "swap", "flip")
    stacks = {"p1": bad["stacks"]["p2"], "p2": bad["stacks"]["p1"]}
    assert choose(bad | {"seat": "p2", "stacks": stacks}) == "swap"
    assert choose(bad | {"rules": {"war_cards": 0}}) == "flip"  # the queen or the ace decides that war


def test_a_bot_that_starts_war_play_itself_still_plays_a_whole_game():
    bot = ROOT / "tests/data/bot_for_play.py"
    played = json.loads(run([sys.executable, bot, "--seed", "2", "--level", "hard"]).stdout)
    assert played["seed"] == 2 and played["reason"]
