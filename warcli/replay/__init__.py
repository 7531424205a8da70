"""Replay files: write them, read them, and check them against the engine."""
