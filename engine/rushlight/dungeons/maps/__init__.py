"""Reading maps that other tools export."""
