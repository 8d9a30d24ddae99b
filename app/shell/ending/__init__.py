"""What is shown beside the final board: who won and why, the scores, and how the race went."""
