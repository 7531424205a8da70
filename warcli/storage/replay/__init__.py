"""Replay files.

- `format` fixes their bytes.
- `destination` chooses and opens a file, and `recorder` keeps a game in it.
- Reading goes through `source`, `document`, `fields`, `parse` and `verify`.
"""
