"""Belt Miner on screen."""
