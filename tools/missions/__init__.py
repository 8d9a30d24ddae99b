"""Measuring missions, and finding the games that prove their stars."""
