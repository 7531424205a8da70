"""The game itself: choices go in, events come out. No I/O, no Click, no YAML."""
