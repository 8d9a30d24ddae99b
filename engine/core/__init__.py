"""The interface that every game implements: its referee, events, options, notation and metrics."""
