import pytest
import yaml

from tests.shell import EXAMPLE, STORED
from tools.common import check_bytes
from warcli.game.rules import Fault
from warcli.storage.replay.verifier import Status

pytestmark = pytest.mark.usefixtures("either_parser")

VERSION_3 = STORED.with_name("version-3")
FAULTS = (STORED.with_name("version-4") / "faults.yaml").read_text()
SWAP = "- {lifeline: swap, by: p1}\n"
ROUND_1 = "- {round: 1, p1: [KH], p2: [5D], won: p1, left: [8, 5]}\n"
ROUND_5 = "- {round: 5, p1: [QS], p2: [AD], won: p2, left: [0, 13]}\n"
END = "- {end: all-cards, winner: p2, rounds: 5, wars: 1}\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (
            "p2: [9D]",
            "p2: [4D]",
            15,
            "round 2 does not match: the file has p2 playing 4D, the engine plays 9D",
        ),
        ("p1: [KH]", "p1: [KS]", 13, "the file has p1 playing KS, the engine plays KH"),
        ("p1: [KH]", "p1: []", 13, "the file has p1 playing nothing"),
        ("AD, 2C, 5D", "2C, AD, 5D", 18, "round 3 does not match"),
        ("[8, 5]", "[9, 4]", 13, "the file has 'left: [9, 4]', the engine has 'left: [8, 5]'"),
        ("won: p1", "won: p2", 13, "the file has 'won: p2', the engine has 'won: p1'"),
        ("won: p1", "won: null", 13, "'won: null'"),
        ("gave: AD", "gave: 8C", 14, "the trade before round 2 does not match: the file has 'gave: 8C'"),
        ("winner: p2", "winner: p1", 21, "the end, in round 5, does not match"),
        ("wars: 1", "wars: 2", 21, "'wars: 2'"),
        ("end: all-cards", "end: loop", 21, "'end: loop'"),
        ("seed: 93", "seed: 94", 14, "the trade before round 2"),
        ("war_cards: 3", "war_cards: 2", 18, "round 3"),
        (
            "max_rounds: 10000",
            "max_rounds: 4",
            20,
            "the file has round 5, the engine ends the game (round-limit)",
        ),
        ("lifelines: each", "lifelines: none", 14, "a trade by p2, but this game has no lifelines"),
        ("[5D, 4D,", "[4D, 5D,", 11, "the file has 4D as p2's card 1, the engine deals 5D"),
        ("QS, 3C]", "QS]", 10, "the file has 6 cards for p1, the engine deals 7"),
        ("deal:", "# deal:", 10, "the engine deals 26 from a shuffled deck, as there is no 'deal'"),
        (ROUND_1, ROUND_1 * 2, 14, "the file has 'round: 1', the engine has 'round: 2'"),
        (ROUND_5, "", 20, "round 5 does not match: the file has an end, the engine plays round 5"),
        (SWAP, SWAP * 2, 17, "before round 3 the file has a swap by p1, but that lifeline is spent"),
        (SWAP, "", 17, "round 3"),
        (END, END * 2, 22, "an end after the end"),
        (END, "- {lifeline: swap, by: p2}\n" + END, 21, "the engine ends the game"),
    ],
)
def test_a_game_that_the_engine_would_not_play_is_a_mismatch(old, new, line, message):
    check = check_bytes(EXAMPLE.replace(old, new).encode())
    assert (check.status, check.line) == (Status.MISMATCH, line)
    assert message in check.error


def test_a_fault_reaches_the_view_of_its_game():
    check = check_bytes(FAULTS.encode())
    ann, bo = check.setup.view_after(check.events).rewound().players
    assert ann.fault == Fault(3, "it answered 'swap', but that lifeline is spent")
    assert bo.fault == Fault(5, "it exited with code 3")


@pytest.mark.parametrize("version", [1, 3])
def test_a_fault_is_kept_whatever_the_version_says(version):
    assert check_bytes(FAULTS.replace("version: 4", f"version: {version}").encode()) == check_bytes(
        FAULTS.encode()
    )


@pytest.mark.parametrize(
    ("old", "new", "status", "cause"),
    [
        ("p1, round: 3", "p1, round: 1", Status.MISMATCH, "a swap by p1, which faulted in round 1"),
        ("p2, round: 5", "p2, round: 7", Status.MISMATCH, "a fault after the end"),
        ("p2, round: 5", "p2, round: 0", Status.UNREADABLE, "out of range"),
        ("p2, round: 5", "p1, round: 5", Status.UNREADABLE, "only one in a game"),
        ("p2, round: 5,", "p2,", Status.UNREADABLE, "lacks the key 'round'"),
        ("bo, kind: program", "bo, kind: human", Status.UNREADABLE, "only a program"),
        ("faults:", "notes:", Status.UNREADABLE, "'faults' is missing"),
        ("faults:", "faults: 2\nnotes:", Status.UNREADABLE, "must be a list"),
    ],
)
def test_a_fault_that_cannot_have_happened_is_refused(old, new, status, cause):
    check = check_bytes(FAULTS.replace(old, new).encode())
    assert check.status is status and cause in check.error


def test_a_lifeline_that_came_back_is_spent_under_any_other_rule():
    check = check_bytes((VERSION_3 / "refill.yaml").read_bytes().replace(b"refill", b"each"))
    assert check.status is Status.MISMATCH
    assert "that lifeline is spent" in check.error


def test_a_replay_cannot_hold_a_command():
    text = (VERSION_3 / "programs.yaml").read_text()
    check = check_bytes(text.replace("kind: program", "kind: program, command: ann.py").encode())
    assert check.status is Status.UNREADABLE
    assert "unknown key 'command'" in check.error


def test_a_name_can_be_changed():
    check = check_bytes(EXAMPLE.replace("CPU", "Rival").encode())
    assert (check.status, check.setup.players[1].name) == (Status.VERIFIED, "Rival")


def step():
    """Between the cuts that are tried. The Python parser is slow."""
    return 1 if hasattr(yaml, "CBaseLoader") else 7


@pytest.mark.parametrize("name", ["example-replay.yaml", "draw-in-war.yaml"])
@pytest.mark.stress
def test_a_replay_cut_at_any_byte_after_its_header_is_unfinished(name):
    data = (STORED / name).read_bytes()
    header = data.index(b"actions:") + len(b"actions:")
    for cut in range(header, len(data) - 1, step()):
        check = check_bytes(data[:cut])
        assert (check.status, len(check.events)) == (Status.UNFINISHED, data[header:cut].count(b"}"))


def test_a_replay_cut_in_its_header_is_unreadable():
    for cut in range(0, EXAMPLE.index("actions:") + len("actions:"), step()):
        assert check_bytes(EXAMPLE[:cut].encode()).status is Status.UNREADABLE


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE + "- {round: 6",
        EXAMPLE + "-",
        EXAMPLE.replace(END, "- {round: 6"),
        EXAMPLE.replace(END, "- {end: all-cards, winner: p1"),
        EXAMPLE.replace(END, "- {end: all-cards\n"),
        EXAMPLE.replace(END, "rubbish"),
        EXAMPLE.replace(END, "notes:\n- {end"),
        EXAMPLE.replace(ROUND_5 + END, "- {round: 5, p1: [K"),
        EXAMPLE.replace(ROUND_5 + END, "- {lifeline: swap, by: p1"),
    ],
    ids=lambda text: repr(text[-24:]),
)
def test_a_broken_last_line_that_no_crash_could_leave_is_unreadable(text):
    check = check_bytes(text.encode())
    assert check.status is Status.UNREADABLE
    assert check.line >= len(text.splitlines())
