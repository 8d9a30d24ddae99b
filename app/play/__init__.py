"""The course of a game at one screen: who decides, who may see what, undo and review."""
