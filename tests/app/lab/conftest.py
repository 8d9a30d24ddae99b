import shutil

import pytest

from tests.app.lab.researcher import STORED, Lab


@pytest.fixture
def stored(folders):
    return shutil.copytree(STORED, folders.data / "lab" / "old")


@pytest.fixture
def lab(app, stored):
    lab = Lab(app)
    yield lab
    lab.window.close()
