"""dev.py from the outside, in a small project whose one dependency comes from a local folder."""

import hashlib
import json
import sys
import zipfile

import pytest

from tests.tools.checkouts import ROOT, copy_project, finish, run, start, write
from tools.dev.environment import Environment

APP = """import json, os, sys, gadget
print(json.dumps([gadget.VERSION, os.getcwd(), sys.argv[1:]]))
sys.exit(3 if "fail" in sys.argv else 0)
"""


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    root = copy_project(tmp_path / "Пояс и руда", "dev.py", "setup.py", "tools", "packaging")
    write(root / "tools/translations/__main__.py", "")  # this lock has no Babel
    write(root / "app/__init__.py", "")
    write(root / "app/__main__.py", APP)
    write(root / "requirements/dev.txt", "not-for-playing==1\n")
    publish(root, version=1)
    return root


def publish(root, version):
    """Make a wheel beside the project, and lock it."""
    wheel = root.parent / f"gadget-{version}-py3-none-any.whl"
    info = f"gadget-{version}.dist-info"
    with zipfile.ZipFile(wheel, "w") as files:
        files.writestr("gadget.py", f"VERSION = {version}\n")
        files.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: gadget\nVersion: {version}\n"
        )
        files.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        files.writestr(f"{info}/RECORD", "")
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    write(root / "requirements/play.txt", f"gadget=={version} --hash=sha256:{digest}\n")
    return wheel


def dev(root, *arguments):
    return start([sys.executable, root / "dev.py", *arguments], root.parent)


def gadget_version(root):
    return json.loads(finish(dev(root, "run", "x"))[0])[0]


def test_two_runs_at_once_set_up_once_and_reach_the_app_from_any_folder(root):
    write(root.parent / "app.py", "raise SystemExit('the wrong app')")
    first, second = dev(root, "run", "a b", "--json"), dev(root, "run", "fail")
    (output, errors), (_, more_errors) = finish(first), finish(second, status=3)
    assert json.loads(output) == [1, str(root.parent), ["a b", "--json"]]
    assert (errors + more_errors).count("Creating") == 1
    assert (errors + more_errors).count("Installing") == 1


@pytest.mark.long
def test_a_wrong_hash_is_refused_and_a_half_written_package_is_mended(root):
    wheel = publish(root, version=1)
    good = wheel.read_bytes()
    wheel.write_bytes(good + b"\0")
    assert "Could not install" in finish(dev(root, "run", "x"), status=1)[1]

    packages = next((root / ".venv").rglob("site-packages"))
    write(packages / "gadget.py", "VERS")
    write(packages / "gadget-1.dist-info/METADATA", "Name: gadget\nVersion: 1\n")
    wheel.write_bytes(good)
    assert gadget_version(root) == 1


@pytest.mark.long
def test_set_up_follows_a_new_lock_and_a_move(root):
    assert gadget_version(root) == 1
    publish(root, version=2)
    assert gadget_version(root) == 2
    moved = root.rename(root.with_name("moved"))
    assert gadget_version(moved) == 2
    run([Environment(moved).program("pip"), "--version"], moved)


def test_another_place_python_or_lock_is_another_environment(root, monkeypatch):
    seen = [Environment(root).identity]
    root = root.rename(root.with_name("moved"))
    seen.append(Environment(root).identity)
    publish(root, version=2)
    seen.append(Environment(root).identity)
    monkeypatch.setattr(sys, "version", "another")
    seen.append(Environment(root).identity)
    assert len(set(seen)) == 4
    assert Environment(root).identity == seen[-1]


@pytest.mark.parametrize("version", [(3, 10, 14), (3, 15, 0)])
def test_an_unsupported_python_is_told_which_ones_work(version):
    script = f"import sys, runpy; sys.version_info = {version}\n"
    script += "runpy.run_path('dev.py', run_name='__main__')"
    assert "needs Python 3.11 to 3.14" in run([sys.executable, "-c", script], ROOT, status=1)[1]


def test_help_and_mistakes_set_nothing_up(root):
    assert "test [--long]" in finish(dev(root, "--help"))[0]
    assert "no command 'paly'" in finish(dev(root, "paly"), status=2)[1]
    assert "takes no arguments" in finish(dev(root, "lint", "--fix"), status=1)[1]
    assert not (root / ".venv").exists()
