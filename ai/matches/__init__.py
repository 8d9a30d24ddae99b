"""Many games between rivals, and what their results show."""
