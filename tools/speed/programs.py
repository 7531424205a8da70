"""Programs as players."""

import json
import os
import resource
import shlex
import subprocess
import sys
from pathlib import Path

from tools.common import WAR, report, scaled

RELEASE = "ce72d0a"
CHECKOUT = Path(__file__).parents[2]
BOT = f"bot={shlex.join([sys.executable, str(CHECKOUT / 'docs/bot.py')])}"


def processor_seconds(commands, **options):
    """Of the commands and of every process that they start. Also returns what the last one printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for words in commands:
        printed = subprocess.check_output(words, **options)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, printed


def unpack_release(folder):
    """That release's bot and a `war` command for it. False if the project's history is missing."""
    archive = subprocess.run(
        ["git", "archive", RELEASE, "warcli", "docs/bot.py"], cwd=CHECKOUT, capture_output=True
    )
    if archive.returncode:
        return False
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
    (folder / "war").write_text(f"#!{sys.executable}\nfrom warcli.__main__ import main\nmain()\n")
    (folder / "war").chmod(0o755)
    return True


def bot_games():
    """A tournament against the release in which the bot started one `war play` for each game.

    The tournament plays each seed in both seats, and its start-up is counted too.
    """
    release = Path("bot-release").absolute()
    if not unpack_release(release):
        print(f"The bot's games are not compared: this clone lacks the commit {RELEASE}.")
        return
    seeds = scaled(50, quick=1)
    old_bot = [sys.executable, release / "docs/bot.py", "--level", "passive", "--seed"]
    old_path = os.environ | {"PATH": f"{release}{os.pathsep}{os.environ['PATH']}"}
    tournament = [WAR, "tournament", BOT, "passive", f"--games={2 * seeds}", "--seed=0", "--jobs=1", "--json"]
    then = now = float("inf")
    for _ in range(scaled(3, quick=1)):
        seconds, _ = processor_seconds([[*old_bot, str(seed)] for seed in range(seeds)], env=old_path)
        then = min(then, seconds / seeds)
        seconds, printed = processor_seconds([tournament])
        now = min(now, seconds / json.loads(printed)["pairs"][0]["games"])
    detail = f"{1000 * now:.1f} ms a game, from {1000 * then:.1f}"
    report(f"bot.py against passive, processor time / {RELEASE}", now / then, detail, at_most=0.25)
