"""Figures and cards that follow from a `View`. Nothing here sees the engine, or puts anything into words."""
