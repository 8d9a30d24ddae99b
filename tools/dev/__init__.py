"""The commands of dev.py. They start on a bare Python, so they import only its standard library."""
