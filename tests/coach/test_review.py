import pytest

from tests.games import certain_war, finished, last_chance, new_match, stored
from warcli.coach.decisions import DecisionFinder
from warcli.coach.review import bare_chances, chart_chances, notable_wars, review, shown_chance
from warcli.game.rules import P1, P2, Fault, Level, Lifeline, Pickup
from warcli.model.evaluation import chance_of_winning


def test_a_file_that_is_cut_short_gets_the_same_grades_up_to_the_cut():
    game = stored("wrong-sums")
    whole, cut = (
        [(each.events_before, each.by, each.grade) for each in review(view).choices]
        for view in (game, game.rewound(40))
    )
    assert cut and cut == [each for each in whole if each[0] < 40]


def test_a_last_chance_adds_to_the_skill_but_not_to_the_score():
    found = review(finished(last_chance()), [P1])
    last = found.choices[-1]
    assert last.situation.is_last_chance and found.score(P1).decisions < len(found.choices)
    assert found.skill(P1) == pytest.approx(sum(each.gain for each in found.choices)) and found.skill(P2) == 0


def test_a_program_is_not_graded_from_the_round_of_its_fault():
    game = finished(new_match(2))
    rounds = [each.round for each in review(game, [P1]).choices]
    game.players = game.players[P1]._replace(fault=Fault(rounds[1], "it ended")), game.players[P2]
    assert [each.round for each in review(game, [P1]).choices] == rounds[:1]


def test_hard_makes_no_mistake_with_a_lifeline():
    found = review(finished(new_match(3, Level.HARD, war_cards=5)), [P2])
    assert {each.grade for each in found.choices if each.chose} == {"best"}


def test_the_chances_are_for_each_round_or_evenly_spaced():
    game = finished(new_match(42))
    every, few = list(bare_chances(game)), list(chart_chances(game, 10))
    assert (len(every), every[0], every[-1]) == (91, 0.5, 1)
    assert every[30] == chance_of_winning(game.rewound(30))
    assert few == [*(shown_chance(game.rewound(rounds)) for rounds in range(0, 90, 10)), 1]
    assert list(bare_chances(game.rewound(30))) == every[:31] and list(bare_chances(game.rewound())) == [0.5]


@pytest.mark.parametrize(
    ("level", "with_all", "with_none"),
    [
        (Level.PASSIVE, 63.5, 50),
        (Level.EASY, 63.5, 50),
        (Level.NORMAL, 54, 40),
        (Level.HARD, 46, 32.5),
        (None, 50, 36.5),
    ],
)
def test_the_chance_counts_both_players_lifelines_and_how_the_opponent_uses_them(level, with_all, with_none):
    match = new_match(1, level)
    assert 100 * shown_chance(match.view) == pytest.approx(with_all, abs=1)
    match.view.used[P1].extend(Lifeline)
    assert 100 * shown_chance(match.view) == pytest.approx(with_none, abs=1)


@pytest.mark.parametrize("level", [Level.PASSIVE, None])
def test_the_chance_at_a_decision_is_that_of_its_best_choice(level):
    view = certain_war(level=level).view
    decision = DecisionFinder().at(view, P1)
    assert shown_chance(view) == decision.choices[decision.best].real


@pytest.mark.parametrize("rules", [{"pickup": Pickup.WINNER_FIRST}, {"max_rounds": 40}])
def test_what_the_model_cannot_judge_has_no_grade_and_no_chance(rules):
    game = finished(new_match(336, Level.NORMAL, deck=32, **rules))
    assert any(game.used) and review(game).choices == [] and shown_chance(game.rewound(10)) is None
    assert set(list(bare_chances(game))[:-1]) == {None}


def test_the_notable_wars_are_the_latest_that_moved_an_ace_and_one_that_ended_the_game():
    game = finished(new_match(2, war_cards=10))
    assert [(war.number, len(war.aces_taken)) for war in notable_wars(game)] == [(2, 1), (28, 1), (30, 0)]
    long = finished(new_match(960))
    assert len(notable_wars(long)) == 12 and notable_wars(long)[-1].number > 1_000
