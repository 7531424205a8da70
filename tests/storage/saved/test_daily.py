"""A day's deal: its one first try, the run of days, and the line to share."""

import os
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.shell import result, war
from tests.storage.saved.games import DAY, catalog, daily, flip, kill, play, record, store
from warcli.cli.main import run
from warcli.coach.decisions import Grade
from warcli.game.rules import Level
from warcli.storage.saved.format import Origin, Result, ResultNote, ReviewNote
from warcli.storage.saved.latest import latest_unfinished
from warcli.storage.saved.notes import Notes, notes_path
from warcli.words.daily import before_another_try, share_line

YESTERDAY = DAY - timedelta(1)


def test_asking_for_the_deal_again_goes_on_with_the_first_try():
    path = play(daily(), rounds=3).resume_path
    again = daily()
    assert os.path.samefile(again.resume_path, path) and again.match.view.rounds == 3
    play(again)
    assert record().run_of_days(DAY) == 1 and len(os.listdir("replays")) == 1


def test_only_looking_is_no_try_and_leaves_nothing():
    play(daily(), rounds=0)
    assert not catalog().day(DAY).is_tried and record().unfinished is None and not os.listdir("replays")
    assert play(daily(), rounds=1).note.origin is Origin.FIRST_TRY


def test_a_file_that_was_named_stays_after_only_looking():
    play(daily(output="mine.yaml"), rounds=0)
    assert os.path.samefile(play(daily(), rounds=1).resume_path, "mine.yaml")


def test_a_second_window_has_another_try_which_does_not_hide_the_first():
    first, second = daily(), daily()
    assert (first.note.origin, second.note.origin) == (Origin.FIRST_TRY, Origin.ANOTHER_TRY)
    os.utime(play(first, rounds=1).resume_path, (1000, 1000))
    play(second)
    assert not record().results
    assert latest_unfinished("replays", catalog(), pytest.fail, look_elsewhere=True) == first.resume_path


def test_of_two_windows_that_start_at_the_same_moment_one_has_the_first_try(monkeypatch):
    slower, quicker = store(), []
    look_up = slower.catalog.day

    def overtaken(day):
        so_far = look_up(day)
        quicker[:] = quicker or [daily()]
        return so_far

    monkeypatch.setattr(slower.catalog, "day", overtaken)
    games = [slower.daily(DAY, DAY, []), *quicker]
    assert [play(game, rounds=1).note.origin for game in games] == [Origin.ANOTHER_TRY, Origin.FIRST_TRY]


@pytest.mark.parametrize("unsaved", [{"folder": None}, {"output": "-"}])
def test_a_first_try_goes_on_only_where_it_can_be_saved(unsaved):
    play(daily(), rounds=3)
    other = play(daily(**unsaved), rounds=1)
    assert (other.note.origin, other.note.rounds) == (Origin.ANOTHER_TRY, 1)
    assert catalog().day(DAY).unfinished.now.rounds == 3


def test_a_try_without_a_replay_is_a_try():
    tries = [play(daily(folder=folder)).note.origin for folder in (None, "replays", None)]
    assert (
        tries == [Origin.FIRST_TRY, Origin.ANOTHER_TRY, Origin.ANOTHER_TRY] and record().results.total() == 1
    )


@pytest.mark.parametrize("leave", [lambda game: play(game, 0), kill], ids=["left", "killed"])
def test_the_first_of_two_tries_is_known_again_in_a_renamed_folder(leave):
    names = [os.path.basename(leave(game).resume_path) for game in [flip(daily(), 2), flip(daily(), 2)]]
    os.rename("replays", "kept")
    assert "If you moved it" in before_another_try(catalog().day(DAY))[-1]
    origins = [play(store().resume(f"kept/{name}"), rounds=1).note.origin for name in names]
    assert origins == [Origin.FIRST_TRY, Origin.ANOTHER_TRY]


def test_version_1_could_note_an_empty_file_as_a_first_try_beside_the_real_one():
    empty, real = (play(daily(for_person=False), rounds).note for rounds in (0, 3))
    Path(notes_path()).write_text(
        "".join(
            f'{{"version": 1, "note": "game", "file": "{note.file}", "header": "{note.header}", "rounds": 0, '
            f'"state": "unfinished", "names": ["A", "B"], "level": "hard", "war_cards": 5, "counts": true, '
            f'"daily": "{DAY}"}}\n'
            for note in (empty, real)
        )
    )
    assert play(daily(), rounds=1).note[-3:-1] == (4, real.file)
    assert play(store().resume(empty.file), rounds=9).note.origin is Origin.ANOTHER_TRY


def test_a_deal_counts_toward_the_run_only_if_it_was_begun_on_its_day():
    play(daily(YESTERDAY))
    play(daily(), rounds=1)
    play(store().daily(DAY, DAY + timedelta(1), []))
    assert record().results.total() == 2 and record().days == {DAY}


def test_a_run_of_days_lasts_until_a_whole_day_is_missed():
    Notes().write(
        *(ResultNote(Level.HARD, Result.LOST, DAY - timedelta(ago), False, "") for ago in (4, 2, 1, 1, 0))
    )
    assert [record().run_of_days(DAY + timedelta(later)) for later in range(3)] == [3, 3, 0]
    assert record().results.total() == 4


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


def test_a_script_always_begins_the_deal_and_its_line_tells_who_won_in_ascii():
    play(daily(), rounds=3)
    noted = Path(notes_path()).read_bytes()
    assert result(f"play --daily {DAY}")["rounds"] == 0
    done = war(f"play --daily {DAY} --json", stdin="swap\nauto\n", env={"WAR_ASCII": "1"})
    outcome = "won" if '"winner": "p1"' in done.stdout else "lost"
    squares, _, _, said = done.stderr.splitlines()[-1].split()[2:6]
    assert set(squares) <= set("+~x") and said == outcome and Path(notes_path()).read_bytes() == noted


@pytest.mark.parametrize("typed", ["2026-03-04", " 2026/3/4", "20260304", "2026.03.04"])
def test_a_date_is_read_as_people_write_it(typed, monkeypatch):
    monkeypatch.setattr("sys.stdin", open(os.devnull))  # noqa: SIM115
    assert run(["play", "--daily", typed, "-o", "game.yaml"]) == 0
    assert "seed: 20260304\n" in Path("game.yaml").read_text()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("2026-02-30", "not a date"),
        ("04/03/2026", "year, month and day"),
        ("", "not a date"),
        (str(date.today() + timedelta(2)), "still to come"),
    ],
    ids=["no such day", "another order", "empty", "later"],
)
def test_a_date_that_is_none_or_is_still_to_come_is_refused(typed, cause, capsys):
    assert run(["play", f"--daily={typed}"]) == 2
    assert cause in capsys.readouterr().err and not os.listdir()
