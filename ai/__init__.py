"""The computer rivals. docs/python.md describes the names offered here."""

from ai.rivals.decision import suggest
from ai.rivals.imagine import imagine

__all__ = ["imagine", "suggest"]
