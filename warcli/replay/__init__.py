"""Replay files: `format` fixes their bytes, `write` stores them, and `read` checks them."""
