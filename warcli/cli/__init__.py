"""The commands. Each reads its options and calls one thing, and `main` reports any fault."""
