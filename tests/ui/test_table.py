import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.games import at_table, certain_war, flat, new_match
from tests.strategies import FRIENDS, play, positions
from warcli.coach.memory import next_war
from warcli.coach.stops import deciders
from warcli.game.cards import RANKS, rank_of
from warcli.game.deal import parse_deal
from warcli.game.events import Use
from warcli.game.rules import P1, P2, SEATS, Level, Lifeline, Rules, computer, person, program
from warcli.game.setup import Setup
from warcli.ui.table.animation import act_out
from warcli.ui.table.memory import cell, choose_columns
from warcli.ui.table.picture import draw_table
from warcli.ui.table.table import Table
from warcli.words.style import clip, plain, red, width, wrap

PLAYERS = person("李雷" * 30), computer("A long name " * 8, Level.PASSIVE)


def pictures(setup, plan=(), columns=80, rows=24):
    """Every picture of a game, with the steps of its wars and lifelines."""
    table = Table(setup.new_view(), 0, [P1, P2])
    table.keys = {"q": "quit"}
    for event in play(setup.new_game(), plan):
        for scene, _ in act_out(event, table.view, table.narrator.players):
            table.acting = scene
            yield draw_table(table, columns, rows)
        table.see(event)
        table.deciders = deciders(table.view)
        yield draw_table(table, columns, rows)


def as_text(lines):
    return plain("\n".join(lines))


@settings(max_examples=30)
@given(
    strategies.setups(6, PLAYERS),
    strategies.plans,
    st.sampled_from([(80, 24), (72, 23), (160, 48), (40, 10), (24, 6)]),
)
@pytest.mark.stress
def test_every_picture_fits(setup, plan, size):
    for picture in pictures(setup, plan, *size):
        assert len(picture) <= size[1] and max(map(width, picture)) < size[0]
        assert "q quit" in plain(picture[-1])


@given(strategies.setups(40), strategies.plans, st.sampled_from([23, 40, 57, 120]))
def test_the_memory_is_never_false(setup, plan, columns):
    for game, view in positions(setup, plan):
        for column in choose_columns(view, next_war(view), columns):
            for seat in SEATS:
                shown = plain(cell(view.knowledge.stacks[seat], column.places[seat], room=13))
                there = [RANKS[rank_of(game.stacks[seat][place])] for place in column.places[seat]]
                assert holds(shown, there)


def holds(shown, there):
    """Whether a cell is true of the ranks in its places, read as the help explains it."""
    if len(there) != 1:
        sure = re.findall(r"(\d*)([AKQ])", shown)
        return Counter("".join(rank * int(count or 1) for count, rank in sure)) <= Counter(there)
    if "–" in shown:
        lowest, highest = map(RANKS.index, shown.split("–"))
        return lowest <= RANKS.index(there[0]) <= highest
    return shown == "·" or there[0] in shown.split("/")


@pytest.mark.parametrize("war_cards", [0, 3, 5, 10, 25])
def test_the_deciding_place_of_a_likely_war_is_in_sight_for_every_war_size(war_cards):
    setup = Setup(1, Rules(war_cards), FRIENDS, parse_deal(f"{'9 K ' * 15}/ {'9 K ' * 15}"))
    picture = as_text(draw_table(Table(setup.new_view(), 0, [P1]), 80, 24))
    assert "decides" in picture and re.search(rf"place .* {war_cards + 2} ", picture)


def test_a_large_window_is_used_and_the_table_is_in_its_middle():
    picture = at_table(certain_war(), [], size=(160, 48)).pictures[-1]
    lines = [line for line in picture.splitlines() if line]
    left, right = min(len(line) - len(line.lstrip()) for line in lines), 160 - max(map(len, lines))
    assert left == right < 20 and len(lines) > 24


def test_a_tiny_window_has_the_cards_and_the_counts():
    picture = flat(at_table(new_match(2, flips=1), [], size=(30, 6)).pictures[-1])
    assert re.search(r"CPU 2\d cards.* \[\w+.\] You 2\d cards", picture)


def test_a_program_is_labelled_as_one():
    view = Setup(1, Rules(), (program("ann"), person("Player 2"))).new_view()
    picture = as_text(draw_table(Table(view, 0, []), 80, 24))
    assert "ann (program)" in picture and "You  26 cards" in picture


@pytest.mark.parametrize("lifeline", Lifeline)
def test_a_lifeline_moves_on_the_table(lifeline):
    shown = list(pictures(Setup(5, Rules(max_rounds=1), FRIENDS), [(0, Use(lifeline, P2))]))
    assert len({as_text(picture) for picture in shown if f"Bo {lifeline}s" in as_text(picture)}) >= 3


def last_war(seed, rules, deal=None):
    setup = Setup(seed, rules, FRIENDS, deal and parse_deal(deal))
    return as_text(list(pictures(setup))[-2])


def test_a_25_card_war_shows_its_best_cards_and_counts_the_rest():
    picture = last_war(54, Rules(war_cards=25))
    assert "Bo won the war" in picture and picture.count("│+8 │") == 2


def test_a_triple_war_shows_every_card():
    picture = last_war(0, Rules(), "5 2 2 2 9 3 3 3 J 7 7 7 A / 5 4 4 4 9 6 6 6 J 8 8 8 K")
    assert "│5    │ │2 │2 │2 │9    │ │3 │3 │3 │J    │ │7 │7 │7 │A    │" in picture


def test_widths_count_columns_and_not_characters():
    assert width(red("李雷e\u0301")) == 5
    assert clip(red("李雷李雷"), 6) == red("李雷") + "…"
    assert wrap(f"{red('ab')} 李雷 c", 7) == [f"{red('ab')} 李雷", "c"]
