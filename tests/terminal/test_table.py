import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.strategies import play
from warcli.game.deal import parse_deal
from warcli.game.events import Round
from warcli.game.rules import P1, P2, Level, Player, Rules
from warcli.game.setup import Setup
from warcli.terminal.screens.start import end_screen
from warcli.terminal.style import clip, plain, red, width, wrap
from warcli.terminal.table.table import Table

PLAYERS = Player("李雷" * 30), Player("A long name " * 8, Level.PASSIVE)


def pictures(setup, plan=(), columns=80, rows=24):
    """Every picture of a game, wars' steps included."""
    table = Table(setup, [P1, P2])
    table.keys = {"q": "quit"}
    for event in play(setup.new_game(), plan):
        if isinstance(event, Round) and event.is_war:
            for _ in table.fight(event):
                yield table.picture(columns, rows)
        table.see(event)
        yield table.picture(columns, rows)


@settings(max_examples=60)
@given(
    strategies.seeds,
    strategies.rules_up_to(6),
    strategies.deals,
    strategies.plans,
    st.sampled_from([(80, 24), (60, 22)]),
)
def test_every_picture_fits(seed, rules, deal, plan, size):
    setup = Setup(seed, rules, PLAYERS, deal)
    for picture in pictures(setup, plan, *size):
        assert len(picture) <= size[1] and max(map(width, picture)) < size[0]
        assert "q quit" in plain(picture[-1])


def last_war(seed, rules, deal=None):
    setup = Setup(seed, rules, (Player("Ann"), Player("Bo")), deal and parse_deal(deal))
    return plain("\n".join(list(pictures(setup))[-2]))


def test_a_25_card_war_shows_its_best_cards_and_counts_the_rest():
    picture = last_war(54, Rules(war_cards=25))
    assert "Bo wins the war: 52 cards" in picture and picture.count("│+9 │") == 2


def test_a_triple_war_shows_every_card():
    picture = last_war(0, Rules(), "5 2 2 2 9 3 3 3 J 7 7 7 A / 5 4 4 4 9 6 6 6 J 8 8 8 K")
    assert "│5    │ │2 │2 │2 │9    │ │3 │3 │3 │J    │ │7 │7 │7 │A    │" in picture


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
def test_the_end_screen_keeps_the_seed_the_path_and_the_score(size):
    setup = Setup(0, Rules(), (Player("Ann"), Player("Bo")))
    lines = end_screen(setup, list(play(setup.new_game())), "so", "long/" * 9 + "game.yaml", "1 to 0")(*size)
    assert len(lines) <= size[1] and max(map(width, lines)) < size[0]
    assert all(
        part in plain("".join(map(str.strip, lines)))
        for part in ("Seed 0", "long/game.yaml", "1 to 0", "rematch")
    )


def test_widths_count_columns_and_not_characters():
    assert width(red("李雷e\u0301")) == 5
    assert clip(red("李雷李雷"), 6) == red("李雷") + "…"
    assert wrap(f"{red('ab')} 李雷 c", 7) == [f"{red('ab')} 李雷", "c"]
