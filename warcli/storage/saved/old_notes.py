"""Turns notes of versions 1 and 2 into today's notes. Nothing else knows of those versions."""

from warcli.game.rules import DEFAULT_NAMES
from warcli.storage.saved.record import FRIEND, Note

_ORIGINS_THAT_COUNT = ("new", "first-try", "late-first-try")


class OldNotes:
    """Those versions spread a game over several lines, so all are added before any is given back."""

    def __init__(self) -> None:
        self._games: dict[object, Note] = {}  # the last note on each game, with the latest game last
        self._results: dict[object, Note] = {}  # the first result of each game and each daily deal
        self._scores: dict[object, list[int]] = {}
        self._preferences: dict[str, object] = {}
        self._others: list[Note] = []

    def add(self, note: Note) -> None:
        match note["note"]:
            case "game" if not note.get("by_script"):
                self._add_game(note)
            case "result":
                result = {key: note[key] for key in ("level", "result", "daily")}
                result |= {"late": note.get("late"), "game": note.get("game") or len(self._results)}
                self._results.setdefault(result["daily"] or result["game"], result)
            case "review":
                right = sum(grade in ("best", "fine") for grade in note["grades"])
                self._scores[note["game"]] = [right, len(note["grades"])]
            case "practice":
                self._others.append({"note": "practice", "score": [note["right"], note["asked"]]})
            case "lessons":
                self._others.append(note)
            case "preferences":
                self._preferences |= {"more": note["more"], "coach": note["coach"]}
            case _:  # Totals only repeat the lines before them.
                pass

    def upgraded(self) -> list[Note]:
        notes = [{"note": "preference", "key": key, "value": each} for key, each in self._preferences.items()]
        for result in self._results.values():
            if self._games.get(game := result["game"], {}).get("is_classic"):
                continue  # One release noted these results, and the next one left them out.
            result |= {"header": f"old {game}", "file": None, "score": self._scores.get(game)}
            notes += [result | {"note": "game", "counts": True, "graded": True}, result | {"note": "end"}]
            if result["daily"] and not result["late"]:
                notes.append({"note": "day", "date": result["daily"]})
        # The unfinished games come last, so that a finished retry of one does not end it.
        ends = [each | {"note": "end"} for each in self._games.values() if each["state"] == "finished"]
        games = [each | {"note": "game"} for each in self._games.values() if each["state"] == "unfinished"]
        return notes + self._others + ends + games

    def _add_game(self, note: Note) -> None:
        game = note.get("game") or (note["file"], note["header"])
        level, lifelines, graded = note["level"], note.get("lifelines", "each"), note.get("graded", True)
        is_fresh = note["counts"] if note["version"] == 1 else note["origin"] in _ORIGINS_THAT_COUNT
        self._games.pop(game, None)
        self._games[game] = {key: note[key] for key in ("header", "file", "state")} | {
            "counts": is_fresh and level and lifelines != "none",
            "is_classic": lifelines == "none",
            "graded": graded,
            "score": [0, 0] if graded and lifelines != "none" else None,  # with a score it can be reviewed
        }
        if not note["daily"]:
            name, friend = ("" if each in DEFAULT_NAMES else each for each in note["names"])
            self._preferences |= {"opponent": level or FRIEND, "name": name, "lifelines": lifelines}
            self._preferences |= {"war_cards": note["war_cards"]} | ({} if level else {"friend": friend})
