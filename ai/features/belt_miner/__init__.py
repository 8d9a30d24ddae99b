"""Belt Miner's facts. They give distances and reach, never a hex's name, so they fit any map."""
