"""The tutorial: through the window, and along every way that its steps allow."""

import random
import re

import pytest

import resources
from app.cli.main import main
from app.games.belt_miner.game_ui import GAME_UI
from app.games.belt_miner.move_draft import MoveDraft
from app.play.lesson import UNDO, LessonSession
from app.play.session import Phase
from app.play.words import percent
from app.toolkit.sound import Sound
from engine.games.belt_miner.moves import Verb

LESSONS = GAME_UI.lessons
SCAN, HAUL, DRIFT, COMBAT, BUILD, WIN = LESSONS


def start(app, name):
    app.window.navigator.teach(name)
    app.settle()


def click_step(app):
    if not app.session.step.moves:
        app.push("Next")
    elif UNDO in app.session.step.moves:
        app.push("Undo")
    else:
        app.click_move(app.session.allowed()[0])
    app.settle()


def key_step(app):
    if not app.session.step.moves:
        app.key("Return")
    elif UNDO in app.session.step.moves:
        app.key("Ctrl+Z")
    else:
        app.key_move(app.session.allowed()[-1])
    app.settle()


def play_lesson(app, take_step):
    for index, step in enumerate(app.session.lesson.steps):
        assert app.session.index == index
        assert step.say in app.words(app.screen.lesson)
        assert not step.do or app.banner == step.do
        if not app.session.is_finished:
            take_step(app)


def go_to(app, index):
    while app.session.index < index:
        click_step(app)


def test_the_tutorial_is_played_by_clicks_from_the_home_screen_to_a_win(app):
    app.push("Learn to play")
    app.push("Start the lesson")
    for name in LESSONS:
        app.settle()
        assert app.session.name == name
        play_lesson(app, click_step)
        if name != WIN:
            app.push("Next lesson")
    assert (app.game.result.reason, app.game.result.winners) == ("ore-goal", (0,))
    assert app.services.speaker.played[-1] == Sound.WIN
    assert set(app.services.settings.now.lessons_done) == set(LESSONS)
    app.push("Play a game")
    assert not isinstance(app.session, LessonSession)
    assert app.session.public.setting_up


def test_the_tutorial_is_played_by_keys_alone(app):
    app.key("Tab")
    app.key("Return")
    app.key("Return")
    for name in LESSONS:
        app.settle()
        assert app.session.name == name
        play_lesson(app, key_step)
        app.key("Return")
    assert not isinstance(app.session, LessonSession)


def test_the_list_suggests_the_first_lesson_not_yet_done(open_app):
    app = open_app(lessons_done=(SCAN, HAUL, COMBAT))
    app.push("Learn to play")
    app.push("Start the lesson")
    assert app.session.name == DRIFT


def test_a_wrong_move_is_refused_with_what_to_do_instead(app):
    start(app, HAUL)
    app.click("K6")
    app.click("K7")
    assert app.banner == f"Not just now. {app.session.step.do}"
    app.push("End turn")
    assert (app.game.history, app.session.index) == ([], 0)
    click_step(app)
    assert app.session.index == 1


def test_an_illegal_move_is_refused_with_the_rule(app):
    start(app, HAUL)
    app.click("K6")
    app.click("J8")
    assert "may not enter J8" in app.banner


def test_a_lit_hex_is_refused_where_a_green_one_is_asked_for(app):
    start(app, SCAN)
    go_to(app, 2)
    app.click("K6")
    app.click("K7")
    assert app.banner.startswith("Not just now")
    assert app.session.index == 2


def test_the_hint_leaves_the_move_one_click_away(app):
    start(app, SCAN)
    go_to(app, 3)
    app.push("Hint")
    assert app.banner == "Hint: Move driller 1 to K8"
    app.click("K8")
    app.settle()
    assert app.session.index == 4


def test_undo_goes_back_a_step_but_not_past_a_roll(app):
    start(app, COMBAT)
    go_to(app, 2)
    app.push("Undo")
    assert (app.session.index, len(app.game.history)) == (1, 1)
    assert not app.screen.commands.undo.isEnabled()
    assert not app.screen.commands.redo.isEnabled()


def test_a_replay_comes_back_to_the_same_step(app):
    start(app, DRIFT)
    go_to(app, 4)
    app.key("L")
    assert app.screen.history_player.active
    app.settle()
    assert app.session.index == 4
    app.key("Return")
    assert app.session.is_finished


def test_the_set_up_can_be_left_to_the_computer(app):
    start(app, BUILD)
    go_to(app, 7)
    assert "Vesta" not in app.log
    app.push("Place for me")
    app.wait_until(lambda: app.session.is_finished)
    assert len(app.session.public.ships) == 6


def test_the_lesson_panel_cannot_be_closed(app):
    start(app, SCAN)
    assert [each.text() for each in app.screen.docks.toggles() if not each.isEnabled()] == [
        "Lesson 1 of 6"
    ]


