import pytest
from hypothesis import given, settings

from tests import strategies
from tests.games import certain_war, finished, new_match, stops_in, stored
from tests.strategies import FRIENDS, play
from tools.common import level_match
from warcli.coach.decisions import Grade
from warcli.coach.review import chances_so_far, review
from warcli.game.events import FLIP, Use, Used
from warcli.game.rules import P1, P2, Level, Lifeline, Rules, computer
from warcli.game.setup import Setup
from warcli.model.evaluation import chance_of_winning


def played(p1, p2, seed):
    return finished(level_match(Setup(seed, Rules(war_cards=5), (computer("A", p1), computer("B", p2)))))


def judgements(decisions):
    return [(each.events, each.by, each.chose, each.best, each.gain, each.loss) for each in decisions]


@settings(max_examples=40)
@given(strategies.setups(20), strategies.plans)
def test_every_lifeline_is_judged_and_the_chances_end_at_the_result(setup, plan):
    view = setup.view_after(play(setup.new_game(), plan))
    found = review(view)
    assert found.chances == chances_so_far(view) and len(found.chances) == view.rounds + 1
    assert found.chances[-1] == {P1: 1, P2: 0, None: 0.5}[view.end.winner]
    used = [(event.by, event.lifeline) for event in view.events if isinstance(event, Used)]
    assert [(each.by, each.chose) for each in found.decisions if each.chose] == used
    assert all(each.loss >= 0 for each in found.decisions)


def test_a_game_cut_short_gets_the_same_judgements_up_to_the_cut():
    view = played(Level.EASY, Level.EASY, 2)
    whole = review(view)
    assert len(whole.decisions) > 3
    for cut in [each.events + after for each in whole.decisions[:5] for after in (0, 1)]:
        part = review(view.rewound(cut))
        assert judgements(part.decisions) == judgements(each for each in whole.decisions if each.events < cut)
        assert part.chances == whole.chances[: len(part.chances)]


def test_a_lifeline_before_any_card_is_known_is_wasted():
    setup = Setup(42, Rules(), FRIENDS)
    found = review(setup.view_after(play(setup.new_game(), [(0, Use(Lifeline.SHUFFLE, P2))])))
    first = found.decisions[0]
    assert (first.round, first.by, first.grade) == (1, P2, Grade.WASTED)
    assert first.gain == pytest.approx(0, abs=0.005) and first.loss > 0.02


def test_dodging_a_bad_war_is_skill_and_walking_into_it_is_a_miss():
    dodged, missed = certain_war(), certain_war()
    dodged.use(Lifeline.SWAP, P1)
    missed.apply(FLIP)
    best, miss = (review(match.view).decisions_of(P1)[-1] for match in (dodged, missed))
    assert (best.round, best.grade, best.loss) == (44, Grade.BEST, 0) and best.gain > 0.08
    assert (miss.round, miss.grade, miss.gain) == (44, Grade.MISSED, 0) and miss.loss > 0.03


def test_the_best_choices_score_full_marks_whoever_wins_and_the_right_waits_are_listed():
    winners = set()
    for seed in range(6):
        match = new_match(seed, war_cards=5)
        list(stops_in(match, acting=True))
        found = review(finished(match))
        if found.accuracy(P1) is not None and any(each.is_right_wait for each in found.decisions_of(P1)):
            assert found.accuracy(P1) == 1
            winners.add(match.view.end.winner)
    assert winners == {P1, P2}


def test_a_lead_that_was_lost_late_is_the_story_and_so_is_the_luck_that_ended_it():
    view = stored("lost-lead")
    found = review(view)
    assert found.lost_lead.cards[0] >= 45 and found.lost_lead.seat != view.end.winner
    assert found.strokes and all(each.favours == view.end.winner for each in found.strokes)
    assert sum(each.round > found.lost_lead.after_round for each in found.strokes) >= 2


def test_what_a_lifeline_was_expected_to_add_is_not_told_as_luck():
    for seed in range(4):
        view = played(Level.HARD, Level.HARD, seed)
        for stroke in review(view).strokes:
            assert not isinstance(stroke.event, Used) or stroke.event.traded
            if not isinstance(stroke.event, Used):
                assert stroke.before == chance_of_winning(view.rewound(stroke.events))
