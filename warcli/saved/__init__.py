"""A person's games between runs: saving, resuming, and the notes behind the start screen."""
