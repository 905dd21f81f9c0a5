"""Text to Action: grammar, nouns, pronouns, questions and completion."""
