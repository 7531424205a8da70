import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.strategies import FRIENDS, play, positions
from warcli.analysis.advice import deciders
from warcli.analysis.review import review
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import parse_deal
from warcli.game.events import Use
from warcli.game.rules import P1, P2, SEATS, Level, Lifeline, Rules, computer, person
from warcli.game.setup import Setup
from warcli.terminal.screens.end import EndScreen
from warcli.terminal.style import clip, plain, red, width, wrap
from warcli.terminal.table.animation import act_out
from warcli.terminal.table.memory import cell, choose_columns
from warcli.terminal.table.picture import draw_table
from warcli.terminal.table.table import Table
from warcli.terminal.words.advice import hint

PLAYERS = person("李雷" * 30), computer("A long name " * 8, Level.PASSIVE)


def pictures(setup, plan=(), columns=80, rows=24):
    """Every picture of a game, with the steps of its wars and lifelines."""
    table = Table(setup.new_view(), 0, [P1, P2])
    table.keys = {"q": "quit"}
    for event in play(setup.new_game(), plan):
        for scene, _ in act_out(event, table.view, table.narrator.names):
            table.acting = scene
            yield draw_table(table, columns, rows)
        table.see(event)
        table.deciders = deciders(table.view)
        yield draw_table(table, columns, rows)


def as_text(lines):
    return plain("\n".join(lines))


@settings(max_examples=60)
@given(
    strategies.setups(6, PLAYERS),
    strategies.plans,
    st.sampled_from([(80, 24), (64, 22), (160, 48), (40, 10), (24, 6)]),
)
@pytest.mark.stress
def test_every_picture_fits(setup, plan, size):
    for picture in pictures(setup, plan, *size):
        assert len(picture) <= size[1] and max(map(width, picture)) < size[0]
        assert "q quit" in plain(picture[-1])


@given(strategies.setups(40), strategies.plans, st.sampled_from([23, 40, 57, 120]))
def test_the_memory_is_never_false(setup, plan, columns):
    for game, view in positions(setup, plan):
        for column in choose_columns(view, columns):
            for seat in SEATS:
                shown = plain(cell(view.knowledge.stacks[seat], column.places[seat], room=13))
                there = [RANKS[rank_of(game.stacks[seat][place])] for place in column.places[seat]]
                assert holds(shown, there)


def holds(shown, there):
    """Whether a cell is true of the ranks in its places, read as the help explains it."""
    if len(there) != 1:
        sure = re.findall(r"(\d*)([AKQ])(?!\?)", shown)
        return Counter("".join(rank * int(count or 1) for count, rank in sure)) <= Counter(there)
    if shown.endswith("?"):
        return RANKS.index(there[0]) <= RANKS.index(shown[:-1] or "A")
    return there[0] in shown.split("/")


@pytest.fixture
def certain_war():
    setup = Setup(2, Rules(), (person("Ann"), computer("CPU", Level.PASSIVE)))
    table = Table(setup.view_after(play(setup.new_game())), 43, [P1])
    table.deciders = deciders(table.view)
    return table


def test_a_coming_war_is_marked_with_its_cards_and_what_each_lifeline_would_do(certain_war):
    picture = " ".join(as_text(draw_table(certain_war, 80, 24)).split())
    for part in ("A KK Q", "AAA KK QQQ", "9 5/J 5/J 4/K 4/K", "9 Q/A Q/A 3/5 3/5", "face down", "decides"):
        assert part in picture
    assert re.search(r"A war is certain.*\[1\] swap .*no war.*\[2\] trade .*\[3\] shuffle ", picture)
    assert not re.search("best|should|adds", picture)


def test_a_hidden_memory_gives_nothing_away(certain_war):
    certain_war.shows_memory = False
    picture = as_text(draw_table(certain_war, 80, 24))
    assert "Ann has a decision." in picture and not re.search("Q/A|AAA|certain|decides", picture)


@pytest.mark.parametrize("war_cards", [0, 5, 10, 25])
def test_the_deciding_place_is_in_sight_for_every_war_size(war_cards):
    table = Table(Setup(1, Rules(war_cards), FRIENDS).new_view(), 0, [P1])
    assert "decides" in as_text(draw_table(table, 80, 24))


def test_a_large_window_is_used_and_the_table_is_in_its_middle(certain_war):
    lines = [plain(line) for line in draw_table(certain_war, 160, 48) if line]
    left, right = min(len(line) - len(line.lstrip()) for line in lines), 160 - max(map(len, lines))
    assert left == right < 10 and len(lines) > 30


def test_a_small_window_has_the_cards_the_counts_and_the_whole_hint(certain_war):
    certain_war.notice = [hint(certain_war.view, P1)[1]]
    picture = " ".join(as_text(draw_table(certain_war, 40, 10)).split())
    assert all(part in picture for part in ("CPU 29 [8♠]", "Ann 23 [3♣]", *certain_war.notice))
    certain_war.notice = []
    assert "CPU 29 [8♠]" in as_text(draw_table(certain_war, 24, 6))


@pytest.mark.parametrize("lifeline", Lifeline)
def test_a_lifeline_moves_on_the_table(lifeline):
    shown = list(pictures(Setup(5, Rules(max_rounds=1), FRIENDS), [(0, Use(lifeline, P2))]))
    assert len({as_text(picture) for picture in shown if f"Bo {lifeline}s" in as_text(picture)}) >= 3


def last_war(seed, rules, deal=None):
    setup = Setup(seed, rules, FRIENDS, deal and parse_deal(deal))
    return as_text(list(pictures(setup))[-2])


def test_a_25_card_war_shows_its_best_cards_and_counts_the_rest():
    picture = last_war(54, Rules(war_cards=25))
    assert "Bo wins the war: 52 cards" in picture and picture.count("│+9 │") == 2


def test_a_triple_war_shows_every_card():
    picture = last_war(0, Rules(), "5 2 2 2 9 3 3 3 J 7 7 7 A / 5 4 4 4 9 6 6 6 J 8 8 8 K")
    assert "│5    │ │2 │2 │2 │9    │ │3 │3 │3 │J    │ │7 │7 │7 │A    │" in picture


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
def test_the_end_screen_keeps_the_seed_the_path_and_the_score(size):
    setup = Setup(0, Rules(), FRIENDS)
    view = setup.view_after(play(setup.new_game()))
    screen = EndScreen(view, [f"Seed 0. Replay: {'long/' * 9}game.yaml", "1 to 0"])
    screen.review = review(view)
    lines = screen.picture(*size)
    assert len(lines) <= size[1] and max(map(width, lines)) < size[0]
    assert all(
        part in plain("".join(map(str.strip, lines)))
        for part in ("Seed 0", "long/game.yaml", "1 to 0", "rematch")
    )


def test_widths_count_columns_and_not_characters():
    assert width(red("李雷e\u0301")) == 5
    assert clip(red("李雷李雷"), 6) == red("李雷") + "…"
    assert wrap(f"{red('ab')} 李雷 c", 7) == [f"{red('ab')} 李雷", "c"]
