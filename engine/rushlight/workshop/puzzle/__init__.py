"""An adventure as a puzzle: what a player can do, what that changes, and the search for a win."""
