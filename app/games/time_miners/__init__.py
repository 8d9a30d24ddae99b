"""The table of Time Miners."""
