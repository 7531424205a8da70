import pytest

from tests.storage.saved.games import DAY
from warcli.coach.decisions import Grade
from warcli.storage.saved.format import Origin, Result, ReviewNote
from warcli.words.daily import share_line


@pytest.mark.parametrize(
    ("review", "origin", "said"),
    [
        ((0.3, 0.1, tuple(Grade)), Origin.FIRST_TRY, "🟩🟨🟥🟥 accuracy 75%, won"),
        ((0, 0, ()), Origin.LATE_FIRST_TRY, "little to decide, won (played later)"),
        (None, Origin.ANOTHER_TRY, "won (not a first try)"),
    ],
)
def test_the_line_to_share(review, origin, said):
    assert (
        share_line(DAY, Result.WON, review and ReviewNote("", DAY, *review), origin) == f"War {DAY}: {said}"
    )
