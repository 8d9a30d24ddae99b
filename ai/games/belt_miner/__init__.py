"""What the rivals know about Belt Miner."""
