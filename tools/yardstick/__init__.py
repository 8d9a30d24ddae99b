"""Our rivals measured against OpenSpiel. docs/openspiel.md gives the commands."""
