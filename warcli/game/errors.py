"""The faults that are told to the user in one line, never as a traceback."""


class WarError(Exception):
    """Input or a file that cannot be used. The message says what is wrong and what to do."""


class BadReplay(WarError):
    """A fault in a replay file, with its line if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line

    def in_file(self, path: str) -> str:
        return f"{path}:{self.line}: {self}" if self.line else f"{path}: {self}"


class Unreadable(BadReplay):
    """The file is not a replay."""


class Mismatch(BadReplay):
    """The file is a replay, but of a game that the engine would not play."""


class IllegalChoice(WarError):
    """A well-formed choice that the rules do not allow at this point of the game."""
