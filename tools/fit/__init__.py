"""Fit the weights of the model and write them to warcli/model/weights.py: `make fit`."""
