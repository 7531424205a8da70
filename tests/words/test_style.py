import io
import sys
import unicodedata
from pathlib import Path

import pytest

from tests.console import sit
from tests.games import setup_of
from tests.shell import ROOT, war
from warcli.ui.streams import say, use_stand_ins
from warcli.words.text_style import pad, width


@pytest.fixture
def in_ascii(monkeypatch):
    """Gives what a UTF-8 stream writes under WAR_ASCII=1 for the text that a function composes."""

    def written(compose):
        monkeypatch.setenv("WAR_ASCII", "1")
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "utf-8"))
        use_stand_ins(sys.stdout)
        say(sys.stdout, compose())
        return sys.stdout.buffer.getvalue().decode("ascii").rstrip("\n")

    return written


def test_every_symbol_that_the_screens_use_has_a_stand_in(in_ascii):
    sources = [
        *ROOT.glob("warcli/ui/**/*.py"),
        *ROOT.glob("warcli/words/*.py"),
        *ROOT.glob("warcli/cli/*.py"),
    ]
    symbols = {char for path in sources for char in path.read_text("utf-8") if not char.isascii()}
    assert "♠" in symbols
    assert [symbol for symbol in symbols if "?" in in_ascii(lambda symbol=symbol: symbol)] == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [("K♠ → 9♦", "KS > 9D"), ("▁▂▃▅▆▇", "_.-=*#"), ("李 e\u0301", "?? e"), ("a👍🏽b", "a??b")],
)
def test_stand_ins_keep_columns_in_line(in_ascii, text, shown):
    assert in_ascii(lambda: pad(text, 10) + "|") == f"{shown:10}|"


def test_decomposed_hangul_is_as_wide_as_composed():
    assert width(unicodedata.normalize("NFD", "김민준")) == width("김민준") == 6


def test_war_ascii_changes_text_for_people_and_no_data():
    game = "play --seed 1 --level passive --name Åse --force -o game.yaml"
    outputs = {}
    for value in ("0", "1"):
        told, as_json = (
            war(f"{game} {more}", stdin="flip\n", env={"WAR_ASCII": value}).stdout for more in ("", "--json")
        )
        assert told.isascii() == (value == "1")
        outputs[value] = as_json, Path("game.yaml").read_bytes()
    assert outputs["0"] == outputs["1"] and "Åse".encode() in outputs["1"][1]


@pytest.mark.parametrize("emoji", ["❤️", "👍🏽", "👨‍👩‍👧", "🇳🇴"], ids=ascii)
def test_a_name_with_an_emoji_is_in_line_on_the_table(emoji):
    with_emoji, with_letters = (sit("", setup_of(1, names=[f"Al{end}"])).last for end in (emoji, "ex"))
    assert with_emoji.replace(emoji, "ex") == with_letters
