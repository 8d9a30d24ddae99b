"""Missions in the window: the star chart, the briefing, the goal and the stars."""
