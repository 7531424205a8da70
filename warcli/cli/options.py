"""Options that several commands share, and the values that they stand for."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, TypeVar

import click

from warcli.arena.entrants import parse_entrant
from warcli.arena.workers import cores
from warcli.game.cards import DECKS, parse_deck
from warcli.game.deal import parse_deal
from warcli.game.errors import WarError
from warcli.game.randomness import SEEDS, fresh_seed, secret_seed
from warcli.game.rules import (
    MAX_ROUNDS,
    WAR_CARDS,
    Allowance,
    Level,
    Pickup,
    Player,
    Rules,
    ShortWar,
    computer,
)
from warcli.game.setup import Setup
from warcli.game.user_text import Keyword, listed, parse_number, parse_word, quoted

F = TypeVar("F", bound=Callable[..., Any])

_DEFAULT = Rules()


class DenseCommand(click.Command):
    """A command with many options. Its help leaves out blank lines and headings, so that it fits a screen."""

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write(f"Usage: {ctx.command_path} [OPTIONS]\n{self.help}\n")
        with formatter.indentation():
            formatter.write_dl([record for each in self.params if (record := each.get_help_record(ctx))])


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """A value that is read by the same forgiving parser as in a replay."""

    def __init__(self, name: str, parse: Callable[[str], object], choices: Iterable[str] = ()) -> None:
        self.name = name
        self._parse = parse
        self._choices = list(choices)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(str(value))
        except WarError as error:
            self.fail(str(error), param, ctx)

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
        return click.Choice(list(map(str, self._choices)), case_sensitive=False).shell_complete(
            ctx, param, incomplete
        )


def number(allowed: range) -> Parsed:
    return Parsed("N", lambda text: parse_number(text, allowed))


def word(words: type[Keyword], name: str) -> Parsed:
    return Parsed(name, lambda text: parse_word(text, words), words)


def listed_with_default(words: type[Keyword], default: Keyword) -> str:
    return listed([f"{each} (default)" if each is default else each for each in words], "or")


class _Path(click.Path):
    """Completes like a path. Whether it can be read or written is found out, and told, when it is used."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not value:
            self.fail("the name is empty", param, ctx)
        if isinstance(param, click.Option) and re.fullmatch("--.*|-[a-z]", value):
            kind = "file" if self.file_okay else "folder"
            self.fail(f"the {kind} name is missing before {quoted(value)}", param, ctx)
        if value == "-" and not self.file_okay:
            self.fail("standard output is not a folder", param, ctx)
        return value


FILE, FOLDER = _Path(), _Path(file_okay=False)
ROUND = number(range(1, 10**9 + 1))


def _seconds(what: str, least: float, most: float) -> Parsed:
    def parse(text: str) -> float:
        with suppress(ValueError):
            if least <= (seconds := float(text)) <= most:
                return seconds
        raise WarError(f"{quoted(text)} is not a {what}: use {least:,} to {most:,} seconds, such as 0.5")

    return Parsed("SECONDS", parse)


def _parse_level(text: str) -> Level:
    if "=" in text:
        raise WarError(
            f"{quoted(text)} is not a level: to play many games with a program, use war tournament"
        )
    return parse_word(text, Level)


def _parse_day(text: str) -> date:
    """Read `2026-03-14`, also with other separators or none, or `today` or `yesterday`."""
    today, word = date.today(), text.strip().lower()
    day = {"today": today, "yesterday": today - timedelta(1)}.get(word)
    if parts := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})(\d\d)(\d\d)", word):
        with suppress(ValueError):
            day = date(*(int(part) for part in parts.groups() if part))
    if day is None:
        raise WarError(f"{quoted(text)} is not a date: write the year, month and day, as in {today}")
    if day > today:
        raise WarError(f"{day} is still to come: choose a day up to {today}")
    return day


def daily_option(text: str) -> Callable[[F], F]:
    day = Parsed("DATE", _parse_day)
    return click.option("--daily", type=day, is_flag=False, flag_value="today", metavar="[DATE]", help=text)


