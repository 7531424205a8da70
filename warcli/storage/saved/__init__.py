"""A person's games between runs.

The replay is the truth about a game. The notes say where it is, and keep what must outlive it.

- `format` and `notes`: the kinds of note, and their file. `totals` adds them up.
- `catalog`: which game is in a file, which are unfinished, which is a day's first try, and when one counts.
- `record`: what the screens remember: results, scores, practice and preferences.
- `store` and `game`: starting, resuming and keeping a game.
- `replay_file` reads a game, and `latest` finds the one for a bare `--resume`.
"""
