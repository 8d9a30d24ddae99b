"""The window, and the screens, panels and widgets that all games share."""
