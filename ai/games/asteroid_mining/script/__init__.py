"""The scripted player. It scores moves from what the seat in turn knows, and nothing else."""
