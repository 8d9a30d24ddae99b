"""The Mining Game for the computer rivals."""
