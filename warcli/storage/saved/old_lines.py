"""Turns the record's lines of versions 1 and 2 into today's. Nothing else knows of those versions."""

from warcli.game.rules import DEFAULT_NAMES
from warcli.storage.saved.record import FRIEND, Line

_ORIGINS_THAT_COUNT = ("new", "first-try", "late-first-try")


class OldLines:
    """Those versions spread a game over several lines, so all are added before any is given back."""

    def __init__(self) -> None:
        self._games: dict[object, Line] = {}  # the last line on each game, with the latest game last
        self._results: dict[object, Line] = {}  # the first result of each game and each daily deal
        self._scores: dict[object, list[int]] = {}
        self._preferences: dict[str, object] = {}
        self._others: list[Line] = []

    def add(self, line: Line) -> None:
        match line["note"]:
            case "game" if not line.get("by_script"):
                self._add_game(line)
            case "result":
                result = {key: line[key] for key in ("level", "result", "daily")}
                result |= {"late": line.get("late"), "game": line.get("game") or len(self._results)}
                self._results.setdefault(result["daily"] or result["game"], result)
            case "review":
                right = sum(grade in ("best", "fine") for grade in line["grades"])
                self._scores[line["game"]] = [right, len(line["grades"])]
            case "practice":
                self._others.append({"note": "practice", "score": [line["right"], line["asked"]]})
            case "lessons":
                self._others.append(line)
            case "preferences":
                self._preferences |= {"more": line["more"], "coach": line["coach"]}
            case _:  # Totals only repeat the lines before them.
                pass

    def upgraded(self) -> list[Line]:
        lines = [{"note": "preference", "key": key, "value": each} for key, each in self._preferences.items()]
        for result in self._results.values():
            if self._games.get(game := result["game"], {}).get("is_classic"):
                continue  # One release recorded these results, and the next one left them out.
            result |= {"header": f"old {game}", "file": None, "score": self._scores.get(game)}
            lines += [result | {"note": "game", "counts": True, "graded": True}, result | {"note": "end"}]
            if result["daily"] and not result["late"]:
                lines.append({"note": "day", "date": result["daily"]})
        # The unfinished games come last, so that a finished retry of one does not end it.
        ends = [each | {"note": "end"} for each in self._games.values() if each["state"] == "finished"]
        games = [each | {"note": "game"} for each in self._games.values() if each["state"] == "unfinished"]
        return lines + self._others + ends + games

    def _add_game(self, line: Line) -> None:
        game = line.get("game") or (line["file"], line["header"])
        level, lifelines, graded = line["level"], line.get("lifelines", "each"), line.get("graded", True)
        is_fresh = line["counts"] if line["version"] == 1 else line["origin"] in _ORIGINS_THAT_COUNT
        self._games.pop(game, None)
        self._games[game] = {key: line[key] for key in ("header", "file", "state")} | {
            "counts": is_fresh and level and lifelines != "none",
            "is_classic": lifelines == "none",
            "graded": graded,
            "score": [0, 0] if graded and lifelines != "none" else None,  # with a score it can be reviewed
        }
        if not line["daily"]:
            name, friend = ("" if each in DEFAULT_NAMES else each for each in line["names"])
            self._preferences |= {"opponent": level or FRIEND, "name": name, "lifelines": lifelines}
            self._preferences |= {"war_cards": line["war_cards"]} | ({} if level else {"friend": friend})
