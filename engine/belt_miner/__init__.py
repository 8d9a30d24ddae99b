"""Belt Miner: a hex game of drifting asteroids and hidden ore cards."""
