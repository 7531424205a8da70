"""Puzzles: open cards, a few swaps, and one answer. No I/O, and no English."""
