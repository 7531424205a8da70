"""The full screens. `screen` has the loop that runs them, and `navigator` says which follows which."""
