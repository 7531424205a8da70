"""One thin module a command. Exit codes and error messages are in `main`."""
