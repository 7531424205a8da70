"""A program on an emulated terminal: real keys in, and a screen to assert on."""

import os
import time

import pexpect
import pyte

from tests.shell import PATIENCE

BETWEEN_TAPS = 0.2  # so that two keys are not taken for a paste


def ends_on_main_screen(output):
    """And with pastes no longer marked."""
    return all(
        output.rfind(mode + b"l") >= output.rfind(mode + b"h") for mode in (b"\x1b[?1049", b"\x1b[?2004")
    )


class Screen:
    def __init__(self, command, rows=24, columns=80, env=None):
        self.display = pyte.Screen(columns, rows)
        self.raw = b""
        self._stream = pyte.ByteStream(self.display)
        self.child = pexpect.spawn(command, dimensions=(rows, columns), env=os.environ | (env or {}))
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.display.display)

    @property
    def is_restored(self):
        return self.child.getecho() and not self.display.cursor.hidden and ends_on_main_screen(self.raw)

    def press(self, keys):
        self.child.send(keys)
        return self

    def tap(self, key):
        self.settle(BETWEEN_TAPS)
        return self.press(key)

    def resize(self, rows, columns):
        self.display.resize(rows, columns)
        self.child.setwinsize(rows, columns)
        return self

    def settle(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self._read():
            pass
        return self

    def shows(self, *texts):
        """Wait until all of these are on the screen."""
        return self.until(lambda: all(text in self.text for text in texts), f"showed {texts}")

    def until_sent(self, text):
        """For Wine's console, which does not obey escape sequences and so spoils the screen."""
        start = len(self.raw)
        return self.until(lambda: text.encode() in self.raw[start:], f"sent {text!r}")

    def until(self, condition, what="got there"):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert (self._read() or condition()) and time.monotonic() < deadline, (
                f"never {what}:\n{self.text}"
            )
        return self

    def ends(self):
        """Wait for the end, and give the exit code, or the signal as a negative number."""
        self.until(lambda: not self._read(), "ended")
        self.child.wait()
        assert b"Traceback" not in self.raw
        return -self.child.signalstatus if self.child.signalstatus else self.child.exitstatus

    def close(self):
        self.child.close(force=True)

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.005)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._stream.feed(data)
        return True
