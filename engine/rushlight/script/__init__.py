"""What an adventure can say: its effects, its conditions and its triggers."""
