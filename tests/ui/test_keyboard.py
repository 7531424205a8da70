"""What only timing tells: an unmarked paste from typing, a held key from a new press, and Esc from Alt."""

import pytest

from tests.shell import kinds
from warcli.ui.keyboard import Keyboard


class Typist:
    """Sends each text so many seconds after the last. What is not read at once piles up, as in a terminal."""

    def __init__(self, script):
        self.now, self._due, self.last_sent = 0.0, [], 0.0
        for pause, text in script:
            self.last_sent += pause
            self._due.append((self.last_sent, text.encode()))
        self.keyboard = Keyboard(self._read, lambda: self.now, "utf-8")

    def _read(self, seconds):
        self.now = max(self.now, min([self.now + seconds, *(due for due, _ in self._due[:1])]))
        arrived = [data for due, data in self._due if due <= self.now]
        del self._due[: len(arrived)]
        return b"".join(arrived) or None

    def keys(self, busy=0):
        """After each, the game works for `busy` seconds."""
        while key := self.keyboard.next(5):
            yield key
            self.now += busy


def names(script, **options):
    return [key.name for key in Typist(script).keys(**options)]


def test_a_held_key_is_no_paste_even_over_a_link_that_delivers_it_in_bursts():
    assert names([(1, "n"), (0.5, "nnn"), *[(0.2, "nnnnnn")] * 3]) == ["n"] * 22


@pytest.mark.parametrize("text", ["2027-01-02", "1 2 3 4", "n\n1\nk\nq\n", "see you\tthen", "привет мир"])
@pytest.mark.parametrize("pause", [0, 1])
def test_many_characters_at_once_are_a_paste(text, pause):
    paste, after = Typist([(pause, text), (0.3, "n")]).keys()
    assert (paste.name, paste.text, after.name) == ("paste", text, "n")


def test_all_six_lifelines_may_arrive_at_once():
    assert names([(1, "123890")]) == list("123890")


def test_a_paste_in_pieces_is_all_paste():
    assert names([(1, "a long line " * 100), (0.0005, "1"), (0.0005, "\r")]) == ["paste"]


@pytest.mark.parametrize(("pause", "repeats"), [(0.03, True), (0.66, True), (0.9, False)])
def test_a_key_repeats_until_there_is_a_pause(pause, repeats):
    first, second = Typist([(1, "k"), (pause, "k")]).keys()
    assert (first.is_repeat, second.is_repeat) == (False, repeats)


def test_a_key_that_is_held_while_the_game_is_busy_still_repeats():
    _, *others = Typist([(1, "k"), *[(0.03, "k")] * 50]).keys(busy=2)
    assert all(key.is_repeat for key in others)


def test_another_key_is_quick_but_no_repeat():
    _, second = Typist([(1, "1"), (0.1, "2")]).keys()
    assert (second.is_quick, second.is_repeat) == (True, False)


def test_keys_typed_while_the_game_starts_or_is_busy_are_all_kept():
    assert names([(0, " h\r13q")]) == ["space", "h", "enter", "1", "3", "q"]
    assert names([(1, "n"), (0.2, "h"), (0.2, "1"), (0.2, "n")], busy=1) == ["n", "h", "1", "n"]


@pytest.mark.parametrize("busy", [0, 0.02])
def test_a_script_that_sends_one_key_at_a_time_loses_none(busy):
    assert names([(1, "n"), *((0.003, key) for key in "h1n3q")], busy=busy) == list("nh1n3q")


@pytest.mark.parametrize(
    ("together", "keys"),
    [("++", ["+", "+"]), (" q", ["space", "q"]), ("\x1b[BA1\r", ["down", "a", "1", "enter"])],
)
def test_keys_that_make_no_text_may_arrive_together(together, keys):
    assert names([(1, together)]) == keys


@pytest.mark.parametrize("first", ["\x1b", *(f"\x1b{key}" for key in "_^]PON?x")], ids=ascii)
@pytest.mark.parametrize("pause", [0.15, 1, 3])
def test_escape_or_alt_swallows_nothing_that_is_typed_next(first, pause):
    typed = names([(1, first), (pause, "O"), *((0.1, letter) for letter in "liver")])
    assert typed == ["esc"] * (first == "\x1b") + list("oliver")


def test_on_a_real_terminal_a_paste_spends_nothing(terminal):
    screen = terminal("war play --level passive --seed 1 -o game.yaml").shows("Round")
    screen.tap("at 12:30 today").shows("Pasted").tap("\x1b[200~12\x1b[201~").tap("3").shows("shuffle")
    assert screen.tap("q").ends() == 0 and kinds() == ["shuffle p1"]
