"""The protocol and its faults."""

import os
import shlex
from contextlib import closing
from pathlib import Path

import pytest

from tests.programs import assert_none_is_left, bot, heard, pids
from tests.shell import PATIENCE, refusal, started
from warcli.arena.entrants import Lineup, parse_entrant
from warcli.game.events import LifelineUsed, UseLifeline
from warcli.game.match import Match
from warcli.game.rules import P1, P2, Allowance, Fault, Level, Lifeline, Pickup, Rules, computer
from warcli.game.setup import Setup
from warcli.storage.replay.replay_format import action_fields

SHORT = Rules(max_rounds=5)
LONG_WITHOUT_TURNS = Rules(pickup=Pickup.PLAYER_ORDER, lifelines=Allowance.NONE, max_rounds=3_000)


def play(player, seats=(P1,), rules=SHORT, timeout=PATIENCE, opponent="passive"):
    """Each game's view and faults."""
    entrants, games = [parse_entrant(player), parse_entrant(opponent)], []
    with closing(Lineup(entrants, timeout)) as lineup:
        for seat in seats:
            seated = (0, 1) if seat == P1 else (1, 0)
            setup = Setup(7, rules, tuple(entrants[index].player for index in seated))
            match = Match(setup, choosers=lineup.begin_game(seated))
            list(match.play_out())
            lineup.end_game(seated, match.view)
            players = lineup.with_faults(seated, setup).players
            games.append((match.view, [each.fault for each in players if each.fault]))
    return games


def test_it_hears_every_action_and_result_and_one_process_plays_all_games_after_the_first():
    games = play(bot("flip"), [P1, P2, P1, P2], Rules(max_rounds=40), opponent="easy")
    expected = [line for view, _ in games for line in [*map(action_fields, view.events), "result"]]
    assert ["result" if "reason" in line else line for line in heard() if "turn" not in line] == expected
    turns = [(line["seat"], line["turn"]) for line in heard() if "turn" in line]
    p1, p2 = ([(seat, turn) for turn in range(1, 41)] for seat in ("p1", "p2"))
    assert turns == [*p1, *p2, *p1, *p2]
    assert len(pids()) == 2 and Path("input-ended").exists()
    assert not any(faults for _, faults in games)


@pytest.mark.parametrize("code", ["answer(b'gg\\n')", "time.sleep(0.05); sys.exit(3)", "sys.exit()"])
def test_what_it_does_after_a_result_is_no_fault_and_spoils_no_later_game(code):
    seats = [P1, P2, P1, P1, P2, P2]
    assert [faults for _, faults in play(bot("ending", f"if not won: {code}"), seats)] == [[]] * 6


@pytest.mark.parametrize("rules", [SHORT, SHORT._replace(lifelines=Allowance.NONE)])
def test_an_answer_to_a_result_does_not_pass_for_the_next_games(rules):
    games = play(bot("ending", "answer(b'flip\\n')"), [P1, P2, P1], rules)
    assert [faults for _, faults in games] == [[Fault(5, "it wrote 'flip' without being asked")]] * 3


def test_what_it_does_once_its_input_has_ended_is_no_fault():
    assert not any(faults for _, faults in play(bot("farewell"), [P1, P2]))


def test_it_gets_no_seed_and_no_chance(monkeypatch):
    monkeypatch.delattr("warcli.model.evaluation.chance_of_winning")
    play(bot("flip"), rules=Rules(war_cards=5, max_rounds=1))
    turn, _, _, result = heard()
    assert list(turn) == ["turn", "cards", "lifelines", "bags", "stacks", "seat", "rules"]
    assert list(result) == ["winner", "reason", "rounds", "wars", "cards", "rules", "players"]
    assert turn["rules"] == result["rules"] and turn["rules"]["war_cards"] == 5


@pytest.mark.parametrize("allowance", [Allowance.EACH, Allowance.REFILL])
def test_it_is_asked_whenever_a_level_would_be(allowance):
    rules, asked = Rules(lifelines=allowance, max_rounds=150), []

    def eager(view, seat):
        asked.append(view.rounds + 1)
        return UseLifeline(view.lifelines(seat)[0], seat)

    level = computer("", Level.PASSIVE)
    events = list(Match(Setup(7, rules, (level, level)), choosers=[None, eager]).play_out())
    ((view, _),) = play(bot("eager"), [P2], rules)
    assert view.events == events
    assert [line["turn"] for line in heard() if "turn" in line] == asked
    assert (len(asked) > 3) == (allowance is Allowance.REFILL)


@pytest.mark.parametrize("answer", [r"swap\n", r" SWAP \r\n", r"\xef\xbb\xbfSwap\n"])
def test_an_answer_is_read_as_programs_really_print_it(answer):
    ((view, faults),) = play(bot("say", answer), rules=SHORT._replace(lifelines=Allowance.ANY))
    assert (view.used[P1], faults) == ([Lifeline.SWAP] * 3, [])


