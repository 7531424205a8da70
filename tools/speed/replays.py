"""Starting up, and reading replays."""

import shutil
import sys
from collections import deque
from pathlib import Path

import yaml

from tools.common import DEFAULT, WAR, best_times, command, megabytes, report
from warcli.game.cards import RANKS
from warcli.game.deal import parse_deal
from warcli.game.match import Match
from warcli.game.rules import Pickup, Rules
from warcli.storage.replay.replay_format import replay_bytes
from warcli.storage.replay.verifier import Status, verify
from warcli.storage.replay.yaml_reader import MAX_BYTES

ENDLESS = DEFAULT._replace(seed=1763, rules=Rules(pickup=Pickup.PLAYER_ORDER))  # reaches any round limit
JUDGED_SEED = 2  # its game of four decks reaches the usual limit


def long_replay(rounds):
    setup = ENDLESS._replace(rules=ENDLESS.rules._replace(max_rounds=rounds))
    data = replay_bytes(setup, Match(setup).play_out())
    assert verify(data).events[-1].rounds == rounds
    return data


def start_up():
    def auto():
        Path("game.yaml").unlink(missing_ok=True)
        command(WAR, "auto", "--seed", "42", "-o", "game.yaml")()

    bare, *ours = best_times(
        command(sys.executable, "-c", "import click, yaml"),
        auto,
        command(WAR, "replay", "game.yaml"),
        repeats=40,
    )
    for name, seconds in zip(("auto", "replay"), ours, strict=True):
        report(
            f"war {name} / importing Click and PyYAML",
            seconds / bare,
            f"{seconds * 1000:.0f} ms",
            at_most=1.5,
        )


def reading():
    data = long_replay(10_000)

    def walk():
        deque(iter(yaml.CBaseLoader(data).get_event, None), maxlen=0)

    def check():
        assert verify(data).status is Status.VERIFIED

    walking, checking = best_times(walk, check, repeats=15)
    report(
        "verifying 10,000 rounds / walking their events",
        checking / walking,
        f"{checking * 1000:.0f} ms",
        at_most=2,
    )


def growth():
    names = ["one.yaml", "short.yaml", "long.yaml"]
    for name, rounds in zip(names, (1, 10_000, 100_000), strict=True):
        Path(name).write_bytes(long_replay(rounds))
    times = best_times(*(command(WAR, "replay", name) for name in names), repeats=5)
    memory = [megabytes(WAR, "replay", name) for name in names]
    for what, (_, short, long), unit in (("time", times, "s"), ("memory", memory, "MB")):
        report(f"war replay, {what}: 100,000 / 10,000 rounds", long / short, f"{long:.2f} {unit}", at_most=10)


def folders():
    """Writing a folder takes turns with checking it. Removing it is not timed."""
    for lifelines, players in (("without", []), ("with", ["--p1", "easy", "--p2", "easy"])):
        memory = []
        for files, repeats in ((200, 7), (20_000, 1)):
            write = command(WAR, "sim", "--seed", "1", "--games", str(files), "--replays", "many", *players)
            times = []
            for _ in range(repeats):
                shutil.rmtree("many", ignore_errors=True)
                times.append(best_times(write, command(WAR, "replay", "many"), repeats=1))
            writing, checking = map(min, zip(*times, strict=True))
            what = f"checking / writing {files:,} files, {lifelines} lifelines"
            report(what, checking / writing, f"{checking:.2f} s", at_most=1.5)
            memory.append(megabytes(WAR, "replay", "many"))
        few, many = memory
        report(
            f"memory: 20,000 / 200 files, {lifelines} lifelines", many / few, f"{many:.0f} MB", at_most=1.15
        )


def reviewing_a_folder():
    command(
        WAR, "sim", "--seed", "1", "--games", "200", "--p1", "normal", "--p2", "easy", "--replays", "reviewed"
    )()
    one, two = best_times(*(command(WAR, "review", "reviewed", "--jobs", jobs) for jobs in "12"), repeats=2)
    report("war review of 200 files: two cores / one", one / two, f"{two:.1f} s", at_least=1.7)


def refusals():
    """Files just within the size limit and past another."""
    files = ["/dev/zero"]
    for start, item, encoding in (
        ("format: ", "[", "utf-8"),
        ("\ufeffformat: [", "李,", "utf-16-le"),
        ("\ufeffformat: [", "a,", "utf-8"),
        ('{"rows": [', '\t"\\ud83c\\udca1 \\\\",\n', "utf-8"),
    ):
        count = (MAX_BYTES - 100) // len(item.encode(encoding))
        files.append(f"huge-{len(files)}.yaml")
        Path(files[-1]).write_text(f"{start}{item * count}李🂡\n- {{", encoding)
    seconds = max(best_times(*(command(WAR, "replay", file, status=2) for file in files), repeats=3))
    report("refusing endless, deep or wide input: seconds", seconds, "", at_most=1)
    report("refusing it: MB", max(megabytes(WAR, "replay", file) for file in files), "", at_most=300)


def reviewing():
    worst = 0
    for level, seed in [("passive", 42), *(("hard", seed) for seed in range(4))]:
        command(WAR, "auto", "--seed", str(seed), "--p2", level, "-o", "reviewed.yaml", "--force")()
        checking, reviewing = best_times(
            *(command(WAR, each, "reviewed.yaml") for each in ("replay", "review")), repeats=10
        )
        worst = max(worst, reviewing / checking)
    report("war review / war replay, worst of five games", worst, "", at_most=4)


def long_reviews():
    """The coach cannot judge the endless game, so one of four decks, which it can, is timed too."""
    four_decks = parse_deal(" / ".join(["shuffled " + " ".join([*RANKS] * 8)] * 2))
    judged = DEFAULT._replace(seed=JUDGED_SEED, rules=Rules(war_cards=0), deal=four_decks)
    for name, rounds, data, seconds in (
        ("endless", 10_000, long_replay(10_000), 3),
        ("endless", 100_000, long_replay(100_000), 30),
        ("four decks", 10_000, replay_bytes(judged, Match(judged).play_out()), 3),
    ):
        assert verify(data).events[-1].rounds == rounds
        Path("long.yaml").write_bytes(data)
        what = f"war review, {name}, {rounds:,} rounds"
        report(f"{what}: s", *best_times(command(WAR, "review", "long.yaml"), repeats=3), "", at_most=seconds)
        reviewing, checking = (megabytes(WAR, each, "long.yaml") for each in ("review", "replay"))
        report(f"{what}: MB", reviewing - checking, f"beyond the {checking:.0f} of war replay", at_most=20)
