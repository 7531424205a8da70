"""The table of house rules holds what the simulator measures."""

import re
from math import inf

import pytest

from tests.shell import ROOT, need
from tools.common import DEFAULT
from warcli.arena.sim.batch import play_compiled_kernel
from warcli.arena.sim.tally import Tally
from warcli.cli.options import setup_from
from warcli.cli.sim_command import sim

PAGE = (ROOT / "docs/scripting.md").read_text("utf-8").partition("### House rules")[2]
ROWS = re.findall(r"^\|.*?\| (?:`(.*)` )?\| ([\d,]+) \| (\d+) \|$", PAGE, re.MULTILINE)
ROUNDS_A_MINUTE = 20


def test_every_row_is_checked():
    assert len(ROWS) == PAGE.count("\n| ") - 1 > 5 and f"{ROUNDS_A_MINUTE} rounds a minute" in PAGE


@pytest.mark.stress
@pytest.mark.parametrize(("setting", "median", "minutes"), ROWS)
def test_a_rule_takes_as_long_as_the_table_says(setting, median, minutes):
    need("numba")
    setup = setup_from(sim.make_context("sim", ["--seed", "1", *setting.split()]).params, DEFAULT.players)
    tally = Tally.of(play_compiled_kernel(setup, 100_000))
    rounds = int(median.replace(",", ""))
    assert tally.ends_within(50) == rounds
    assert round(rounds / ROUNDS_A_MINUTE) == int(minutes)
    assert (tally.ends_within(90) or inf) > 2.5 * rounds
