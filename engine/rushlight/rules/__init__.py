"""The mechanics, a module to a subject."""
