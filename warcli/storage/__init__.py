"""Replays, the record of a person's games, and safe writing."""
