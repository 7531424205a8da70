import io
from threading import Event

import pytest

from warcli.ui import progress
from warcli.ui.progress import WaitingSign


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.is_written = Event()

    def flush(self):
        self.is_written.set()


@pytest.mark.parametrize(("patience", "is_terminal"), [(0, True), (0, False), (3_600, True)])
def test_a_sign_is_shown_only_for_long_work_on_a_terminal_and_is_wiped(patience, is_terminal, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", patience)
    monkeypatch.setattr(progress, "is_terminal", lambda _: is_terminal)
    monkeypatch.setattr("sys.stderr", stream := Terminal())
    is_due = is_terminal and not patience
    with WaitingSign("Working"):
        assert not is_due or stream.is_written.wait(60)
    shown = stream.getvalue()
    assert (shown.startswith("Working") and shown.endswith("\r\x1b[K")) if is_due else shown == ""
