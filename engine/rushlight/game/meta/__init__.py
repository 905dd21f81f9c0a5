"""Commands about the game, and not in it."""
