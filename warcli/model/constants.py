"""The model's numbers that are not fitted. docs/model.md says why each has its value."""

# How far and how finely the forecast looks. More effort is a little truer, and slower.
MOST_PLACES = 32
PLACES_AFTER_SHORTER = 2  # beyond the last place of the shorter stack
LEAST_SECOND_WAR = 0.03  # a less probable one counts as even odds
LIKELY_TIE = 0.12  # a less probable war gets a rougher look; two unknown cards tie half as often
CACHED = 1024  # objects; keeping more is slower, because the garbage collector must walk them all
CACHED_NUMBERS = 16384  # enough for every two pairs of ranks

# An estimate must never look certain.
GUESS_DOUBT = 0.02  # the share of "any card" in guessed winnings
LEAST_CHANCE = 0.001  # of a game that goes on beyond the forecast

# Near the round limit, counting cards takes over from weighing them.
ENDGAME_ROUNDS = 100
LEAD_VARIANCE = 10  # what one round adds to the variance of the difference between the stack sizes

# Nobody would spend a lifeline to dodge a smaller loss.
SMALL_LOSS = 0.02

# The prefilter passes a lifeline that gains more than this at once, in an even game under the default rules.
PREFILTER_GAINS = {"swap": 0.037, "trade": 0.031, "shuffle": 0.025}
PREFILTER_REFILL_FACTOR = 0.45
