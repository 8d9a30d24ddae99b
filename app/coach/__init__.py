"""The coach's hints and reviews in the window."""
