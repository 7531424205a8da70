import re

import pytest

from tests.games import certain_war, decisions_at, finished, flat, new_match
from warcli.coach.decisions import DecisionFinder
from warcli.game.cards import ACE, DECK, RANKS, parse_card, rank_of
from warcli.game.events import FLIP, LifelineUsed, Round
from warcli.game.rules import P1, P2, Allowance, Level, Lifeline, ShortWar
from warcli.ui.table import card_drawing
from warcli.ui.table.animation import act_out, fast_forward
from warcli.ui.table.table_drawing import draw_table, table_columns
from warcli.ui.table.table_state import TableBuilder
from warcli.words.card_names import SUIT_SYMBOLS
from warcli.words.decision_text import headline
from warcli.words.text_style import plain, width

WINDOWS = [(40, 12), (60, 18), (80, 24), (110, 34), (160, 50)]


def builder_for(view, events=None):
    return TableBuilder(view, len(view.events) if events is None else events, is_played=True)


def drawn(table, columns=80, rows=24):
    inner = table_columns(columns, rows)
    lines = draw_table(table, "keys", inner, rows)
    assert len(lines) == rows and max(width(line.rstrip()) for line in lines) <= inner
    return plain("\n".join(lines))


@pytest.mark.parametrize("size", card_drawing.SIZES)
def test_every_card_has_its_size_and_a_face_of_its_own(size):
    faces = [tuple(map(plain, card_drawing.face(card, size))) for card in DECK]
    assert len(set(faces)) == len(DECK)
    assert {(len(face), *set(map(width, face))) for face in faces} == {size}


@pytest.mark.parametrize(("size", "in_corners"), [(card_drawing.USUAL, 0), (card_drawing.LARGE, 2)])
def test_a_number_card_has_as_many_pips_as_it_says(size, in_corners):
    for card in [card for card in DECK if RANKS[rank_of(card)].isdigit()]:
        pips = sum(map(flat(card_drawing.face(card, size)).count, SUIT_SYMBOLS))
        assert pips - in_corners == int(RANKS[rank_of(card)])


def test_hearts_are_red_and_clubs_black_on_white():
    heart, club = ("".join(card_drawing.face(parse_card(name), card_drawing.USUAL)) for name in ("7H", "7C"))
    assert "38;5;160;48;5;231m7" in heart and "38;5;16;48;5;231m7" in club


@pytest.mark.parametrize(("window", "height"), list(zip(WINDOWS, [3, 5, 7, 11, 19], strict=True)))
def test_the_cards_grow_with_the_window(window, height):
    lines = drawn(builder_for(new_match(2, flips=1).view).at_rest(), *window).splitlines()
    tops, bottoms = ([row for row, line in enumerate(lines) if corner in line] for corner in "╭╰")
    assert [bottom - top + 1 for top, bottom in zip(tops, bottoms, strict=True)] == [height] * 2


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("war_cards", [0, 3, 25])
def test_a_decision_has_its_sentence_and_every_choice_in_any_window(window, war_cards):
    for view, decision in decisions_at(war_cards)[:15]:
        builder = builder_for(view)
        picture = drawn(builder.at_decision(decision), *window)
        assert flat(headline(decision, builder.sides(P1))) in flat(picture) and "%" not in picture
        assert all(f" {each} " in picture for each in view.lifelines(P1)) and "k keep" in picture


def test_a_decision_shows_each_players_cards_on_their_own_side():
    view = certain_war().view
    picture = drawn(builder_for(view).at_decision(DecisionFinder().at(view, P1)), 40, 12).splitlines()
    assert ["".join(filter(str.isalnum, line)) for line in picture[:5]] == [
        "CPU29Aswaptradeshuffle",
        "9",
        "willtieatstake",
        "9AQ",
        "You23A",
    ]


def test_the_cards_keep_their_sides_when_the_second_friend_decides():
    view = new_match(7, level=None, flips=62).view
    picture = drawn(builder_for(view).at_decision(DecisionFinder().at(view, P2)), 40, 12).splitlines()
    name, top, _, bottom, _ = ("".join(filter(str.isalnum, line)) for line in picture[:5])
    assert (name[:7], top, bottom) == ("Player2", "10A", "10")


