import random

import pytest

from warcli.arena.program import Fault
from warcli.arena.standings import Standings
from warcli.arena.tournament import Outcome
from warcli.game.rules import P1, P2
from warcli.words.style import plain, width
from warcli.words.tournament import tournament_summary


def duel(*seeds):
    """For each seed, the first player's adjusted result in each seat. The first seat always wins."""
    standings = Standings(["ann", "bo"])
    for as_p1, as_p2 in seeds:
        standings.add(Outcome(0, (0, 1), P1, as_p1, [], b""))
        standings.add(Outcome(0, (1, 0), P1, 1 - as_p2, [], b""))
    return standings


def league(strengths, seeds):
    """The stronger player always wins, and equal players win in the first seat."""
    standings, players = Standings(list(strengths)), list(enumerate(strengths.values()))
    for _ in range(seeds):
        for one, first in players:
            for other, second in players:
                if one != other:
                    winner = P1 if first >= second else P2
                    standings.add(Outcome(0, (one, other), winner, 0.5 + (first - second) / 100, [], b""))
    return standings


def summary(standings):
    return plain("\n".join(tournament_summary(standings, 1, standings.games)))


def test_adjusted_is_the_mean_with_students_interval_over_seeds():
    ann, bo = duel((0.5, 0.5), (0.7, 0.5), (0.6, 0.8), (0.6, 0.6), (0.7, 0.5)).players
    # The seeds' means have a standard error of 0.0316, and t is 2.776 for four degrees of freedom.
    assert ann.adjusted == pytest.approx((0.6, 0.5122, 0.6878), abs=0.001)
    assert bo.adjusted == pytest.approx((0.4, 0.3122, 0.4878), abs=0.001)


def test_what_a_seat_is_worth_cancels_within_a_seed():
    assert duel(*[(0.9, 0.1)] * 3).players[0].adjusted == (0.5, 0.5, 0.5)


def test_two_seeds_are_too_few_for_an_interval():
    assert duel((0.6, 0.6), (0.6, 0.6)).players[0].adjusted == (0.6, 0, 1)


def test_the_interval_holds_the_truth_95_times_in_100_when_a_seeds_games_go_together():
    draw = random.Random(1).gauss
    estimates = [duel(*[[draw(0.55, 0.05)] * 2 for _ in range(6)]).players[0].adjusted for _ in range(1_000)]
    assert 930 <= sum(each.low <= 0.55 <= each.high for each in estimates) <= 970


def test_draws_and_faults_are_counted_and_a_clean_game_ends_a_run_of_faults():
    standings, fault, in_a_row = Standings(["ann", "bo"]), Fault("bo", P2, 1, ""), []
    ann, bo = standings.players
    for winner, faults in ((None, [fault]), (P2, [fault]), (P2, []), (P1, [fault])):
        standings.add(Outcome(0, (0, 1), winner, 0.5, faults, b""))
        in_a_row.append(bo.faults_in_a_row)
    assert [(each.wins, each.draws, each.faults) for each in (ann, bo)] == [(1, 1, 0), (2, 1, 3)]
    assert in_a_row == [1, 2, 0, 1] and standings.ranking() == [bo, ann]
    assert "1 game ended in a draw" in summary(standings) and "bo in 3 games" in summary(standings)


def test_the_summary_says_which_places_can_be_told_apart():
    assert "By wins, every place is clear: c, then b, then a." in summary(
        league({"a": 1, "b": 2, "c": 3}, 20)
    )
    assert "By wins, these games cannot tell any two" in summary(league({"a": 1, "b": 2}, 1))
    tied = summary(league({"a": 1, "b": 1, "c": 3}, 20))
    assert "tell only 2 of the 3 pairs apart" in tied and "c is better than a and b." in tied


def test_the_crosstable_has_the_rows_wins():
    rows = [line.split() for line in summary(league({"a": 1, "b": 2}, 3)).splitlines()]
    assert ["b", "a"] in rows and ["1", "b", "-", "6"] in rows and ["2", "a", "0", "-"] in rows


def test_many_players_fit_a_terminal():
    text = summary(league({f"李雷's bot {number}": number // 2 for number in range(12)}, 30))
    assert max(map(width, text.splitlines())) <= 80
