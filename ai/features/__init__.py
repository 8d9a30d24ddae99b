"""What each game tells the net: facts about a position and about a move."""
