"""`war play --json -v`: a game by lines, told in JSON."""

from warcli.arena.protocol import turn_fields
from warcli.cli.json_advice import hint_fields
from warcli.cli.output import print_json
from warcli.coach.stops import Situation
from warcli.game.events import Event
from warcli.game.view import View
from warcli.storage.replay.format import action_fields
from warcli.words.style import plain


class JsonTeller:
    for_people = False

    def __init__(self, view: View) -> None:
        self._view = view

    def events(self, events: list[Event]) -> None:
        print_json(*map(action_fields, events))

    def stop(self, stop: Situation) -> None:
        """The next turn says it all."""

    def hint(self, situation: Situation) -> None:
        print_json(hint_fields(situation, self._view))

    def text(self, lines: list[str]) -> None:
        print_json({"text": plain("\n".join(lines))})

    def waiting(self, prompt: bool) -> None:
        print_json(turn_fields(self._view))
