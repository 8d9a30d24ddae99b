"""The daily game in the window: its calendar, and the line to share."""
