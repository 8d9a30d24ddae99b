"""The synthesiser that makes resources/sounds. `python -m tools.sounds` rewrites the files."""
