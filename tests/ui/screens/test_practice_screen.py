import pytest

from tests.console import DOWN, ESC, sit, taps
from tests.games import flat
from tests.storage.saved.games import record
from warcli.coach import practice_course as course
from warcli.coach.practice_questions import lessons
from warcli.storage.saved.record_file import RecordFile


@pytest.fixture(autouse=True)
def known_set(monkeypatch):
    """Its answers are swap, swap and keep, over and over."""
    monkeypatch.setattr(course, "find_questions", lambda _: iter([None, *lessons() * 4]))


def practise(keys, **options):
    return sit(taps(*[DOWN] * 4, "\r", *keys), delay=0, **options)


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_first_visit_has_three_lessons_and_ends_with_a_rule_of_thumb(size):
    console = practise("   k 1 " + "   1 " + "  k " + " ", size=size)
    shown = flat(console.seen)
    assert shown.count("two 9s will tie") == 1 and shown.count("A war is certain.") == 4
    assert "rule of thumb" in console.seen[-2] and "k keep" in console.last
    assert record().has_had_lessons and record().practice is None


def test_an_answer_is_played_out_and_its_idea_is_named():
    RecordFile().write("lessons")
    *_, refused, verdict = practise(" k").seen
    assert "Choose with" in refused and "Position 1 of 10" in verdict
    assert all(part in verdict for part in ("CPU wins the war", "✗ Better to swap", "The idea: dodge"))
    assert record().practice == (0, 1)


def test_a_set_ends_with_its_score_and_offers_the_missed_positions_again():
    console = practise("s" + "k " + "1 k 1 " * 3 + "t1 " + ESC)
    score, again, _, after, menu = console.seen[-5:]
    assert "You got 9 of 10 decisions right." in score and "t try" in score
    assert "Missed position 1 of 1" in again and "9 of 10" in after and "t try" not in after
    assert "last time 9 of 10" in menu
