"""Plays the routes that the search proposes in the real game."""
