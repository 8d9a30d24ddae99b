"""The computer rivals. docs/python.md describes the names offered here."""

from ai.imagining import imagine
from ai.thinking import suggest

__all__ = ["imagine", "suggest"]
