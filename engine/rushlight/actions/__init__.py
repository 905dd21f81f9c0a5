"""What a character can try, and the effects that spells, potions, traps and triggers share."""
