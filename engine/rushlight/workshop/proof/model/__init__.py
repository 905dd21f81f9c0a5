"""An adventure as a puzzle: what a player can do, and what that changes."""
