"""Finding a game's parts."""

import pytest

from engine.catalogue import FLAGSHIP, Catalogue, folder_of


@pytest.mark.parametrize("module", ["engine.games.{}.absent", "engine.absent.{}.part"])
def test_a_game_may_leave_out_only_a_part_that_has_a_default(module):
    assert Catalogue(module, "PART", default=str.upper)[FLAGSHIP] == FLAGSHIP.upper()
    with pytest.raises(ModuleNotFoundError):
        Catalogue(module, "PART")[FLAGSHIP]


def test_the_default_does_not_hide_a_part_that_fails_to_import(tmp_path, monkeypatch):
    (tmp_path / f"broken_{folder_of(FLAGSHIP)}.py").write_text("import broken", "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ModuleNotFoundError, match="'broken'"):
        Catalogue("broken_{}", "PART", default=str.upper)[FLAGSHIP]
