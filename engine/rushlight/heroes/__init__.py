"""Making a hero, with their starting gear, and keeping one in a file."""
