"""The parts of the lab's window."""
