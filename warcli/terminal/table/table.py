"""The card table. It knows only the events that it has been shown, so it cannot give anything away."""

from collections import deque
from collections.abc import Iterator

from warcli.game.events import End, Event, Round, Used
from warcli.game.rules import P1, P2, SEATS, Allowance, Lifeline, Rules, Seat
from warcli.game.setup import Setup
from warcli.terminal.style import SEAT_INKS, bold, clip, dim, key_legend, pad, red, width, wrap
from warcli.terminal.table.drawings import (
    Spread,
    Stage,
    draw_spread,
    draw_stack,
    lead_bar,
    spell_spread,
    stages_of,
)
from warcli.terminal.words.events import Narrator, face
from warcli.text import counted

LIFELINE_KEYS = ("123", "890")

BEAT = 0.25  # seconds that a plain round stays when the game plays on by itself

_FULL_COLUMNS, _FULL_ROWS = 60, 22
_WIDEST = 100
_MARGIN = "  "
_WAR_CRIES = ["W A R !", "D O U B L E   W A R !", "T R I P L E   W A R !", "A N O T H E R   W A R !"]


def beats_after(events: list[Event]) -> float:
    """Time to take in what has just been shown: anything but a plain round needs reading."""
    return 1 if all(isinstance(event, Round) and not event.is_war for event in events) else 6


