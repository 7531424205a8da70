"""A person's games between runs.

The replay is the truth about a game. The notes say where it is, and keep what must outlive it.

- `format` and `notes`: the lines of the notes, and their file.
- `catalog`: which game is in a file, which are unfinished, which is a day's first try, and when one counts.
- `record` and `practice`: what the notes add up to.
- `store` and `game`: starting, resuming and keeping a game. `stored` reads one, and `latest` finds one.
"""
