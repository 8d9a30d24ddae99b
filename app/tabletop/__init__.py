"""A table of things to point at, for any game that is not played on a grid."""
