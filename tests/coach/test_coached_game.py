import pytest

from tests.games import certain_war, new_match
from warcli.coach.coached_game import CoachedGame
from warcli.coach.grading import Grade
from warcli.coach.review import review
from warcli.game.errors import IllegalChoice
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline


def answered(game, option):
    game.ask()
    game.choose(option, P1)
    assert game.verdicts() == []
    rounds = 0
    while not (due := game.verdicts()):
        game.flip()
        rounds += 1
    return rounds, due[0].grade


def test_playing_on_ends_at_the_next_decision():
    game = CoachedGame(new_match(2))
    assert len(list(game.play_on(to_decision=True))) == 43 and [decision.seat for decision in game.ask()] == [
        P1
    ]


@pytest.mark.parametrize(
    ("seed", "flips", "option", "result"),
    [
        (2, 43, None, (1, Grade.MISSED)),
        (2, 43, Lifeline.SWAP, (1, Grade.BEST)),
        (38, 39, Lifeline.SWAP, (1, Grade.BEST)),
    ],
)
def test_a_verdict_falls_due_when_its_war_has_been_played_out(seed, flips, option, result):
    assert answered(CoachedGame(new_match(seed, flips=flips)), option) == result


@pytest.mark.parametrize(
    ("choose", "is_scored"), [(CoachedGame.choose, True), (CoachedGame.choose_unasked, False)]
)
def test_a_lifeline_is_scored_only_if_its_question_was_on_the_screen(choose, is_scored):
    game = CoachedGame(certain_war())
    choose(game, Lifeline.SHUFFLE, P1)
    (graded,) = review(game.view, [P1], game.finder).choices
    assert graded.is_scored == is_scored


def test_without_the_coach_there_are_no_decisions_no_verdicts_and_no_grades():
    game = CoachedGame(certain_war(), is_on=False)
    assert game.ask() == [] and game.is_graded
    game.choose(Lifeline.SWAP, P1)
    list(game.play_on(to_decision=True))
    assert game.view.end and game.verdicts(at_once=True) == [] and not game.is_graded


@pytest.mark.parametrize(("option", "is_graded"), [(None, True), (Lifeline.SWAP, False)])
def test_a_pause_of_the_coach_ends_the_grading_only_if_a_move_is_made_in_it(option, is_graded):
    game = CoachedGame(certain_war())
    game.switch()
    if option:
        game.choose(option, P1)
    game.switch()
    game.flip()
    assert game.is_graded == is_graded


def test_two_friends_each_keep_their_decision_and_get_no_verdict():
    game = CoachedGame(certain_war(level=None))
    game.choose(Lifeline.SWAP, P1)
    game.choose(Lifeline.SWAP, P2)
    game.flip()
    assert [each.by for each in game.last_choices] == [P1, P2] and game.verdicts() == []


def test_a_friend_who_kept_is_asked_again_after_the_others_lifeline():
    game = CoachedGame(certain_war(level=None, lifelines=Allowance.ANY))
    game.ask()
    game.choose(None, P1)
    assert game.ask() == []
    game.choose(Lifeline.SWAP, P2)
    game.choose(Lifeline.SWAP, P2)  # which brings the same war back
    assert [decision.seat for decision in game.ask()] == [P1]


def test_a_lifeline_away_from_a_decision_gets_no_verdict_and_no_grade():
    game = CoachedGame(new_match(2, flips=10))
    game.choose(Lifeline.SHUFFLE, P1)
    game.flip()
    assert game.verdicts(at_once=True) == []
    assert review(game.view, [P1]).grades(P1) == []


@pytest.mark.parametrize("option", [None, Lifeline.SWAP])
def test_an_answer_after_a_hint_is_not_scored_at_the_table_or_in_the_review(option):
    game = CoachedGame(certain_war())
    game.ask()
    game.hint(P1)
    game.choose(option, P1)
    game.flip()
    assert [each.is_scored for each in game.verdicts()] == [False]
    hinted, plain = (review(game.view, [P1], finder).score(P1) for finder in (game.finder, None))
    assert hinted.decisions == plain.decisions - 1


def test_the_switch_drops_the_waiting_decision_and_reports_itself():
    switched = []
    game = CoachedGame(certain_war(), on_switch=switched.append)
    game.ask()
    game.switch()
    game.flip()
    game.switch()
    assert switched == [False, True] and game.last_choices == []


def test_an_illegal_choice_changes_nothing():
    game = CoachedGame(certain_war())
    finder = game.ask()
    with pytest.raises(IllegalChoice):
        game.choose(Lifeline.SWAP, P2)
    assert game.ask() == finder and game.last_choices == [] and len(game.view.events) == 43


@pytest.mark.parametrize("seed", range(4))
def test_the_review_finds_the_decisions_that_were_made_at_the_decisions(seed):
    game, given = CoachedGame(new_match(seed, Level.HARD, war_cards=5, lifelines=Allowance.REFILL)), []
    while not game.view.end:
        for decision in game.ask():
            game.choose(decision.best if len(given) % 2 else None, P1)
        if not game.ask():
            game.flip()
        given += game.verdicts()
    found = review(game.view, [P1]).choices
    assert [(each.events_before, each.chose, each.grade) for each in found] == [
        (each.events_before, each.chose, each.grade) for each in given
    ]
