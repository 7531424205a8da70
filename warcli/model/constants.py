"""The model's numbers that are not fitted."""

# How far and how finely the forecast looks. More effort is a little truer, and slower.
MOST_PLACES = 28  # enough for a whole deck; only a larger deal is cut short by this
PLACES_AFTER_SHORTER = 2  # how far the forecast goes beyond the end of the shorter stack
LEAST_SECOND_WAR = 0.03  # a second war that is less probable counts as even odds
LIKELY_TIE = 0.12  # a less probable war gets a rougher look; two unknown cards tie half as often

# How many results a cache keeps.
CACHED_ODDS = 1024  # more would be slower, because the garbage collector must walk them all
CACHED_NUMBERS = 16384  # enough for every two pairs of ranks

# An estimate must never look certain.
GUESS_DOUBT = 0.02  # the share of "any card" in guessed winnings
LEAST_CHANCE = 0.001  # either player's least chance, if the game goes on beyond the forecast

# Near the round limit, counting cards takes over from weighing them.
ENDGAME_ROUNDS = 100  # about four passes through a stack
# What a round adds to the lead's variance: it moves it by 2, or by 10 in the 1 round in 17 that is a war.
LEAD_VARIANCE = 10

# The prefilter passes a lifeline that seems to gain more than this, between even stacks by the default rules.
# A lower value makes `hard` a few tenths of a point stronger, and slower.
PREFILTER_GAIN = 0.057
# The later rounds are only looked at if a lifeline gains this share of `PREFILTER_GAIN` at once.
PREFILTER_SHARE_AT_ONCE = 0.3
# If a stack is too short for a war, this share of `PREFILTER_GAIN` passes every lifeline.
PREFILTER_SHARE_IF_SHORT = 0.6
# A lifeline that moves the later cards gives up this share of what their rounds seem to gain, or to lose.
LATER_GAIN_LOST = {"swap": 0.0, "trade": 0.2, "shuffle": 0.35}
PREFILTER_REFILL_FACTOR = 0.45  # a lifeline that may come back is spent for less
