"""The search of a puzzle for a winning route, and for dead ends."""
