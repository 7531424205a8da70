"""Decisions, ideas, grades, reviews and practice. No I/O, and no English."""
