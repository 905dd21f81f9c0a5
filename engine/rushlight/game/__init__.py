"""The game loop: commands, undo, saves and replay."""
