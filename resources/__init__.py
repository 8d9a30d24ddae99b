"""Art, sounds, fonts, lessons and the rules pages."""

from pathlib import Path

ROOT = Path(__file__).parent
