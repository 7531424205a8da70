"""The rules, the public view, and the match that drives them. No I/O."""
