"""Which games are graded, and the scores that their grades give."""

import pytest

from tests.storage.saved.games import ONE_WIN, SHORT, begin, catalog, flip, kill, play, record, store
from warcli.coach.decisions import Grade
from warcli.coach.review import review
from warcli.game.rules import P1, Lifeline
from warcli.storage.saved.format import Origin, ReviewNote
from warcli.storage.saved.notes import Notes


def with_a_decision(origin=Origin.NEW):
    game = begin(origin, SHORT)
    game.match.use(Lifeline.SHUFFLE, P1)
    return game


def reviews():
    return list(Notes().read(ReviewNote))


def test_best_and_fine_are_right():
    Notes().write(ReviewNote("a", None, 0, 0, (*Grade, Grade.FINE, Grade.BEST, Grade.WASTED)))
    assert record().scores == [(4, 7)]


def test_the_scores_are_of_the_last_twenty_games_with_a_decision_oldest_first():
    for size in range(1, 23):
        graded = ReviewNote(str(size), None, 0, 0, (Grade.BEST,) * size)
        Notes().write(graded, graded, ReviewNote(f"{size} without", None, 0, 0, ()))
    assert record().scores == [(size, size) for size in range(3, 23)]


def test_a_game_killed_after_its_last_round_gets_its_review_once():
    game = kill(flip(with_a_decision()))
    found = review(game.match.view)
    assert [decisions for _ in range(2) for _, decisions in record().scores] == [
        len(found.decisions_of(P1))
    ] * 2
    catalog().note_review(game.note, found)
    assert [(each.skill, each.loss) for each in reviews()] == [(found.skill(P1), found.loss(P1))]


@pytest.mark.parametrize(("origin", "reviewed"), [(Origin.NEW, 1), (Origin.GIVEN, 0)])
def test_only_a_game_that_counts_is_reviewed_on_the_way_out(origin, reviewed):
    play(with_a_decision(origin)).review_if_quick()
    assert len(reviews()) == reviewed


@pytest.mark.parametrize("rounds", [2, 10_000], ids=["during the game", "after its end"])
@pytest.mark.parametrize("leave", [play, lambda game: kill(flip(game))], ids=["left", "killed"])
def test_a_game_with_the_coach_off_counts_and_is_never_graded(rounds, leave):
    game = flip(begin(setup=SHORT), rounds)
    assert game.is_graded
    game.is_graded = False
    leave(game).review_if_quick()
    found = record()
    catalog().note_review(found.last_finished.note, review(game.match.view))
    assert found.results == ONE_WIN and not reviews()


def test_a_game_stays_ungraded_when_it_is_resumed():
    game = begin(setup=SHORT)
    game.is_graded = False
    assert not play(store().resume(play(game, rounds=1).resume_path)).is_graded


def test_several_missing_reviews_are_made_up_for_oldest_first():
    games = [play(begin(setup=SHORT._replace(seed=seed))).note.game for seed in range(3)]
    catalog().catch_up()
    assert [note.game for note in reversed(reviews())] == games
