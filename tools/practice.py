"""Whether the answers of `war practice` are true. It is a part of `make accuracy`."""

from multiprocessing import Pool

from tools.common import FIRST_SEED, report
from tools.playouts import true_chance
from warcli.coach.practice.questions import PracticeSet, find_questions
from warcli.game.rules import P1, Rules

SETS = {3: 10, 5: 10, 10: 10, 25: 20}  # by war size
PLAYOUTS = 20_000


def margins_by_playouts(asked):
    """By how much spending or keeping leads when playouts give the chances. `kept` is still the model's."""
    margins = []
    for index, question in enumerate(filter(None, find_questions(asked))):
        stop, view = question.situation, question.view()
        spend, keep = (
            true_chance(view, P1, choice, PLAYOUTS, index) + stop.evaluation.choices[choice].kept
            for choice in (stop.lifeline, None)
        )
        margins.append(spend - keep if stop.best else keep - spend)
    return margins


def practice():
    with Pool() as pool:
        for war_cards, sets in SETS.items():
            asked = [PracticeSet(FIRST_SEED + index, 10, Rules(war_cards)) for index in range(sets)]
            margins = [each for found in pool.map(margins_by_playouts, asked, 1) for each in found]
            agreed, mean = sum(each > 0 for each in margins), 100 * sum(margins) / len(margins)
            report(
                f"practice answers that playouts confirm, war size {war_cards}: %",
                100 * agreed / len(margins),
                f"{agreed} of {len(margins)}, ahead by {mean:.1f} points on average",
                at_least=95,
            )
