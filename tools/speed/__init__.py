"""The speed and memory targets, each as a ratio within one run: `make bench`."""
