"""The faults that are told to the user in one line, never as a traceback."""


class WarError(Exception):
    """Input or a file that cannot be used. The message says what is wrong and what to do."""


class Mismatch(WarError):
    """A replay that is needed does not match the engine."""


class IllegalChoice(WarError):
    """A well-formed choice that the rules do not allow at this point of the game."""
