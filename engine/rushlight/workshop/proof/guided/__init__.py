"""Finds a route by playing the real game, with the model as its guide."""
