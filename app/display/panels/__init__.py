"""The docks and overlays round a table."""
