"""The full screens. `screen` has the loop that runs them, and `sitting` says which follows which."""
