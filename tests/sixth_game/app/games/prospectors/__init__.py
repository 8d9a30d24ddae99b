"""Prospectors in the window."""
