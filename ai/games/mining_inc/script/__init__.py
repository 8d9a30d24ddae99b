"""Rules of thumb that score each move, in energy gained, from what the decider knows.

They are the `greedy` rival, the search's first ranking and its playout policy.
"""
