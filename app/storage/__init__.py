"""What the app keeps on disk for a player: settings, autosaves and saved games."""
