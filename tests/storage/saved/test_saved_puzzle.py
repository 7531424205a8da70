from tests.storage.saved.games import DAY
from warcli.puzzles.puzzle import puzzle_for
from warcli.storage.saved.record_file import RecordFile
from warcli.storage.saved.saved_puzzle import SavedPuzzle


def opened(number):
    """As a new process has it."""
    return SavedPuzzle(puzzle_for(number), RecordFile(), DAY)


def test_a_try_that_was_left_half_way_goes_on_and_can_earn_the_star():
    first, *rest = puzzle_for(33).solution
    opened(33).play(first)
    later = opened(33)
    assert later.attempt.moves == (first,)
    for move in rest:
        later.play(move)
    assert opened(33).progress.has_star
