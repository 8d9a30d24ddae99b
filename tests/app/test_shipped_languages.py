"""In each language that we ship, every screen fits and every game can be told."""

import pytest

from app.toolkit.languages import ENGLISH, apply_language, codes
from engine.catalogue import GAME_IDS
from engine.editions import EDITIONS, edition_at
from tests.app.driver import collect_garbage, new_game
from tests.app.fitting import cut_texts, shared_mnemonics
from tests.app.games.reading import beside, painted, tables, told
from tests.app.lab.researcher import Lab
from tests.app.shell.test_game_screen_fits import stops
from tests.app.shell.test_layout import LEAST_BOARD, box, drawn_height
from tests.app.test_whole_games import good_move
from tests.app.tour import tour
from tests.app.workshop.designer import Designer


@pytest.fixture(params=[code for code in codes() if code != ENGLISH])
def language(request, qapp, small_screen):
    apply_language(request.param)
    return request.param


def faults_of(window):
    collect_garbage()
    return {*cut_texts(window), *shared_mnemonics(window)}


@pytest.mark.long
def test_the_pages_and_dialogs_fit(language, open_app):
    app = open_app(language=language)
    faults = {(stop, it) for stop in tour(app) for it in faults_of(app.dialog or app.window)}
    assert faults == set()


@pytest.mark.long
def test_the_panels_beside_the_board_fit(language, open_app):
    app = open_app(language=language)
    assert {fault for _stop in stops(app) for fault in faults_of(app.window)} == set()


@pytest.mark.long
def test_the_lab_and_the_workshop_fit(language, open_app):
    app, faults = open_app(Designer, language=language), set()
    app.window.commands.workshop.trigger()
    app.dialog.reject()
    for game in GAME_IDS:
        app.start(game)
        for page in range(app.shop.bench.contents.count()):
            app.shop.bench.contents.setCurrentRow(page)
            faults |= faults_of(app.shop)
    lab = Lab(app, kept=0)
    for game in GAME_IDS:
        lab.window.set_up([edition_at(game, "printed", 4)] * 2)
        faults |= faults_of(lab.window)
    lab.window.close()
    assert faults == set()


@pytest.mark.long
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_word_on_a_board_is_cut_and_no_two_moves_read_alike(language, game_id):
    for edition in EDITIONS:
        for game, table in tables(game_id, edition):  # noqa: B007
            deeds = [binding.deed for binding in table.selection.bindings.values()]
            assert sorted(deeds) == sorted(set(deeds))
            assert {text for text in painted(table) if text.endswith("…")} == set()
            assert [text for text in told(table) if "{" in text] == []
        assert [text for text in beside(game) if "{" in text] == []


@pytest.mark.long
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_board_stays_large_and_in_its_place(language, open_app, game_id):
    app, places = open_app(language=language), set()
    app.play(new_game("human", "greedy", game=game_id, seed=7))
    while app.game.to_move is not None and len(app.game.history) < 60:
        places.add(box(app, app.screen.board).getRect())
        assert drawn_height(app) >= LEAST_BOARD[100]
        app.session.choose(good_move(app.game))
        app.settle()
    assert len(places) == 1
