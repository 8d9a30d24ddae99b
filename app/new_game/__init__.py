"""Setting up a game: its seats, its options, and the dialog that asks for them."""
