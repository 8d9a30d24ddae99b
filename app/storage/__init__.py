"""What the app keeps on disk for a player: the database, autosaves and saved games."""
