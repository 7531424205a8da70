"""The protocol and its faults."""

from contextlib import closing
from pathlib import Path

import pytest

from tests.programs import assert_none_is_left, bot, heard, pids
from tests.shell import PATIENCE
from warcli.arena.entrants import parse_entrant
from warcli.arena.lineup import Lineup
from warcli.game.errors import WarError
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
            match = Match(setup, choosers=lineup.begin_game(seated))
            list(match.play_out())
            games.append((match.view, lineup.end_game(seated, match.view)))
    return games


def test_one_process_hears_every_action_and_result_of_every_game():
    games = play(bot("flip"), [P1, P2], Rules(max_rounds=40), opponent="easy")
    expected = [line for view, _ in games for line in [*map(action_fields, view.events), "result"]]
    assert ["result" if "reason" in line else line for line in heard() if "turn" not in line] == expected
    assert [line["seat"] for line in heard() if "turn" in line] == ["p1"] * 40 + ["p2"] * 40
    assert len(pids()) == 1 and Path("input-ended").exists()
    assert [faults for _, faults in games] == [[], []]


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
        return Use(view.lifelines(seat)[0], seat)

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
        (["say", r"hint\n"], "it answered 'hint', not"),
        (["say", r"swap p2\n"], "it answered 'swap p2', not"),
        (["say", r"\xff\x1b[2J\n"], "it answered '\ufffd?[2J', not"),
        (["say", r"flip\nthinking\n"], "it wrote 'thinking' without being asked"),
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
    assert (len(heard()), faults) == (len(view.events) + 1, []) and view.rounds == 3_000


def test_after_a_fault_it_is_started_again_for_the_next_game():
    games = play(bot("die", "p1"), [P1, P2, P2])
    assert [len(faults) for _, faults in games] == [1, 0, 0] and len(pids()) == 2
    assert [line["turn"] for line in heard() if "turn" in line] == [1, *[1, 2, 3, 4, 5] * 2]


def test_a_program_that_outstays_its_input_is_killed_with_what_it_started():
    ((_, faults),) = play(bot("linger"))
    assert (faults, len(pids())) == ([], 2)
    assert_none_is_left()


@pytest.mark.parametrize(("command", "cause"), [("no-such-bot", "No such file"), ("./", "Permission denied")])
def test_a_command_that_cannot_start_is_an_error(command, cause):
    with pytest.raises(WarError, match=f"cannot start ann: '{command}': {cause}"):
        play(f"ann={command}")
