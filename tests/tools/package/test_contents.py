"""A new game, lesson or file of weights reaches the bundle without being listed."""

import ast
from pathlib import Path

from tests.tools.checkouts import ROOT, write
from tools.package.contents import EXCLUDED, hidden_imports, resource_files


def test_every_module_is_named_and_so_is_what_an_extension_imports(tmp_path):
    write(tmp_path / "app/__main__.py", "")
    write(tmp_path / "engine/new_game/__init__.py", "")
    write(tmp_path / "engine/new_game/state.py", "# kernel\nfrom bisect import bisect\n")
    expected = ["_cffi_backend", "bisect", "engine.new_game", "engine.new_game.state"]
    assert hidden_imports(tmp_path) == expected


def test_every_resource_keeps_its_folder(tmp_path):
    for name in ("__init__.py", "__pycache__/a.pyc", "weights/deep/net.bin", "style.qss"):
        write(tmp_path / "resources" / name, "")
    found = [Path(folder, Path(file).name) for file, folder in resource_files(tmp_path)]
    assert found == [Path("resources/style.qss"), Path("resources/weights/deep/net.bin")]


def test_the_app_and_the_engine_import_nothing_that_is_left_out():
    files = [*ROOT.glob("app/**/*.py"), *ROOT.glob("engine/**/*.py")]
    nodes = [node for path in files for node in ast.walk(ast.parse(path.read_bytes()))]
    names = {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert "msgspec" in names
    assert names & set(EXCLUDED) == set()
