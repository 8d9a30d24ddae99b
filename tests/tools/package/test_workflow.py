import pytest

from tests.installers.downloads import require
from tests.tools.checkouts import ROOT, run

pytestmark = pytest.mark.long


def test_actionlint_passes_the_workflow():
    require("actionlint")
    assert run(["actionlint", ".github/workflows/ci.yml"], ROOT) == ("", "")


def test_shellcheck_passes_the_scripts():
    require("shellcheck")
    assert run(["shellcheck", ".ci/run", "packaging/macos/import-credentials"], ROOT) == ("", "")
