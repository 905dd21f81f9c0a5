"""A bot that plays a whole adventure as a decent player would, given the route through its puzzles."""
