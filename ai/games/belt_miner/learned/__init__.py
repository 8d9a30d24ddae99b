"""The learned evaluation: what it sees of a position, the net that weighs that, and its file.

A change to what a feature means needs new weights, from `python -m tools.training`.
"""
