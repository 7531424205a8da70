"""`make puzzles`: deal at random, keep the deals with one answer, and choose the ladder and the days."""
