"""The command line and the Qt app."""

__version__ = "1.0.0"
