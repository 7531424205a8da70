"""The model's numbers that are not fitted. docs/model.md says why each has its value."""

# How far and how finely the forecast looks. More effort is a little truer, and slower.
MOST_PLACES = 32
PLACES_AFTER_KNOWN = 3  # after the last of the shorter stack
LEAST_SECOND_WAR = 0.03  # a less probable one counts as even odds
CACHED = 4096  # answers; keeping more is slower, because the garbage collector must walk them all

# An estimate must never look certain.
GUESS_DOUBT = 0.02  # the share of "any card" in guessed winnings
LEAST_CHANCE = 0.001  # of a game that goes on beyond the forecast

# Near the round limit, counting cards takes over from weighing them.
ENDGAME_ROUNDS = 100
LEAD_VARIANCE = 10  # what one round adds to the variance of the difference between the stack sizes

# Nobody would spend a lifeline to dodge a smaller loss.
SMALL_LOSS = 0.02

# The prefilter passes a lifeline that gains more than this at once, in an even game.
PREFILTER_GAIN = 0.028
PREFILTER_SWAP_FACTOR = 1.35  # a swap's rough gain is the truest, so it needs less slack
PREFILTER_REFILL_FACTOR = 0.6  # a lifeline that may come back is spent for less
PREFILTER_TIE = 0.12  # a less probable war counts as even; two unknown cards tie half as often
