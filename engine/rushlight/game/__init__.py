"""The game loop: setting a run up, playing a line, and the reply."""
