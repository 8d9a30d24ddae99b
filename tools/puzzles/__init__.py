"""Mining self-play for puzzles, choosing those that are shipped, and checking them."""
