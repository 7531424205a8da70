from contextlib import closing
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.shell import EXAMPLE, ROOT
from tests.strategies import play
from tools.common import check_bytes
from warcli.game.deal import parse_deal
from warcli.game.events import UseLifeline
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, Rules, computer, person, program
from warcli.game.setup import Setup
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.replay_writer import ReplayWriter
from warcli.storage.replay.verifier import Status, verify_fully
from warcli.storage.safe_files import Output

AWKWARD_NAMES = [
    "No",
    "007",
    "12:30",
    "null",
    "~",
    "y",
    "Åse Bø",
    "李雷",
    "a: b # c",
    "🂡",
    "a, b]",
    " x ",
    "\\\"'",
]
names = st.sampled_from(AWKWARD_NAMES) | st.text(min_size=1)
players = (
    st.builds(person, names) | st.builds(program, names) | st.builds(computer, names, st.sampled_from(Level))
)


def test_the_example_replay_is_reproduced_byte_for_byte():
    deal = parse_deal("KH 7S 2C 9D 4H QS 3C / 5D 4D JC 6S AD 8C")
    setup = Setup(93, Rules(), (person("Player 1"), computer("CPU", Level.NORMAL)), deal)
    plan = [
        (1, UseLifeline(Lifeline.TRADE, P2)),
        (2, UseLifeline(Lifeline.SWAP, P1)),
        (2, UseLifeline(Lifeline.SHUFFLE, P1)),
    ]
    assert replay_bytes(setup, play(setup.new_game(), plan)) == EXAMPLE.encode()


@settings(max_examples=30)
@given(
    st.builds(Setup, strategies.seeds, strategies.rules, st.tuples(players, players), strategies.deals),
    strategies.plans,
)
def test_whatever_is_written_verifies(setup, plan):
    events = list(play(setup.new_game(), plan))
    assert check_bytes(replay_bytes(setup, events))[:3] == (Status.VERIFIED, setup, events)


def test_the_full_reader_takes_every_character_that_a_name_can_be_written_with(either_parser):
    codes = [
        *range(0x3000),
        *range(0xD7F0, 0xD800),
        0xE000,
        *range(0xFE00, 0x10010),
        *range(0x1F000, 0x1FB00),
        0x10FFFF,
    ]
    setup = Setup(1, Rules(), (person("".join(map(chr, codes))), person("Who? ❤️")))
    assert verify_fully(replay_bytes(setup)).setup == setup


@settings(max_examples=50)
@given(names)
def test_any_yaml_reader_gets_a_name_back_unchanged(name):
    data = replay_bytes(Setup(1, Rules(), (person(name), person("B"))))
    for loader in (yaml.SafeLoader, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        assert yaml.load(data, loader)["players"]["p1"]["name"] == name
    assert len(data.decode().splitlines()) == 11


@pytest.mark.parametrize(
    "path",
    sorted([*ROOT.glob("tests/data/version-*/*.yaml"), *ROOT.glob("replays/examples/*.yaml")]),
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_stored_replay_verifies_and_would_be_written_the_same(path, either_parser):
    check = check_bytes(path.read_bytes())
    assert check.status is Status.VERIFIED
    assert replay_bytes(check.setup, check.events) == path.read_bytes()


@settings(max_examples=40)
@given(strategies.setups(5), st.sampled_from([person, person, program]))
def test_a_game_is_written_in_the_oldest_version_that_can_hold_it(setup, kind):
    header = yaml.safe_load(replay_bytes(setup._replace(players=(person("A"), kind("B")))))
    short, shuffled = setup.rules.deck != 52, setup.deal and any(setup.deal.shuffled)
    if kind is program or setup.rules.lifelines is Allowance.REFILL:
        assert header["version"] == 3
    else:
        assert header["version"] == (2 if short or shuffled else 1)
    assert list(header["rules"])[-1] == ("deck" if short else "max_rounds")


def test_a_file_that_grew_before_the_writer_first_looked_is_left_alone():
    setup = Setup(1, Rules(), strategies.FRIENDS)
    start, first = replay_bytes(setup), next(play(setup.new_game()))
    file = Output.open("game.yaml", start)
    Path("game.yaml").write_bytes(start + b"theirs\n")
    with closing(ReplayWriter(file, start)) as writer:
        writer.save(first)
    assert Path("game.yaml").read_bytes() == start + b"theirs\n"
    assert Path(writer.path).read_bytes() == replay_bytes(setup, [first])
