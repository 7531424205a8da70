"""How a person likes the table, from one game to the next."""

from dataclasses import dataclass


@dataclass
class Preferences:
    delay: float | None = None  # as given by --delay
    shows_memory: bool = True
    shows_verdicts: bool = True