def test_the_board_keeps_its_size_from_one_lesson_to_the_next(app):
    widths = set()
    for name in (SCAN, HAUL):
        start(app, name)
        app.qtbot.wait(1)
        widths.add(app.screen.board.width())
    assert len(widths) == 1


def test_a_lesson_goes_on_in_another_theme(app):
    start(app, HAUL)
    go_to(app, 3)
    app.services.settings.change(theme="light")
    assert app.session.step.say in app.words(app.screen.lesson)
    go_to(app, 5)
    assert app.session.is_finished


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("name", LESSONS)
def test_the_words_and_the_framed_hexes_are_in_sight_on_a_small_screen(open_app, name, text_size):
    app = open_app(text_size=text_size)

    def look(app):
        app.qtbot.wait(1)
        words = app.screen.lesson.words
        assert words.visibleRegion().boundingRect().height() >= words.heightForWidth(words.width())
        board = app.screen.board.viewport().rect()
        assert all(board.contains(app._pixel(place)) for place in app.session.step.show)
        assert (app._pixel("I9") - board.center()).manhattanLength() < 50

    start(app, name)
    play_lesson(app, lambda app: (look(app), click_step(app)))
    look(app)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_is_a_game_file_that_replays(name, capsys):
    assert main(["replay", "--json", str(resources.ROOT / "lessons" / f"{name}.beltminer")]) == 0
    assert '"to_move": 1' in capsys.readouterr().out


FIGURES = {
    r"pile is (?:now )?(\d+) ore": lambda view: view.ore[0],
    r"Vesta has (\d+)": lambda view: view.ore[1],
    r"(\d) of 6": lambda view: view.refineries[0].health,
    r"average (\d\.\d)": lambda view: f"{view.mean_unseen:.1f}",
    r"first to (\d+) ore": lambda view: view.ore_goal,
    r"(\d+) ore: you win": lambda view: view.ore[0],
    r"It holds (\d) ore": lambda view: max(token.card or 0 for token in view.tokens),
    r"A (\d), the best": lambda view: max(ore.value for ore in view.loose_ore),
    r"hauling (\d) ore": lambda view: max(ship.cargo or 0 for ship in view.ships),
}


def check_step(session):
    """Its figures are the board's, and where it asks for a safe hex it allows just those."""
    step, view, allowed = session.step, session.view(), session.allowed()
    for pattern, figure in FIGURES.items():
        for quoted in re.findall(pattern, step.say):
            assert quoted == str(figure(view)), step.say
    if "%" not in step.say:
        return
    draft = MoveDraft(view, session.choices())
    asked = [choice for choice in draft.choices if choice.move in allowed]
    chances = [1 - choice.odds[0].chance for choice in draft.of(Verb.DEFEND)]
    chances += [choice.odds[0].chance for choice in asked if choice.verb == Verb.ATTACK]
    if asked[0].verb == Verb.MOVE:
        ship = asked[0].piece
        chances += [draft.danger(ship, cell).loss for cell in (asked[0].route[0], asked[0].cell)]
    assert set(re.findall(r"\d+%", step.say)) <= set(map(percent, chances)), step.say
    if "no amber" in step.do:
        moves = [choice for choice in draft.of(Verb.MOVE) if choice.piece == ship]
        assert asked == [choice for choice in moves if not draft.danger_of(choice).loss]


def walk(name, pick):
    """Play a lesson without a window. Returns what each step allowed."""
    session, offered = LessonSession(name), {}
    session.proceed()
    for index, step in enumerate(session.lesson.steps):
        assert session.index == index
        check_step(session)
        if not step.moves:
            session.read_on()
        elif UNDO in step.moves:
            session.undo()
        else:
            offered[index] = session.allowed()
            session.choose(pick(index, offered[index]))
            for reply in step.replies:
                session.proceed()
                assert session.phase is Phase.THINKING
                session._go_on()
                assert session.game.history[-1].move == reply
            session.proceed()
    assert session.phase is (Phase.OVER if name == WIN else Phase.CHOOSING)
    session.close()
    return offered


@pytest.mark.parametrize("name", LESSONS)
def test_every_move_that_a_step_allows_leads_to_the_end(qapp, name):
    for varied, moves in walk(name, lambda _index, allowed: allowed[0]).items():
        for move in moves[1:]:
            walk(name, lambda index, allowed, n=varied, m=move: m if index == n else allowed[0])


@pytest.mark.parametrize("walks", [10, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", LESSONS)
def test_any_mix_of_allowed_moves_leads_to_the_end(qapp, name, walks):
    dice = random.Random(1)
    for _walk in range(walks):
        walk(name, lambda _index, allowed: dice.choice(allowed))


def test_a_lessons_rival_never_offers_to_resign(app, monkeypatch):
    monkeypatch.setattr("app.play.rival_task.is_hopeless", lambda _game, _knowledge: True)
    phases = set()
    start(app, WIN)
    app.session.settled.connect(lambda: phases.add(app.session.phase))
    play_lesson(app, click_step)
    assert (Phase.THINKING in phases, Phase.OFFERING in phases) == (True, False)
