"""Keys and clicks, as they come from the system and before any widget gets them."""
