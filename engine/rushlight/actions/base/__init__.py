"""The verbs of a campaign's base: expeditions, services and trade."""
