"""Who decides what a creature does on its turn: the player, standing orders, or tactics."""
