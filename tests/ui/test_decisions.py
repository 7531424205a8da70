"""What a person sees at a stop and after it."""

import re

import pytest

from tests.console import taps
from tests.games import at_table, certain_war, flat, new_match, stops_in, stored
from warcli.coach.decisions import judge
from warcli.coach.outlook import outlook
from warcli.game.deal import parse_deal
from warcli.game.rules import P1, Allowance, Level, Lifeline
from warcli.ui.table.picture import draw_table
from warcli.ui.table.table import Table
from warcli.words.advice import decision_in_full, note
from warcli.words.memory import decision_in_words
from warcli.words.outlook import Sides
from warcli.words.people import players_of

KEYS = ["123", "890"]


def last_picture(match, *keys, **options):
    return flat(at_table(match, taps(*keys), **options).pictures[-1])


def table_at(view, seats):
    """With the verdicts of an earlier stop, which compete for the room."""
    table = Table(view, len(view.events), view.people)
    table.deciders, table.verdicts = seats, [judge(view, seat, None) for seat in view.people]
    table.keys = {"q": "quit"}
    return table


def places_in(text):
    return set(re.findall(r"(?i)place (\d+)", text))


def test_a_stop_says_why_and_lists_every_choice_without_the_answer():
    picture = last_picture(certain_war())
    assert "Round 44" in picture and "next 100% CPU, 3 in 4 your A Q, CPU's K" in picture
    assert re.search(
        r"A war is certain.*\[1\] swap .*no war.*\[2\] trade .*\[3\] shuffle .*\[n\] keep", picture
    )
    assert not re.search("best|should|adds", picture)


def test_each_row_of_the_memory_has_its_owners_cards():
    picture = last_picture(certain_war())
    assert re.search("CPU 9 5/J 5/J 4/K 4/K .* You 9 Q/A Q/A 3/5 3/5", picture)
    assert "29 cards, with A KK Q" in picture and "You 23 cards, with AAA KK QQQ" in picture


def test_a_hidden_memory_gives_nothing_away():
    picture = last_picture(certain_war(), "m")
    assert "You have a decision." in picture and not re.search("Q/A|AAA|certain|decides", picture)


@pytest.mark.parametrize("level", [Level.NORMAL, None], ids=["computer", "friend"])
@pytest.mark.parametrize("war_cards", [3, 5, 10, 25])
@pytest.mark.stress
def test_a_verdict_names_only_places_that_were_shown_and_every_choice_is_listed(war_cards, level):
    named = 0
    for seed in range(5 if war_cards < 10 else 10):
        for view, seats in stops_in(new_match(seed, level, war_cards=war_cards, max_rounds=120)):
            table, players = table_at(view, seats), players_of(view)
            table.verdicts = [each._replace(chose=each.best) for each in table.verdicts[:1]] * 2
            pictures = [flat(draw_table(table, *size)) for size in [(80, 24), (60, 20), (40, 12)]]
            for seat in seats:
                ahead, sides = outlook(view, seat), Sides.of(players, seat)
                said = [
                    decision_in_full(judge(view, seat, each, ahead.evaluation), sides)
                    for each in ahead.next_round
                ]
                places = places_in(" ".join(said + [note(ahead, each) for each in ahead.next_round]))
                assert places <= places_in(pictures[0]), pictures[0]
                assert places <= places_in(flat(decision_in_words(view, ahead, players)))
                named += len(places)
                for picture in pictures:
                    choices = picture.split("to win")[-1]
                    held = zip(KEYS[seat], Lifeline, strict=True)
                    assert all(f"[{key}] {kind}" in choices for key, kind in held) and "[n] keep" in choices
    assert named > 5


def test_the_war_that_a_shuffle_would_spoil_is_on_the_screen():
    view = stored("hidden-war", 34)
    table = table_at(view, [P1])
    table.verdicts = []
    assert re.search(r"place 3 \d+% you, ", flat(draw_table(table, 80, 24)))