def _together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def add_all(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return add_all


_LEVEL = Parsed("LEVEL", _parse_level, Level)
PLAYER = Parsed("PLAYER", parse_entrant, Level)

war_cards_option = click.option(
    "--war-cards", type=number(WAR_CARDS), help="Face-down cards in a war, 0 to 25 (default 3)."
)
game_options = _together(
    click.option("--seed", type=number(SEEDS), help="Decides the deal and all chance."),
    war_cards_option,
    click.option(
        "--pickup", type=word(Pickup, "P"), help="shuffled, winner-first, loser-first, player-order."
    ),
    click.option(
        "--short-war",
        type=word(ShortWar, "S"),
        help=f"Too few for a war: {listed_with_default(ShortWar, _DEFAULT.short_war)}.",
    ),
    click.option(
        "--lifelines", type=word(Allowance, "L"), help="each (default), any, refill, or none for Classic War."
    ),
    click.option(
        "--max-rounds", type=number(MAX_ROUNDS), help="After these the larger stack wins (default 10,000)."
    ),
    click.option(
        "--deck", type=Parsed("N", parse_deck, map(str, DECKS)), help="52 (default), 36 or 32 cards."
    ),
    click.option("--deal", metavar="TEXT", help='Given stacks: "AS KH / 3D 4D", "shuffled A 2 / rest".'),
)
level_options = _together(
    click.option(
        "--p1", type=_LEVEL, default="passive", help=f"{listed_with_default(Level, Level.PASSIVE)}."
    ),
    click.option("--p2", type=_LEVEL, default="passive", help="The same, for the second player."),
)
timeout_option = click.option(
    "--timeout",
    type=_seconds("timeout", 0.001, 3600),
    default=5,
    help="How long a program may take to answer (default 5).",
)
player_options = _together(
    click.option(
        "--p1",
        type=PLAYER,
        default="passive",
        help='passive (default), easy, normal, hard or NAME="COMMAND".',
    ),
    click.option("--p2", type=PLAYER, default="passive", help="The same, for the second player."),
    timeout_option,
)
output_options = _together(
    click.option(
        "-o", "--output", type=FILE, metavar="FILE", help="The replay (default: a new file in replays/)."
    ),
    click.option("--no-replay", is_flag=True, help="Save no replay."),
    click.option("--force", is_flag=True, help="Let -o replace an existing file."),
)
delay_option = click.option(
    "--delay", type=_seconds("delay", 0, 60), help="The table's pace (default 0.25). 0 is no animation."
)
watch_options = _together(
    click.option("-v", "--verbose", is_flag=True, help="Tell the game round by round."),
    click.option("--watch", is_flag=True, help="Show the game on the table."),
    delay_option,
)
jobs_option = click.option(
    "--jobs", type=number(range(1, 1025)), default=cores, help="Processes (default: one a core)."
)
replays_option = click.option("--replays", type=FOLDER, metavar="DIR", help="Write a replay for each game.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object to a line.")


def setup_from(game: dict[str, Any], players: tuple[Player, Player], has_program: bool = False) -> Setup:
    """The setup that the values of `game_options` describe."""
    rules = Rules(**{key: game[key] for key in Rules._fields if game[key] is not None})
    try:  # The deal is parsed here and not by its option, because it depends on the deck.
        deal = None if game["deal"] is None else parse_deal(game["deal"], rules.deck)
    except WarError as error:
        raise click.BadParameter(str(error), param_hint="'--deal'") from None
    if (seed := game["seed"]) is None:
        seed = secret_seed() if has_program else fresh_seed()
    return Setup(seed, rules, players, deal)


def computers(p1: Level, p2: Level) -> tuple[Player, Player]:
    return computer("Player 1", p1), computer("Player 2", p2)


def refuse_together(one: str, others: dict[str, object]) -> None:
    """Refuse the first of the other options that was given."""
    for other, given in others.items():
        if given:
            raise click.UsageError(f"{one} and {other} cannot be used together: leave one out")


def check_watch(watch: bool, delay: float | None, as_json: bool) -> None:
    if watch:
        refuse_together("--watch", {"--json": as_json})
    elif delay is not None:
        raise click.UsageError("--delay sets the pace of --watch: add --watch, or leave it out")
