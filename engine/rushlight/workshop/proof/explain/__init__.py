"""What the proof found, in the terms in which an author wrote the adventure."""
