import pytest

from tests.games import finished, new_match, stored
from warcli.coach.review import chances, deciding_wars, review
from warcli.game.cards import ACE, rank_of
from warcli.game.rules import P1, P2, Level
from warcli.model.evaluation import chance_of_winning


def test_a_file_that_is_cut_short_gets_the_same_grades_up_to_the_cut():
    game = stored("wrong-sums")
    whole, cut = (
        [(each.events, each.by, each.grade) for each in review(view).decisions]
        for view in (game, game.rewound(40))
    )
    assert cut and cut == [each for each in whole if each[0] < 40]


def test_a_last_chance_adds_to_the_skill_but_not_to_the_score():
    found = review(stored("last-card"), [P1])
    last = found.decisions[-1]
    assert last.situation.is_last_chance and found.score(P1).decisions < len(found.decisions)
    assert (
        found.skill(P1) == pytest.approx(sum(each.gain for each in found.decisions)) and found.skill(P2) == 0
    )


def test_hard_makes_no_mistake_with_a_lifeline():
    found = review(finished(new_match(3, Level.HARD, war_cards=5)), [P2])
    assert {each.grade for each in found.decisions if each.chose} == {"best"}


def test_the_chances_are_for_each_round_or_evenly_spaced():
    game = finished(new_match(42))
    every, few = list(chances(game)), list(chances(game, 10))
    assert (len(every), every[0], every[-1]) == (91, 0.5, 1) and few == every[::10]
    assert every[30] == chance_of_winning(game.rewound(30))
    assert list(chances(game.rewound(30))) == every[:31] and list(chances(game.rewound())) == [0.5]


def test_the_deciding_wars_won_high_cards_for_the_winner_or_ended_the_game():
    game = finished(new_match(2))
    wars, winner = deciding_wars(game), game.end.winner
    assert 2 <= len(wars) <= 3 and wars == sorted(wars)
    assert all(war.is_war and (war.winner == winner or war.number == game.rounds) for war in wars)
    assert any(ACE in map(rank_of, war.piles[1 - winner]) for war in wars)
    assert deciding_wars(game.rewound(50)) == []
