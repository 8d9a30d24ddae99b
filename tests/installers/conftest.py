import pytest

from tests.installers.downloads import AWKWARD, built, require
from tests.tools.checkouts import run


@pytest.fixture(scope="session")
def portable(tmp_path_factory):
    """The program of the Linux archive, unpacked."""
    require("Xvfb")
    archive, folder = built("linux-*.tar.xz", "linux"), tmp_path_factory.mktemp("linux") / AWKWARD
    folder.mkdir()
    run(["tar", "--extract", "--file", archive], folder)
    (top,) = folder.iterdir()
    return top / "beltminer"
