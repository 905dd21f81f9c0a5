"""Reduces a sentence, as people say it at a table, to a command that the grammar allows."""
