"""The start screen's settings for a new game."""

from warcli.game.rules import DEFAULT_NAMES, P1, P2, Allowance, Level, Player, Rules, named_players
from warcli.game.text import printable
from warcli.storage.saved.record import Record
from warcli.ui.screens.fields import Name, Row, Setting
from warcli.words.record import wins_against

MEAN_ROUNDS = {"3": 236, "5": 135, "10": 53, "25": 17}  # by war size, from `war sim`

_STYLES = {Level.EASY: "random", Level.NORMAL: "counts cards", Level.HARD: "plans ahead"}
_LIFELINES = {"three a game": Allowance.EACH, "they come back": Allowance.REFILL}


class Settings:
    """They start as they were in the last game."""

    def __init__(self, record: Record) -> None:
        last = record.last_settings
        level, war_cards = (last.level, str(last.war_cards)) if last else (Level.NORMAL, "3")
        self._opponent = Setting(
            "Opponent",
            {"computer": (), "friend": ()},
            "computer" if level else "friend",
            "Play the computer, or a friend at this keyboard.",
        )
        self._level = Setting(
            "Level",
            {str(each): _about_level(record, each) for each in Level if each in _STYLES or each is level},
            level or Level.NORMAL,
            "How well the computer uses its lifelines. It sees no more cards than you do.",
        )
        self._war_size = Setting(
            "War size",
            _war_sizes(war_cards),
            war_cards,
            "The cards that each player lays face down after a tie. Larger wars make a shorter game.",
        )
        self._lifelines = Setting(
            "Lifelines",
            dict.fromkeys(_LIFELINES, ()),
            next(
                (words for words, rule in _LIFELINES.items() if last and rule is last.lifelines),
                "three a game",
            ),
            "You have one swap, one trade and one shuffle. If they come back, each war that you lose "
            "returns one that you have spent.",
        )
        self._names = [Name("Your name", DEFAULT_NAMES[P1]), Name("Their name", DEFAULT_NAMES[P2])]
        for field, name in zip(self._names, last.names[: 1 if level else 2] if last else (), strict=False):
            field.text = "" if name == field.default else printable(name)

    @property
    def rows(self) -> list[Row]:
        about_opponent: list[Row] = [*self._names] if self._is_friend else [self._level]
        return [self._opponent, *about_opponent, self._war_size, self._lifelines]

    @property
    def rules(self) -> Rules:
        return Rules(int(self._war_size.value), lifelines=_LIFELINES[self._lifelines.value])

    @property
    def own_name(self) -> str:
        return self._names[P1].text.strip()

    @property
    def players(self) -> tuple[Player, Player]:
        if self._is_friend:
            return named_players([self.own_name, self._names[P2].text.strip()], None)
        return named_players([self.own_name], Level(self._level.value))

    @property
    def _is_friend(self) -> bool:
        return self._opponent.value == "friend"


def _about_level(record: Record, level: Level) -> tuple[str, ...]:
    style = _STYLES.get(level, "never acts")
    return (style, wins_against(record, level)) if record.results else (style,)


def _war_sizes(last: str) -> dict[str, tuple[str, ...]]:
    """An unusual size from the last game takes the place of the nearest."""
    sizes: dict[str, tuple[str, ...]] = {size: (f"{rounds} rounds",) for size, rounds in MEAN_ROUNDS.items()}
    if last not in sizes:
        del sizes[min(sizes, key=lambda size: abs(int(size) - int(last)))]
        sizes[last] = ("as last time",)
    return dict(sorted(sizes.items(), key=lambda item: int(item[0])))
