"""Fit the weights of the model and write them to warcli/analysis/weights.py: `make fit`."""