@pytest.mark.parametrize(
    ("manner", "cause"),
    [
        (["say", r"hello\n"], "it answered 'hello', not flip, swap, trade or shuffle"),
        (["say", r"\n"], "it answered '', not"),
        (["say", r"swap p2\n"], "it answered 'swap p2', not"),
        (["say", r"\xff\x1b[2J\n"], "it answered '\ufffd?[2J', not"),
        (["flood"], "it wrote 1,000 bytes without ending the line"),
        (["die"], "it exited with code 3"),
        (["close"], "it closed its output"),
    ],
    ids=ascii,
)
def test_a_fault_names_its_cause_and_the_program_only_flips_from_then_on(manner, cause):
    ((view, (fault,)),) = play(bot(*manner), [P2])
    assert fault.round == 1 and fault.cause.startswith(cause)
    assert view.rounds == 5 and not any(isinstance(event, LifelineUsed) for event in view.events)
    assert_none_is_left()


def test_a_line_too_many_is_the_answer_to_the_next_turn():
    ((_, (fault,)),) = play(bot("say", r"flip\nthinking\n"))
    assert fault.round == 2 and fault.cause.startswith("it answered 'thinking'")


def test_a_spent_lifeline_is_a_fault_and_the_first_use_stands():
    ((view, (fault,)),) = play(bot("say", r"swap\n"))
    assert (fault.cause, view.used[P1]) == ("it answered 'swap', but that lifeline is spent", [Lifeline.SWAP])


@pytest.mark.parametrize(
    ("manner", "cause"),
    [
        ("deaf", "it did not answer within 0.3 s. Flush"),
        ("trickle", "it did not answer within 0.3 s"),
    ],
)
def test_a_program_cannot_stall_a_game(manner, cause):
    ((_, (fault,)),) = play(bot(manner), timeout=0.3)
    assert fault.cause.startswith(cause)


def test_a_program_that_does_not_read_a_result_is_stopped():
    assert play(bot("deaf"), rules=LONG_WITHOUT_TURNS, timeout=0.3)[0][1] == []
    assert_none_is_left()


def test_more_input_than_a_pipe_holds_arrives_whole():
    ((view, faults),) = play(bot("flip"), rules=LONG_WITHOUT_TURNS)
    assert (len(heard()), faults) == (len(view.events) + 1, []) and view.rounds == 3_000


def test_a_fault_on_a_first_turn_is_not_put_down_to_the_game_before_and_it_is_started_again():
    games = play(bot("die", "p1"), [P1, P2, P2, P1, P2])
    assert [[fault.round for fault in faults] for _, faults in games] == [[1], [], [], [1], []]


def test_a_program_that_outstays_its_input_is_killed_with_what_it_started():
    ((_, faults),) = play(bot("linger"))
    assert (faults, len(pids())) == ([], 2)
    assert_none_is_left()


@pytest.mark.parametrize(
    ("command", "script", "cause"),
    [
        ("no-such-bot", "", "No such file"),
        ("bot", "#!/bin/sh\n", "No such file or directory. For the file in this folder, write ./bot."),
        ("./", "", "Permission denied"),
        ("./bot", "#!/bin/sh\r\n", "No such file or directory. The command is run without a shell"),
        ("./bot", "print('flip')\n", "Exec format error. The command is run without a shell, so a script"),
    ],
)
def test_a_command_that_cannot_start_is_named_with_the_cause(command, script, cause):
    Path("bot").write_bytes(script.encode())
    Path("bot").chmod(0o755)
    assert refusal("auto --p1", f"ann={command}").startswith(f"war: cannot start ann: '{command}': {cause}")
    assert play(f"ann={command}")[0][1] == [Fault(1, "it could not be started")]


def test_each_line_of_its_standard_error_carries_its_name(capfd):
    play(bot("ending", r"os.write(2, b'one\ntwo\n' + b'x' * 100_000)"))
    one, two, *long = capfd.readouterr().err.splitlines()
    assert (one, two) == ("ann: one", "ann: two") and "".join(long) == f"ann: {'x' * 4_000}" * 25


def test_it_cannot_make_our_standard_error_non_blocking():
    """Node does that to a pipe, and leaves it so if it is killed."""
    reader, writer = os.pipe()
    with open(reader), open(writer, "w") as errors:
        ann = bot("ending", "os.set_blocking(2, False)")
        with started(f"auto --seed 1 --max-rounds 1 --p1 {shlex.quote(ann)}", stderr=errors) as process:
            assert process.wait(PATIENCE) == 0
        assert os.get_blocking(writer)
