"""What testers' saves tell an author: where the game failed them, and what they said of it."""
