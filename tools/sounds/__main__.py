from pathlib import Path

from tools.sounds.recording import write_sounds

write_sounds(Path(__file__).parents[2] / "resources" / "sounds")
