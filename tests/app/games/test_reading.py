"""Every game can be read in another language, and without sight."""

import re

import pytest

from app.table.interface import Tone
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.components_reader import COMPONENTS_FILE
from engine.registry import GAME_TYPES
from tests.app.games.reading import beside, painted, tables, told
from tests.pseudo import untranslated

EDITIONS = ["tuned", pytest.param("printed", marks=pytest.mark.long)]


def without_real_names(texts):
    """The Mining Game's towns and firms are called the same in every language."""
    names = (place.name for place in COMPONENTS_FILE.printed.places[MUSEUM + 1 :])
    pattern = re.compile("|".join(names))
    return {pattern.sub("", text) for text in texts}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_no_word_of_a_game_misses_translation_or_is_cut(qapp, pseudo_language, game_id, edition):
    on_board, elsewhere = set(), set()
    for game, table in tables(game_id, edition):  # noqa: B007
        on_board |= painted(table)
        elsewhere |= told(table)
    found = on_board | elsewhere | beside(game)
    assert len(found) > 200
    found = without_real_names(found)
    assert {text: untranslated(text) for text in found if untranslated(text)} == {}
    assert {text for text in on_board if text.endswith("…")} == set()


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_every_move_and_thing_is_told_apart_in_plain_words(qapp, game_id, edition):
    for _game, table in tables(game_id, edition):
        deeds = [binding.deed for binding in table.selection.bindings.values()]
        assert sorted(deeds) == sorted(set(deeds))
        assert table.status().step in {None, *range(len(table.status().steps))}
        assert table.pieces()[0].tone is Tone.HEADING
        for line in [*table.pieces(), *table.threats()]:
            assert set(line.places) <= set(table.layout.spots)
        assert all(table.describe(place)[0].text for place in table.layout.spots)
        assert [text for text in told(table) if re.search(r"</?[a-z]+[^>]*>|&\w+;", text)] == []
