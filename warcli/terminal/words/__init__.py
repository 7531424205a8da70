"""English for events, advice and results, as lines of text."""
