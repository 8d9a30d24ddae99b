"""Showing a session: the table with the panels that all games share."""
