"""The table on which every game is shown: its scene, pointing, marks and animation."""
