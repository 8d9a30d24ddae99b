"""The computer rivals by name, and how each makes a decision."""
