"""The README and the docs as data."""

import re
import shutil
import subprocess

from tests.shell import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, *languages):
    return [
        (kind, code)
        for kind, code in _FENCED.findall(page.read_text("utf-8"))
        if not languages or kind in languages
    ]


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def installs(code):
    """Such a block needs a package index, so it is run with the other slow tests."""
    return bool(re.search(r"\b(make|pipx?) ", code))


def fresh_clone(folder):
    """The files of the working tree, as a repository of their own."""
    litter = [".git", ".venv*", ".*_cache", ".hypothesis", "__pycache__", "*.egg-info", "build", "dist"]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*litter))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Everything"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder
