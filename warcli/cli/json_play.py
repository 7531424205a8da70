"""`war play --json -v`: a game by lines, told in JSON."""

from warcli.arena.protocol import turn_fields
from warcli.cli.json_advice import choices_fields
from warcli.cli.json_output import print_json
from warcli.coach.outlook import outlook
from warcli.game.events import Event
from warcli.game.rules import SEAT_NAMES, Seat
from warcli.game.view import View
from warcli.storage.replay.format import action_fields
from warcli.ui.tellers import hint_text
from warcli.words.style import plain


class JsonTeller:
    for_people = False

    def __init__(self, view: View) -> None:
        self._view = view

    def opening(self, instructions: list[str]) -> None:
        """The first turn says it all."""

    def events(self, events: list[Event]) -> None:
        print_json(*map(action_fields, events))

    def decision(self, seat: Seat) -> None:
        """The next turn says it all."""

    def hint(self, seat: Seat) -> None:
        ahead = outlook(self._view, seat)
        fields = {
            "hint": ahead.evaluation.best or "flip",
            "for": SEAT_NAMES[seat],
            "text": hint_text(self._view, ahead),
        }
        print_json({**fields, "choices": choices_fields(ahead.evaluation)})

    def text(self, lines: list[str]) -> None:
        print_json({"text": plain("\n".join(lines))})

    def waiting(self, prompt: bool) -> None:
        print_json(turn_fields(self._view))
