import re
import subprocess

import pytest

from tests.shell import need
from warcli.ui.keyboard import Decoder

TERMINALS = """xterm xterm-256color linux vt100 vt220 screen screen-256color tmux tmux-256color rxvt
rxvt-unicode rxvt-unicode-256color konsole konsole-256color gnome vte putty st alacritty kitty foot
iTerm.app nsterm ms-terminal mintty cygwin Eterm""".split()  # noqa: SIM905
HARMLESS = {"up", "down", "left", "right", "backspace", "home", "end", "pageup", "pagedown", "tab"}


def names(*pieces, pause=0.06):
    decoder = Decoder("utf-8")
    return [key.name for piece in pieces for key in decoder.after_silence(pause) + decoder.feed(piece)]


def every_split(data):
    yield [bytes([byte]) for byte in data]
    for cut in range(len(data)):
        yield [data[:cut], data[cut:]]


def key_sequences(terminal):
    """What terminfo says that its keys send. A mouse report and a paste have more after them."""
    need("infocmp")
    entry = subprocess.run(["infocmp", "-1", "-x", terminal], capture_output=True, text=True).stdout
    for name, spelt in re.findall(r"^\t(k\w+)=(\\E.+),$", entry, re.MULTILINE):
        if name != "kmous":
            spelt = re.sub(r"(?<!\\)\^(.)", lambda control: chr(ord(control[1]) ^ 64), spelt)
            yield (
                name,
                re.sub(
                    r"\\(.)",
                    lambda escaped: {"E": "\x1b", "r": "\r", "n": "\n", "s": " "}.get(escaped[1], escaped[1]),
                    spelt,
                ).encode(),
            )


@pytest.mark.parametrize("terminal", TERMINALS)
def test_no_special_key_is_taken_for_typing_however_it_is_split(terminal):
    sequences = dict(key_sequences(terminal))
    if not sequences:
        pytest.skip(f"terminfo has no entry for {terminal}")
    assert names(sequences["kcuu1"]) == ["up"]
    for name, sequence in sequences.items():
        for pieces in every_split(sequence):
            *own, following = names(*pieces, b"1")
            assert own == names(sequence) and set(own) <= HARMLESS and following == "1", (name, pieces)


@pytest.mark.parametrize(
    "sequence",
    [
        b"\x1b[3$",
        b"\x1bO2Q",
        b"\x1b[M 12",
        b"\x1b[<0;1;2M",
        b"\x1b[[A",
        b"\x1b1",
        b"\x1b_",
        b"\x1bP>|xterm\x1b\\",
        b"\x1b\x1b[3~",
        b"\x1b]11;rgb:1/2/3\x07",
    ],
    ids=ascii,
)
def test_reports_and_rare_keys_are_no_keys(sequence):
    assert all(names(*pieces, b"q") == ["q"] for pieces in every_split(sequence))


def test_a_paste_is_one_piece_of_text_however_it_is_split():
    for pieces in every_split("\x1b[200~Åse 12\r\x1b[A q\x1b[201~n".encode()):
        decoder = Decoder("utf-8")
        keys = [key[:2] for piece in pieces for key in decoder.feed(piece)]
        assert keys == [("paste", "Åse 12\r\x1b[A q"), ("n", "n")]


def test_keys_typed_ahead_are_all_kept():
    assert names(b" H?\r\n13\x1b[Aq") == ["space", "h", "?", "enter", "1", "3", "up", "q"]


@pytest.mark.parametrize("unfinished", [b"\x1b[", b"\x1b]", b"\x1b[200~text"])
def test_what_is_never_finished_does_not_deafen_the_keyboard(unfinished):
    assert names(unfinished, b"q", pause=11) == ["q"]
