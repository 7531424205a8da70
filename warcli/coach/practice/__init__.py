"""The positions of `war practice`: which make good questions, how a set is found, and the lessons."""
