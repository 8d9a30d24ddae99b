"""The commands of dev.py. It starts on a bare Python, so what it imports needs no library."""
