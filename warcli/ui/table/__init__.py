"""The card table: `table` describes it, `draw` draws it with `cards` and `art`, and `frames` animates it."""
