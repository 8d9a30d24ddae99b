"""The Mining Game as the learner sees it."""