class Table:
    def __init__(self, setup: Setup, keyed_seats: list[Seat]) -> None:
        self.narrator = Narrator(setup, short_names=True)
        self.keys: dict[str, str] = {}
        self.status = ""  # top right
        self.notice: list[str] = []  # below the events, until the next one
        self.log: deque[str] = deque(maxlen=20)
        self._setup = setup
        self._keyed_seats = keyed_seats
        self._sizes = setup.new_game().sizes
        self._used: tuple[list[Lifeline], list[Lifeline]] = ([], [])
        self._round = self._wars = 0
        self._spreads = [Spread([]), Spread([])]
        self._banner = "The cards are dealt."

    def see(self, event: Event) -> None:
        self.notice = []
        if isinstance(event, Used):
            self._used[event.by].append(event.lifeline)
            self.log.append(SEAT_INKS[event.by](self.narrator.lifeline(event)))
        elif isinstance(event, End):
            self._banner = bold(self.narrator.outcome(event, self._sizes))
        else:
            self._see_round(event)

    def _see_round(self, played: Round) -> None:
        war_cards = self._setup.rules.war_cards
        showdowns = played.showdowns(war_cards)
        self._spreads = [Spread(stages_of(showdowns, seat)) for seat in SEATS]
        self._sizes, self._round = played.left, played.number
        self._wars += played.wars(war_cards)
        first, second = (face(pile[-1]) for pile in played.piles)
        cards = f"War, then {first} against {second}" if len(showdowns) > 1 else f"{first} against {second}"
        self.log.append(f"{cards}. {self.narrator.round_result(played, most=8)}")
        if played.winner is None:
            self._banner = bold("Too few cards to fight the war.")
        else:
            deed = f"wins the war: {sum(map(len, played.piles))} cards" if played.is_war else "takes them"
            self._banner = SEAT_INKS[played.winner](bold(f"{self.narrator.names[played.winner]} {deed}"))

    def fight(self, war: Round) -> Iterator[float]:
        """Act out a war before it is seen. Each step yields how many beats it should stay."""
        showdowns = war.showdowns(self._setup.rules.war_cards)
        before, self._round, self.notice = self._sizes, war.number, []

        def lay(stages: list[list[Stage]], turned: list[bool]) -> None:
            self._spreads = [Spread(stages[seat], turned[seat], revealed=False) for seat in SEATS]
            laid = [sum(len(down) + (up is not None) for down, up in stages[seat]) for seat in SEATS]
            self._sizes = before[P1] - laid[P1], before[P2] - laid[P2]

        done: list[list[Stage]] = [[], []]
        for index in range(len(showdowns)):
            now = [stages_of(showdowns[: index + 1], seat) for seat in SEATS]
            fresh = [now[seat][len(done[seat]) :] for seat in SEATS]  # empty for a player with no cards left
            if index:
                most = max(len(stage.down) for stage in fresh[P1] + fresh[P2])
                for count in sorted({most * step // 5 for step in range(1, 6)} - {0}):
                    lay(
                        [done[s] + [Stage(down[:count], None) for down, _ in fresh[s]] for s in SEATS],
                        [True, True],
                    )
                    yield 0.6
                lay(now, [not fresh[seat] for seat in SEATS])
                self._banner = bold(f"{sum(before) - sum(self._sizes)} cards at stake…")
                yield 3
            lay(now, [True, True])
            if index < len(showdowns) - 1 or war.winner is None:
                self._banner = red(bold(_WAR_CRIES[min(index, len(_WAR_CRIES) - 1)]))
            yield 2.5
            done = now

    def picture(self, columns: int, rows: int) -> list[str]:
        inner = min(columns, _WIDEST) - 2 * len(_MARGIN)
        bar = lead_bar(self._sizes, inner)
        if columns >= _FULL_COLUMNS and rows >= _FULL_ROWS:
            top, bottom = (self._cards(seat, inner) for seat in (P2, P1))
            body = ["", self._player(P2, inner), *top, clip(f"{'':10}{self._banner}", inner), *bottom]
            body += [self._player(P1, inner), "", bar, ""]
        else:
            body = [*self._player_in_brief(P2), self._banner, *self._player_in_brief(P1), bar]
        lines = [self._title(inner), *body]
        legend = key_legend(self.keys, inner)
        room = min(rows - len(lines) - len(legend), 8)
        told = self._told(inner, room - 1 if room > 3 else room)
        lines += told + [""] * (room - len(told))
        return [_MARGIN + line for line in lines[: max(1, rows - len(legend))] + legend]

    def _title(self, columns: int) -> str:
        rules = self._setup.rules
        limit = f" of {rules.max_rounds:,}" if rules.max_rounds < Rules().max_rounds else ""
        title = f"{bold('WAR')}   Round {self._round:,}{limit} · {counted(self._wars, 'war')}"
        aside = " · ".join(filter(None, [self.status, f"war size {rules.war_cards}"]))
        return _spaced(title, aside, columns) if width(title + aside) < columns else title

    def _cards(self, seat: Seat, columns: int) -> list[str]:
        stack = draw_stack(self._sizes[seat], seat)
        spread = draw_spread(self._spreads[seat], seat, columns - 10)
        return [f"{left}   {right}" for left, right in zip(stack, spread, strict=True)]

    def _player(self, seat: Seat, columns: int) -> str:
        level = self._setup.players[seat].level
        who = (
            self._name(seat)
            + (dim(f" ({level})") if level else "")
            + f"  {counted(self._sizes[seat], 'card')}"
        )
        lifelines = self._lifelines(seat)
        return _spaced(clip(who, columns - width(lifelines) - 1), lifelines, columns)

    def _player_in_brief(self, seat: Seat) -> list[str]:
        return [f"{self._name(seat)}  {spell_spread(self._spreads[seat])}", self._lifelines(seat)]

    def _name(self, seat: Seat) -> str:
        return SEAT_INKS[seat](bold(self.narrator.names[seat]))

    def _lifelines(self, seat: Seat) -> str:
        allowance = self._setup.rules.lifelines
        if allowance is Allowance.NONE:
            return ""
        held = allowance.available(self._used[seat])
        labels = []
        for key, lifeline in zip(LIFELINE_KEYS[seat], Lifeline, strict=True):
            label = f"[{bold(key)}] {lifeline}" if seat in self._keyed_seats else str(lifeline)
            labels.append(label if lifeline in held else dim("-" * width(label)))
        left = f"{len(Lifeline) - len(self._used[seat])} of: " if allowance is Allowance.ANY else ""
        return left + "  ".join(labels)

    def _told(self, columns: int, room: int) -> list[str]:
        """The notice, and above it as many whole events as there is room for."""
        lines = [bold(line) for text in self.notice for line in wrap(text, columns)]
        for entry in reversed(self.log):
            wrapped = wrap(entry, columns)
            if lines and len(lines) + len(wrapped) > room:
                break
            lines = wrapped + lines
        return lines[: max(0, room)]


def _spaced(left: str, right: str, columns: int) -> str:
    return pad(left, columns - width(right)) + right
