"""Commands for the user to paste into a shell."""

import os
import re
import shlex
import sys

from warcli.game.text import printable


def resume_command(path: str) -> str:
    return f"war play --resume {_for_shell(os.path.join(os.curdir, path) if path.startswith('-') else path)}"


def quoted_for_any_shell(word: str) -> str:
    """Double quotes are the only kind that cmd knows. The word must not hold a quote or a variable."""
    return word if re.fullmatch(r"[\w.:/-]+", word) else f'"{word}"'


def _for_shell(path: str) -> str:
    """A word that names this very file when it is pasted, even if the name cannot be shown as it is."""
    if sys.platform == "win32":
        return quoted_for_any_shell(path.replace("\\", "/"))  # Git Bash would drop a backslash
    shown = printable(path).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
    if shown == path:
        return shlex.quote(path)
    stem = path.rstrip("\n")  # which $(...) would drop
    spelt = re.sub(rb"[^\w./ -]", lambda byte: b"\\%03o" % ord(byte[0]), os.fsencode(stem)).decode()
    return f"\"$(printf '{spelt}')\"" + "'\n'" * (len(path) - len(stem))
