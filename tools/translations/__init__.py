"""The catalogues in po/: their template, their checks, and compiling them for the app."""
