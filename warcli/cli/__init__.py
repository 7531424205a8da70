"""One thin module a command. Each reads its options and calls one thing; `main` reports faults."""
