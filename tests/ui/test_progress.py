import io

import pytest

from warcli.ui.progress import waiting_sign


@pytest.mark.parametrize(("is_terminal", "shown"), [(True, "Working\x1b[K\r\x1b[K\r"), (False, "")])
def test_a_sign_is_shown_only_on_a_terminal_and_is_wiped(is_terminal, shown, monkeypatch):
    monkeypatch.setattr("sys.stderr", stream := io.StringIO())
    monkeypatch.setattr(stream, "isatty", lambda: is_terminal)
    with waiting_sign("Working"):
        pass
    assert stream.getvalue() == shown