def test_a_free_choice_of_lifelines_shows_how_many_each_player_has_left():
    match = new_match(2, lifelines=Allowance.ANY)
    match.use(Lifeline.SWAP, P1)
    cpu, you = (line for line in drawn(builder_for(match.view).at_rest()).splitlines() if "26 cards" in line)
    assert "(3 left)" in cpu and "(2 left)" in you


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(
    "options",
    [
        {"deal": "9 2 3 4 5 2 3 4 6 A K Q 7 8 / 9 J J J 5 10 10 10 6 Q K A 8 2", "names": ["李雷" * 50]},
        {"deal": "shuffled " + "2 A K " * 10 + "/ rest", "war_cards": 25, "short_war": ShortWar.LAST_CARD},
        {"war_cards": 0, "lifelines": Allowance.ANY},
    ],
    ids=["triple", "huge", "none face down"],
)
def test_a_war_fits_and_its_face_down_cards_stay_hidden_until_it_is_decided(window, options):
    view = finished(new_match(3, max_rounds=60, **options))
    index, war = next(
        (index, each) for index, each in enumerate(view.events) if isinstance(each, Round) and each.is_war
    )
    builder = builder_for(view, index)
    for table, _ in act_out(war, builder):
        drawn(table, *window)
        assert all(card is None for side in table.sides for stage in side.stages for card in stage.down)
    assert "war" in drawn(builder.at_rest()._replace(memory=builder.memory()), *window).lower()


def test_the_high_cards_that_a_war_won_are_marked():
    picture = drawn(builder_for(new_match(1, flips=1, deal="9 A K 4 5 2 / 9 Q Q 7 A 4").view).at_rest())
    cpu, you = picture.split("wins the war")
    assert (cpu.count("★"), you.count("★")) == (0, 2)


def test_the_remembered_cards_stand_under_those_that_they_will_meet():
    builder = builder_for(certain_war().view)
    picture = drawn(builder.at_rest()._replace(memory=builder.memory()))
    assert "CPU  9  [J   5] [K   4]" in picture and "You  9  [A   Q] [5   3]" in picture
    assert "Chance of winning: you 87%, CPU 13%." in picture
    assert builder_for(new_match(2).view).memory().stacks[P1] == [["?"]] * 26


def test_the_memory_names_a_card_whose_pair_was_split_as_a_decision_does():
    match = certain_war()
    match.use(Lifeline.SWAP, P1)
    builder = builder_for(match.view)
    assert "You  7/J[A   Q] [5   3]" in drawn(builder.at_rest()._replace(memory=builder.memory()))


@pytest.mark.parametrize("seed", [2, 38, 960])
def test_fast_forward_lingers_on_each_lifeline_and_each_ace_and_is_otherwise_quick(seed):
    view = finished(new_match(seed, Level.EASY))
    frames = list(fast_forward(view.events, builder_for(view, 0)))
    lingered = [frame.table for frame in frames if frame.seconds > 1]
    told = [plain(" ".join(table.said[-1:]) or table.news) for table in lingered]
    lifelines = sum(isinstance(each, LifelineUsed) for each in view.events)
    aces = sum(isinstance(each, Round) and bool(each.aces_taken) for each in view.events)
    assert sum(bool(re.match("CPU (swap|trade|shuffle)", each)) for each in told) == lifelines
    assert sum(bool(re.search("the war: .* A[♣♦♥♠]", each)) for each in told) == aces
    assert sum(frame.seconds for frame in frames if frame.seconds <= 1) < 4


@pytest.mark.parametrize("seed", range(5))
def test_the_aces_that_are_shown_are_held_and_all_are_shown_once_they_have_been_seen(seed):
    match, seen = new_match(seed, Level.EASY), set()
    while match.view.in_play:
        shown = [set(side.aces) for side in builder_for(match.view).at_rest().sides]
        held = [{card for card in stack if rank_of(card) == ACE} for stack in match.game.stacks]
        assert all(each & seen <= own <= each for own, each in zip(shown, held, strict=True))
        seen |= {card for pile in match.apply(FLIP)[0].piles for card in pile}


@pytest.mark.parametrize(("window", "aces"), [((80, 24), "6 cards, with A♠ A♥"), ((40, 12), "You 6 A♠♥ ")])
def test_the_aces_stand_beside_the_name(window, aces):
    view = new_match(1, deal="AS AH 3 4 / 2 2 5 6 7", flips=2).view
    assert aces in drawn(builder_for(view).at_rest(), *window)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("deal", "arrow"), [("K 2 3 / 5 6 7", "▼"), ("5 6 7 / K 2 3", "▲")])
def test_the_winning_card_the_arrows_and_the_bar_all_say_who_is_ahead(window, deal, arrow):
    lines = drawn(builder_for(new_match(1, deal=deal, flips=1).view).at_rest(), *window).splitlines()
    (news,), (marked,) = ([row for row, line in enumerate(lines) if mark in line] for mark in (arrow, "┏"))
    left, right = next(line for line in lines if "▒" in line).split()[1:3]
    assert (marked > news) == ("█" in right) == ("▒" not in left) == (arrow == "▼")


@pytest.mark.parametrize("window", WINDOWS)
def test_the_arrows_stay_beside_the_long_news_of_a_war(window):
    view = new_match(2, flips=44, names=["Annabella Maria"]).view
    assert drawn(builder_for(view).at_rest(), *window).count("▲") == 2
