"""The scripted player, `greedy`. It is the yardstick for every other rival, so it is frozen.

The search may call it, with weights of its own. Whatever would change its moves belongs elsewhere.
"""
