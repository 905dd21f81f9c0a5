"""The verbs of spells and prayers."""
