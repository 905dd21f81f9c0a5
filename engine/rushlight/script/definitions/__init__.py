"""Every effect and every test, by subject. Each is found by looking, so a new one needs only its file."""
