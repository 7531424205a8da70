"""The protocol and its faults."""

from contextlib import closing
from pathlib import Path

import pytest

from tests.programs import assert_none_is_left, bot, heard, pids
from tests.shell import PATIENCE
from warcli.arena.entrants import Lineup, faults_in, parse_entrant
from warcli.arena.program import Fault
from warcli.game.events import Use, Used
from warcli.game.match import Match
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, Pickup, Rules, computer
from warcli.game.setup import Setup
from warcli.storage.replay.format import action_fields

SHORT = Rules(max_rounds=5)
LONG_WITHOUT_TURNS = Rules(pickup=Pickup.PLAYER_ORDER, lifelines=Allowance.NONE, max_rounds=3_000)


def play(player, seats=(P1,), rules=SHORT, timeout=PATIENCE, opponent="passive"):
    """Each game's view and faults."""
    entrants, games = [parse_entrant(player), parse_entrant(opponent)], []
    with closing(Lineup(entrants, timeout)) as lineup:
        for seat in seats:
            seated = (0, 1) if seat == P1 else (1, 0)
            setup = Setup(7, rules, tuple(entrants[index].player for index in seated))
            choosers, reports = lineup.begin_game(seated)
            match = Match(setup, choosers=choosers)
            list(match.play_out())
            lineup.end_game(seated, match.view)
            games.append((match.view, reports))
        lineup.confirm()
    assert all(report.final for _, reports in games for report in reports)
    return [(view, faults_in(reports)) for view, reports in games]


def test_it_hears_every_action_and_result_and_one_process_plays_all_games_after_the_first():
    games = play(bot("flip"), [P1, P2, P1, P2], Rules(max_rounds=40), opponent="easy")
    expected = [line for view, _ in games for line in [*map(action_fields, view.events), "result"]]
    assert ["result" if "reason" in line else line for line in heard() if "turn" not in line] == expected
    turns = [(line["seat"], line["turn"]) for line in heard() if "turn" in line]
    p1, p2 = ([(seat, turn) for turn in range(1, 41)] for seat in ("p1", "p2"))
    assert turns == [*p1, ("p1", 1), *p2, *p1, *p2, ("p2", 1)]
    assert len(pids()) == 2 and Path("input-ended").exists()
    assert not any(faults for _, faults in games)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("answer(b'gg\\n')", "it wrote 'gg' without being asked"),
        ("time.sleep(0.05); print('gg', flush=True); sys.exit(3)", "it wrote 'gg' without being asked"),
        ("time.sleep(0.05); sys.exit(3)", "it exited with code 3"),
    ],
)
def test_what_it_does_on_a_result_is_a_fault_in_that_game_and_spoils_no_other(code, cause):
    games = play(bot("ending", f"if not won: {code}"), [P1, P2, P1, P1, P2, P2, P1, P2])
    (winner,) = {view.end.winner for view, _ in games}
    lost = Fault("ann", 1 - winner, 5, f"at the end of the game, {cause}")
    seats = [P1, P2, P1, P1, P2, P2, P1, P2]
    assert [faults for _, faults in games] == [[] if seat == winner else [lost] for seat in seats]


@pytest.mark.parametrize("rules", [SHORT, SHORT._replace(lifelines=Allowance.NONE)])
def test_an_answer_to_a_result_does_not_pass_for_the_next_games(rules):
    games = play(bot("ending", "answer(b'flip\\n')"), [P1, P2, P1], rules)
    cause = "at the end of the game, it wrote 'flip' without being asked"
    assert [fault.cause for _, (fault,) in games] == [cause] * 3


def test_without_lifelines_each_game_is_confirmed_by_a_turn_that_can_be_answered():
    games = play(bot("eager"), [P1, P2, P1], SHORT._replace(lifelines=Allowance.NONE))
    assert not any(faults for _, faults in games)


def test_what_it_does_once_its_input_has_ended_is_no_fault():
    assert not any(faults for _, faults in play(bot("farewell"), [P1, P2]))


def test_it_gets_no_seed_and_no_chance(monkeypatch):
    monkeypatch.delattr("warcli.model.evaluation.chance_of_winning")
    play(bot("flip"), rules=Rules(war_cards=5, max_rounds=1))
    turn, _, _, result, _ = heard()
    assert list(turn) == ["turn", "cards", "lifelines", "bags", "stacks", "seat", "rules"]
    assert list(result) == ["winner", "reason", "rounds", "wars", "cards", "rules", "players"]
    assert turn["rules"] == result["rules"] and turn["rules"]["war_cards"] == 5


@pytest.mark.parametrize("allowance", [Allowance.EACH, Allowance.REFILL])
def test_it_is_asked_whenever_a_level_would_be(allowance):
    rules, asked = Rules(lifelines=allowance, max_rounds=150), []

    def eager(view, seat):
        asked.append(view.rounds + 1)
        return Use(view.lifelines(seat)[0], seat)

    level = computer("", Level.PASSIVE)
    events = list(Match(Setup(7, rules, (level, level)), choosers=[None, eager]).play_out())
    ((view, _),) = play(bot("eager"), [P2], rules)
    assert view.events == events
    assert [line["turn"] for line in heard() if "turn" in line] == [*asked, 1]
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
    assert fault.message(7).startswith(f"fault by ann (p2, seed 7, round 1): {cause}")
    assert view.rounds == 5 and not any(isinstance(event, Used) for event in view.events)
    assert_none_is_left()


def test_a_line_too_many_is_the_answer_to_the_next_turn():
    ((_, (fault,)),) = play(bot("say", r"flip\nthinking\n"))
    assert fault.round == 2 and fault.cause.startswith("it answered 'thinking'")


def test_a_spent_lifeline_is_a_fault_and_the_first_use_stands():
    ((view, (fault,)),) = play(bot("say", r"swap\n"))
    assert (fault.cause, view.used[P1]) == ("it answered 'swap', but that lifeline is spent", [Lifeline.SWAP])


@pytest.mark.parametrize(
    ("manner", "rules", "cause"),
    [
        ("deaf", SHORT, "it did not answer within 0.3 s. Flush"),
        ("trickle", SHORT, "it did not answer within 0.3 s"),
        ("deaf", LONG_WITHOUT_TURNS, "it did not read its input for 0.3 s"),
    ],
)
def test_a_program_cannot_stall_a_game(manner, rules, cause):
    ((_, (fault,)),) = play(bot(manner), rules=rules, timeout=0.3)
    assert fault.cause.startswith(cause)


def test_more_input_than_a_pipe_holds_arrives_whole():
    ((view, faults),) = play(bot("flip"), rules=LONG_WITHOUT_TURNS)
    assert (len(heard()), faults) == (len(view.events) + 2, []) and view.rounds == 3_000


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
        ("./", "", "Permission denied"),
        ("./bot", "#!/bin/sh\r\n", r"its interpreter '/bin/sh\r' was not found. Save it with LF line ends"),
        ("./bot", "#! /no/python -u\n", "its interpreter '/no/python' was not found."),
        ("./bot", "print('flip')\n", "it is not a program for this system. A script needs a first line"),
    ],
)
def test_a_command_that_cannot_start_is_named_with_the_cause(command, script, cause):
    Path("bot").write_bytes(script.encode())
    Path("bot").chmod(0o755)
    ((_, (fault,)),) = play(f"ann={command}")
    assert fault.message(7).startswith(f"cannot start ann: '{command}': {cause}")


def test_a_program_may_exit_cleanly_after_each_result():
    assert [faults for _, faults in play(bot("ending", "sys.exit()"), [P1, P2, P1])] == [[], [], []]
