"""The commands are in English, whatever the system's language."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
LAB = "lab --game belt-miner --rivals greedy,greedy --games 2 --skill-games 0 --jobs 1 --out run"
SCRIPT = f"""
import sys
from pathlib import Path
from app.cli.main import main
assert main(["replay", "--json", sys.argv[1]]) == 0
main("{LAB} --json".split())
main("lab --out run".split())
print(*(path.read_text("utf-8") for path in sorted(Path("run").iterdir())))
print([name for name in sys.modules if name.startswith(("PySide6", "app.toolkit"))])
"""


def test_replay_and_lab_print_and_write_the_same_in_a_german_system(game_file, tmp_path):
    outputs = []
    for language, locale in (("en", "C.UTF-8"), ("de", "de_DE.UTF-8")):
        (folder := tmp_path / language).mkdir()
        system = {
            "LANGUAGE": language,
            "LC_ALL": locale,
            "PYTHONUTF8": "1",
            "PYTHONPATH": str(ROOT),
        }
        line = [sys.executable, "-c", SCRIPT, str(game_file())]
        outputs.append(subprocess.check_output(line, cwd=folder, env=os.environ | system))
    assert outputs[0] == outputs[1]
    assert b"Findings on A" in outputs[1]
    assert outputs[1].splitlines()[-1] == b"[]"  # only the toolkit can load a catalogue
