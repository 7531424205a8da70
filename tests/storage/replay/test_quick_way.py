"""The quick way takes what the writer gives, and agrees with the full reader on all that it takes."""

import random

from hypothesis import given, settings

from tests import strategies
from tests.shell import ROOT
from tools.fuzz import mutate
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.verifier import verify_fully, verify_quickly

STORED = [path.read_bytes() for path in sorted(ROOT.glob("tests/data/version-*/*.yaml"))]


def findings(file):
    return file.status, file.setup, file.events


@settings(max_examples=40)
@given(strategies.setups(80), strategies.plans)
def test_a_file_as_it_was_written_needs_no_full_reading(setup, plan):
    events = list(strategies.play(setup.new_game(), plan))
    assert findings(verify_quickly(replay_bytes(setup, events))) == ("verified", setup, events)


def with_another_digit(data, chance):
    """Damage that keeps the writer's layout, and so is the hardest to notice."""
    place = chance.choice([place for place, byte in enumerate(data) if chr(byte).isdigit()])
    return data[:place] + str(chance.randrange(10)).encode() + data[place + 1 :]


def with_a_line_again(data, chance):
    return data + chance.choice(data.splitlines(keepends=True))


def test_it_accepts_no_damaged_file_that_the_full_reader_refuses():
    accepted = 0
    for seed in range(2_000):
        chance = random.Random(seed)
        damage = chance.choice([mutate, mutate, with_another_digit, with_another_digit, with_a_line_again])
        data = damage(original := chance.choice(STORED), chance)
        if quick := verify_quickly(data):
            assert findings(quick) == findings(verify_fully(data)), seed
            accepted += data != original
    assert accepted > 20
