"""Replay files.

- `replay_format` fixes their bytes, and `replay_writer` keeps a game in a file.
- Reading goes through `yaml_reader`, `replay_parser` and `verifier`. `folders` finds the files.
"""
