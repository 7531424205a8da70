"""Replays, the notes of a person's games, and safe writing."""
