"""Measuring the speed of the rules and the search."""
