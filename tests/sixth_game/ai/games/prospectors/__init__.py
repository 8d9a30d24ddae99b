"""What the rivals know about Prospectors."""
