"""The widgets of the workshop."""