def test_a_window_of_60_by_20_keeps_the_ties_and_the_high_cards():
    picture = last_picture(certain_war(), size=(60, 20))
    assert all(part in picture for part in ("tie 100%", "AAA KK QQQ", "Q/A", "CPU, 3 in 4"))


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (40, 12)])
def test_a_verdict_comes_at_once_and_stays_while_play_goes_on(size):
    pictures = at_table(certain_war(), taps("1", " ", " "), size).pictures
    shown = [bool(re.search("✓ Round 44: .*swap.*best", picture)) for picture in pictures]
    assert not shown[0] and all(shown[1:]) and "Round 46" in pictures[-1]


def test_a_mistake_says_what_was_better_and_by_how_much_and_why():
    picture = last_picture(certain_war(), " ")
    assert re.search(r"× Round 44: You kept your lifelines, but a swap was \d+ points better", picture)
    assert "avoiding a war for your ace and queen that CPU wins 3 times in 4" in picture


def test_a_flip_at_a_quiet_round_gets_no_verdict_and_a_lifeline_there_does():
    assert not re.search("[✓×]", last_picture(new_match(2), " "))
    assert "× Round 1: You shuffled, but keeping it was" in last_picture(new_match(2), "3")


def test_verdicts_can_be_turned_off_and_on_again():
    assert "✓" not in last_picture(certain_war(), "v", "1")
    assert "✓ Round 44" in last_picture(certain_war(), "v", "1", "v")


@pytest.mark.parametrize("size", [(80, 24), (60, 20), (40, 12)])
def test_the_hint_and_the_verdict_show_one_comparison_whose_sums_add_up(size):
    hinted = last_picture(certain_war(), "h", size=size)
    match = certain_war()
    *_, compared, back = map(flat, at_table(match, taps("3", "c", "1"), size).pictures)
    rows = [
        re.findall(r"(swap|trade|shuffle|keep) (\d+)% \+ ?(\d+) (\d+)", each) for each in (hinted, compared)
    ]
    assert rows[0] == rows[1] and len(rows[0]) == 4 and rows[0][0][0] == "swap"
    assert all(int(chance) + int(kept) == int(total) for _, chance, kept, total in rows[0])
    assert "▶ swap" in hinted and "▶ shuffle" in compared and "▶" not in back
    assert match.view.used[P1] == [Lifeline.SHUFFLE]


def test_a_view_alone_is_enough_for_a_table_with_a_title_a_text_and_a_verdict():
    view = certain_war().view
    table = Table(view, len(view.events), [P1])
    table.deciders, table.title, table.notice = [P1], "Position 1 of 10", ["Read the grid. " * 15]
    assert all(
        part in flat(draw_table(table, 80, 24)) for part in ("1 of 10", "[n] keep", flat(table.notice))
    )
    table.clear()
    table.show_comparison(judge(view, P1, None))
    assert re.search("but a swap was .* ▶ keep", flat(draw_table(table, 80, 24)))


def test_each_friend_has_a_hint_in_turn():
    _, first, second, none = at_table(new_match(42, None, names=["Ann", "Bo"]), taps(*"hhh")).pictures
    assert "Hint for Ann. Flip" in first and "Hint for Bo. Flip" in second and "Hint" not in none


def test_without_lifelines_the_hint_says_so():
    assert "this game has no lifelines" in last_picture(new_match(1, lifelines=Allowance.NONE), "h")
    assert "you have no lifelines left" in last_picture(new_match(1), *"123h")


def test_a_lifeline_is_seen_to_come_back_and_the_help_states_the_rule():
    def match():
        return new_match(2, lifelines=Allowance.REFILL, deal=parse_deal("9 2 2 2 2 2 9 / 9 3 3 3 3 3 3"))

    picture = last_picture(match(), "1", " ")
    assert "Your swap comes back" in picture and "[1] swap" in picture
    assert "spent longest comes back" in flat(at_table(match(), taps("?")).pictures[1])
    assert "If you lose a war, a spent lifeline comes back" in last_picture(
        certain_war(lifelines=Allowance.REFILL)
    )
