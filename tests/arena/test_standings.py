import random
import re
from itertools import permutations

import pytest

from warcli.arena.standings import Standings
from warcli.arena.tournament import Out, Outcome
from warcli.game.rules import P1, P2, Fault, Pickup, Rules, program
from warcli.words.text_style import plain, width
from warcli.words.tournament_report import tournament_summary


def game(names, winner, p1_adjusted=0.5, rounds=1, p2_fault=None):
    players = program(names[0]), program(names[1])._replace(fault=p2_fault)
    return Outcome(0, players, winner, p1_adjusted, rounds, {})


def duel(*cycles, winners=(P1, P1), rules=None, rounds=1):
    """For each cycle, the first player's adjusted result in each seat. By default the first seat wins."""
    standings = Standings(["ann", "bo"], rules or Rules())
    for as_p1, as_p2 in cycles:
        standings.add_cycle(
            [
                game(("ann", "bo"), winners[0], as_p1, rounds),
                game(("bo", "ann"), winners[1], 1 - as_p2, rounds),
            ]
        )
    return standings


def league(strengths, cycles):
    """The stronger player always wins, and equal players win in the first seat."""
    standings = Standings(list(strengths), Rules())
    games = [
        game((one, other), P1 if first >= second else P2, 0.5 + (first - second) / 100)
        for (one, first), (other, second) in permutations(strengths.items(), 2)
    ]
    for _ in range(cycles):
        standings.add_cycle(games)
    return standings


def summary(standings):
    return plain("\n".join(tournament_summary(standings, 1, standings.cycles)))


def sentences(standings):
    return " ".join(summary(standings).split())


def test_adjusted_is_the_mean_with_students_interval_from_the_spread_in_each_seat():
    ann, bo = duel((0.5, 0.5), (0.7, 0.5), (0.6, 0.8), (0.6, 0.6), (0.7, 0.5)).players
    # The seats' variances are 0.007 and 0.017, so the standard error is 0.0346. For five cycles t is 2.776.
    assert ann.adjusted == pytest.approx((0.6, 0.5038, 0.6962), abs=0.001)
    assert bo.adjusted == pytest.approx((0.4, 0.3038, 0.4962), abs=0.001)


def test_what_a_seat_is_worth_adds_nothing_to_the_interval():
    assert duel(*[(0.9, 0.1)] * 3).players[0].adjusted == (0.5, 0.5, 0.5)


def test_two_cycles_are_too_few_for_an_interval():
    assert duel((0.6, 0.6), (0.6, 0.6)).players[0].adjusted == (0.6, 0, 1)


def test_the_interval_holds_the_truth_95_times_in_100_whatever_a_seat_is_worth():
    draw = random.Random(1).gauss
    contests = [duel(*[(draw(0.65, 0.08), draw(0.45, 0.02)) for _ in range(10)]) for _ in range(1_000)]
    estimates = [each.players[0].adjusted for each in contests]
    assert 930 <= sum(each.low <= 0.55 <= each.high for each in estimates) <= 970


def test_players_with_the_same_wins_have_the_same_place():
    standings = league({"a": 1, "b": 2, "c": 2, "d": 3}, 1)
    assert standings.places() == {"d": 1, "b": 2, "c": 2, "a": 4}
    assert (
        re.findall(r"^(\d) (\w)", summary(standings), re.MULTILINE)
        == list(zip("1224", "dbca", strict=True)) * 2
    )


def test_draws_and_faults_are_counted():
    standings, fault = Standings(["ann", "bo"], Rules()), Fault(1, "")
    for winner, its_fault in ((None, fault), (P2, fault), (P2, None), (P1, fault)):
        standings.add_cycle([game(("ann", "bo"), winner, p2_fault=its_fault)])
    figures = [(each.name, each.wins, each.draws, each.faults) for each in standings.ranking()]
    assert figures == [("bo", 2, 1, 3), ("ann", 1, 1, 0)]
    assert "1 game ended in a draw" in summary(standings) and "bo in 3 games" in summary(standings)


def test_a_program_that_goes_out_late_leaves_no_trace_in_the_others_figures():
    chance = random.Random(1)
    four, three = Standings("abcd", Rules()), Standings("abc", Rules())
    for cycle in range(9):
        games = [
            game(names, chance.choice([P1, P2, None]), chance.random(), 10_000 if "d" in names else 1)
            for names in permutations("abcd", 2)
        ]
        if cycle == 7:
            four.put_out(Out("d", "it exited with code 3", started=True))
        four.add_cycle(games)
        three.add_cycle([each for each in games if program("d") not in each.players])
    assert [each.adjusted for each in four.ranking()] == [each.adjusted for each in three.ranking()]
    out = "  d: it faulted in 5 games in a row. The last time: it exited with code 3.\n"
    assert summary(four).replace(f"\nOut, and left out of everybody's figures:\n{out}", "") == summary(three)


@pytest.mark.parametrize(
    ("adjusted", "settings", "verdict"),
    [
        (0.52, {}, "every place is clear: ann, then bo."),
        (0.52, {"rules": Rules(max_rounds=300), "rounds": 200}, "every place is clear"),
        (
            0.52,
            {"rules": Rules(max_rounds=300), "rounds": 201},
            "no place is clear: the model is poor so near",
        ),
        (
            0.52,
            {"rules": Rules(pickup=Pickup.LOSER_FIRST)},
            "no place is clear: the model is poor with a fixed",
        ),
        (0.52, {"rules": Rules(war_cards=10)}, "every place is clear"),
        (0.52, {"rules": Rules(war_cards=25)}, "these games cannot tell any two players apart. The gap"),
        (0.53, {"rules": Rules(war_cards=25)}, "every place is clear"),
        (0.52, {"winners": (None, None)}, "every place is clear"),
        (0.51, {}, "these games cannot tell any two players apart. The gap between ann and bo may be within"),
        (
            0.6,
            {"winners": (P2, P1)},
            "these games cannot tell any two players apart. For bo and ann, it differs",
        ),
    ],
)
def test_no_place_is_clear_where_the_model_cannot_know(adjusted, settings, verdict):
    assert f"By 'adjusted', {verdict}" in sentences(duel(*[(adjusted, adjusted)] * 20, **settings))


def test_the_round_limit_is_near_once_more_than_one_game_in_twenty_nears_it():
    standings = duel(*[(0.5, 0.5)] * 19)
    for is_near in (False, True):
        standings.add_cycle([game(names, P1, rounds=9_901) for names in permutations(["ann", "bo"])])
        assert standings.limit_is_near == is_near


def test_a_figure_that_is_far_below_the_wins_disagrees_with_them_too():
    assert all(each.figures_disagree for each in duel(*[(0.6, 0.6)] * 20, winners=(P1, P2)).players)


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
