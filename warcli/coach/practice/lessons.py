"""Three guided positions from real games, one for each lifeline. A test holds every statement to the game."""

from itertools import islice
from typing import NamedTuple

from warcli.coach.outlook import Option
from warcli.coach.practice.positions import Position, position_at, rounds_of
from warcli.game.rules import Lifeline, Rules

SWAP, TRADE, SHUFFLE = Lifeline


class Page(NamedTuple):
    """Together its texts fit four lines of a window 40 columns wide."""

    text: str
    about_grid: str = ""  # comes first, and is left out in line mode


class Lesson(NamedTuple):
    answer: Lifeline
    game: int  # its seed, under the default rules
    round: int
    pages: list[Page]
    replies: dict[Option, str]  # to each choice

    def position(self) -> Position:
        return position_at(self.game, next(islice(rounds_of(self.game, Rules()), self.round - 1, None)))


LESSONS = [
    Lesson(
        SWAP,
        game=145,
        round=56,
        pages=[
            Page(
                "Won cards come back nearly in order, so you can see what is coming.",
                about_grid="The grid is the memory: each row is a stack, with its top card on the left.",
            ),
            Page(
                "Next, your king meets CPU's king. That is a tie, and a tie starts a war.",
                about_grid="The two cards in a column will meet.",
            ),
            Page("In that war, places 2 to 4 go face down and place 5 decides who takes all ten cards."),
            Page(
                "At place 5, CPU has a 6 or a 7, and you have a 3 or a 5. So you would lose the war.",
                about_grid="6/7 means one of those two cards.",
            ),
            Page("A swap exchanges your top and bottom cards. Your bottom card is a 2 or a 10: no tie."),
        ],
        replies={
            SWAP: "There is no war now, and your king is safe at the bottom. The highest total is best.",
            TRADE: "A trade may still tie. Another lifeline is sure to avoid the war.",
            SHUFFLE: "A shuffle may still tie, and it spoils your good wars at places 12 and 13.",
            None: "Then the war comes, and you lose five cards in it, with your king.",
        },
    ),
    Lesson(
        TRADE,
        game=258,
        round=46,
        pages=[
            Page(
                "A war can be good for you: only a war or a trade can win an ace. "
                "CPU has two aces in places 2 to 5."
            ),
            Page(
                "A trade gives away a random card and puts one of CPU's on top. So your first cards "
                "most likely move down one place."
            ),
            Page("Your ace would then be at place 2, against CPU's 6 or ace. That ties about half the time."),
            Page(
                "Place 6 would decide that war. Your jack or king would move there, and beat CPU's 8 or 10."
            ),
        ],
        replies={
            TRADE: "Cards that move down a place meet other cards. Look for wars you can win.",
            SWAP: "A swap sends your ace to the bottom, far from CPU's aces.",
            SHUFFLE: "After a shuffle your ace could be anywhere. You want it at place 2.",
            None: "Then your ace only takes a 2, and CPU keeps both aces.",
        },
    ),
    Lesson(
        SHUFFLE,
        game=94,
        round=83,
        pages=[
            Page(
                "Next, CPU's 5 or jack meets your 7 or jack. Both are jacks 1 time in 4, or 25%.",
                about_grid="The tie row gives a column's chance of war.",
            ),
            Page(
                "If they do not tie, place 2 may. CPU would win either war, and your ace and queen.",
                about_grid="Coming up lists the likely wars.",
            ),
            Page(
                "Your bottom card, a 5 or a queen, may tie too. A shuffle gives your whole stack a new order."
            ),
        ],
        replies={
            SHUFFLE: "It breaks up both wars, which is a large gain. For a small one you would keep it.",
            SWAP: "Your bottom card may be a 5, and so may CPU's next card. A war is still 25% likely.",
            TRADE: "A trade helps, but less. Most of your order stays, and it may give your ace away.",
            None: "Then a war comes half the time, and it costs you your ace and queen.",
        },
    ),
]
