"""Art and other data that the installed game carries."""
