"""The command line and the Qt app."""

__version__ = "1.1.0"
