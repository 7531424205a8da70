"""The card game War. The product is the `war` command: every module in here is internal."""

__version__ = "3.0.0"
