import os
import termios
import tty
from contextlib import ExitStack

from warcli import system


def test_the_extra_control_keys_of_macos_are_off_while_we_have_the_keyboard():
    with ExitStack() as undo:
        for end in (ends := os.openpty()):
            undo.callback(os.close, end)
        system.take_keyboard(ends[1], undo)
        assert not termios.tcgetattr(ends[1])[tty.LFLAG] & termios.IEXTEN
