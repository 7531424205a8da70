"""The end screen, on a scripted console."""

import re

import pytest

from tests.console import ScriptedConsole, taps
from tests.games import finished, flat, new_match, stops_in
from tests.screen import DOWN
from warcli.coach.review import review
from warcli.game.rules import P1, P2, Pickup
from warcli.ui.screens.end import EndChoice, EndScreen, TryAgain
from warcli.words.people import players_of
from warcli.words.review import entries
from warcli.words.style import width

FACTS = [f"Seed 2. Replay: {'long/' * 9}game.yaml", "Score: 1 to 0"]


@pytest.fixture(scope="module")
def game():
    """The person only ever flips, also into the certain war of round 44."""
    return finished(new_match(2, max_rounds=200))


def ask(view, *keys, size=(80, 24)):
    console = ScriptedConsole(taps(*keys), size)
    return EndScreen(view, FACTS).ask(console), console.pictures


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (40, 12), (150, 50)])
def test_every_decision_and_then_the_luck_can_be_read_whole(game, size):
    listed = entries(game, review(game), players_of(game))
    _, pictures = ask(game, *[DOWN] * len(listed), size=size)
    decisions = [each.moment.round for each in listed if "luck" not in each.label]
    assert decisions == sorted(decisions) == [each.round for each in review(game).decisions_of(P1)]
    assert {"best", "mistake"} <= {each.label for each in listed} and "luck" in listed[-1].label
    for entry in listed:
        whole = entry.text if size == (40, 12) else f"{entry.text} {entry.detail}"
        assert any(flat(whole) in flat(picture) for picture in pictures)
    for lines in map(str.splitlines, pictures):
        assert len(lines) <= size[1] and max(map(width, lines)) < size[0] and "q quit" in lines[-1]


@pytest.mark.parametrize("size", [(80, 24), (40, 20)])
def test_it_keeps_the_seed_the_path_and_the_score(game, size):
    joined = "".join(map(str.strip, ask(game, size=size)[1][-1].splitlines()))
    assert all(part in joined for part in ("Seed 2", "long/game.yaml", "1 to 0", "rematch"))


def test_it_opens_at_the_worst_mistake_whose_round_is_the_tables_and_the_retrys(game):
    worst = max(review(game).decisions_of(P1), key=lambda each: each.loss)
    choice, (*_, listed, looked_at) = ask(game, "\r", "t")
    assert re.search(rf"▶ × Round {worst.round} +mistake", listed)
    assert f"WAR Round {worst.round} " in flat(looked_at) and "▶ keep" in looked_at
    assert choice == ask(game, "t")[0] == TryAgain(worst.round)
    assert ask(game, "\r", "n", "n", "b", "t")[0] == TryAgain(worst.round + 1)


def test_a_game_that_was_lost_but_well_played_reads_as_a_success():
    for seed in range(20):
        match = new_match(seed, war_cards=10)
        list(stops_in(match, acting=True))
        if finished(match).end.winner == P2 and review(match.view).accuracy(P1):
            break
    picture = flat(ask(match.view)[1][-1])
    assert "CPU wins" in picture and "You played superbly: accuracy 100%" in picture


def test_q_leaves_before_a_very_long_game_is_reviewed():
    screen = EndScreen(finished(new_match(7, pickup=Pickup.PLAYER_ORDER, max_rounds=2_000)), [])
    assert screen.ask(ScriptedConsole([(0, "q")])) is EndChoice.QUIT and screen.review is None
