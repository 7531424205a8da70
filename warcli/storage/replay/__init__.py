"""Replay files.

- `format` fixes their bytes.
- `destination` chooses and opens a file, and `recorder` keeps a game in it.
- Reading goes through `yaml_reader`, `replay_parser` and `verify`.
"""
