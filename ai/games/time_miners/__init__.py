"""The rivals of Time Miners."""
