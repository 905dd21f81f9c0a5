"""A referee in the terminal for solo old-school dungeon crawls."""
