import marshal
from pathlib import Path

from tests.tools.checkouts import write
from tools.package.bytecode import split

HEADER_BYTES = 16


def test_a_library_that_the_start_does_without_is_loose_and_has_no_docstrings(tmp_path):
    sources = {"networkx": "__init__.py", "networkx.utils.misc": "misc.py", "json": "json.py"}
    for file in sources.values():
        write(tmp_path / file, '"""A long story."""\nANSWER = 42\n')
    modules = [(name, str(tmp_path / file), "PYMODULE") for name, file in sources.items()]
    archived, loose = split(modules, tmp_path / "out")
    assert archived == [("json", str(tmp_path / "json.py"), "PYMODULE-2")]
    places = [Path(place).as_posix() for place, _file, _kind in loose]
    assert places == ["networkx/__init__.pyc", "networkx/utils/misc.pyc"]
    code = marshal.loads(Path(loose[1][1]).read_bytes()[HEADER_BYTES:])
    assert 42 in code.co_consts
    assert "A long story." not in code.co_consts
    assert Path(code.co_filename) == Path("networkx/utils/misc.py")
