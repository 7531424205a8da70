"""Whether the answers of `war practice` are true. It is a part of `make accuracy`."""

from collections import Counter, defaultdict
from multiprocessing import Pool

from tools.common import FIRST_SEED, over_games, report
from tools.playouts import true_chance
from warcli.coach.practice_questions import PracticeSet, find_questions
from warcli.game.rules import P1, Rules
from warcli.words.decision_text import odds_after

SETS = {3: 10, 5: 10, 10: 10, 25: 20}  # by war size
PLAYOUTS = 20_000


def margins_by_playouts(asked):
    """By how much spending or keeping leads when playouts give the bare chances. The rest is the model's."""
    margins = []
    for index, question in enumerate(filter(None, find_questions(asked))):
        decision, view = question.situation, question.view()
        spend, keep = (
            true_chance(view, P1, choice, PLAYOUTS, index)
            + decision.choices[choice].real
            - decision.choices[choice].bare
            for choice in (min(filter(None, decision.choices), key=decision.loss), None)
        )
        margins.append(spend - keep if decision.best else keep - spend)
    return margins


def prompts(seed):
    """For each position of a set: the odds of its war, and whether to spend a lifeline."""
    found = []
    for question in filter(None, find_questions(PracticeSet(seed))):
        decision = question.situation
        found.append((odds_after(decision.war.started_by, decision), bool(decision.best)))
    return found


def covered_cards():
    """How well somebody does who has learnt the commonest answer to each prompt, and sees no cards."""
    answers = defaultdict(Counter)
    for found in over_games(prompts, 30):
        for prompt, answer in found:
            answers[prompt][answer] += 1
    right, total = (sum(count(each.values()) for each in answers.values()) for count in (max, sum))
    report("practice with the cards covered: % right", 100 * right / total, f"of {total}", at_most=60)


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
