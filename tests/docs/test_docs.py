"""Every command in the docs is run, here or in test_install.py, and the output shown is the real one."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

from tests.docs.pages import PAGES, blocks, installs, prose
from tests.shell import ROOT, bash, need
from tools import picture
from warcli.cli.main import war

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
@pytest.mark.stress
def test_commands_run_and_print_what_the_page_shows(page):
    shutil.copytree(ROOT / "replays/examples", "replays/examples")
    shutil.copytree(ROOT / "docs", "docs")
    if any("jq" in code for _, code in blocks(page)):
        need("jq")
    for kind, code in blocks(page):
        assert kind in ("console", "sh", "text", "python", "bash", "zsh", "fish"), (
            "no test would run this block"
        )
        if kind == "python":
            Path("least.py").write_text(code)
            bash('war auto --seed 1 --p1 least="python least.py"')
        if kind == "sh" and not installs(code):
            bash(f"set -e -o pipefail\n{code}")
        for command, shown in re.findall(
            r"^\$ (.*)\n((?:[^$\n].*\n|\n)*)", code * (kind == "console"), re.MULTILINE
        ):
            assert bash(f"exec 2>&1\n{command}").stdout == shown, command


def test_commands_named_in_passing_exist():
    named = [span for page in PAGES for span in re.findall("`(.*?)`", prose(page))]
    options = {
        name
        for command in war.list_commands(None)
        for each in war.get_command(None, command).params
        for name in each.opts
    }
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    for span in named:
        if span.startswith("war ") and not span.startswith("war help"):
            _, command, *arguments = shlex.split(span)
            war.get_command(None, command).make_parser(click.Context(war)).parse_args(arguments)
        assert not span.startswith("make ") or span.split()[1] in targets
        assert not span.startswith("--") or span == "---" or span.split()[0] in options


@pytest.mark.stress
def test_the_examples_in_help_run():
    text = "".join(bash(f"war {command} --help").stdout for command in ["", *war.list_commands(None)])
    examples = re.findall(r"(?:^    |Example: )(war .*)", text, re.MULTILINE)
    assert len(examples) >= 9
    bash("set -e\n" + "\n".join(examples))


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists()
        headings = re.findall("^#+ (.*)", prose(target), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", picture.PICTURES)
def test_the_readmes_picture_is_the_programs(name):
    assert (picture.DOCS / name).read_text("utf-8") == picture.picture(name), "run: make picture"


@pytest.mark.parametrize(
    ("shell", "flags"), [("bash", "--norc"), ("zsh", "--no-rcs"), ("fish", "--no-config")]
)
@pytest.mark.stress
def test_completion_works_as_documented(terminal, tmp_path, shell, flags):
    need(shell)
    ((_, line),) = blocks(ROOT / "docs/playing.md", shell)
    (tmp_path / "my-game.yaml").touch()
    screen = terminal(f"{shell} {flags}", env={"HOME": str(tmp_path)})
    screen.press(f"{line.strip()}; echo ready | tr a-z A-Z\r").shows("READY")
    screen.press("war au\t").shows("war auto").press("--pick\t").shows("--pickup")
    screen.press("win\t").shows("--pickup winner-first").press("-o my-g\t").shows("-o my-game.yaml")
