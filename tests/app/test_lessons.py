"""The tutorial: through the window, and along every way that its steps allow."""

import random
import re

import pytest

import resources
from app.cli.main import main
from app.games.belt_miner.game_ui import GAME_UI
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.new_asteroids import new_asteroids
from app.games.registry import GAME_UIS
from app.play.lesson import LessonSession
from app.play.lesson_file import UNDO, read_lesson
from app.play.lesson_fitting import fitted
from app.play.session import Phase
from app.play.words import percent
from app.shell.dialogs.rules_pages import rule_values
from app.toolkit.sound import Sound
from app.toolkit.widgets import select
from engine.editions import EDITIONS
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.moves import Verb
from tests.editions import RICH

LESSONS = GAME_UI.lessons
SCAN, HAUL, DRIFT, COMBAT, BUILD, WIN = LESSONS


WON = {WIN, "mining-game-race", "mining-inc-treasure", "time-miners-battle"}
EVERY_LESSON = [name for ui in GAME_UIS.values() for name in ui.lessons]


def said(session):
    return session.words(rule_values(session.game.record()))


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
        assert said(app.session) in app.words(app.screen.guide)
        assert not step.do or app.banner == step.do
        if not app.session.is_finished:
            take_step(app)


def go_to(app, index):
    while app.session.index < index:
        click_step(app)


@pytest.mark.long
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
    assert app.services.lessons_done() == set(LESSONS)
    app.push("On to the missions")
    assert app.window.centralWidget().accessibleName() == "Missions"


def test_the_tutorial_is_played_by_keys_alone(app):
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
    assert app.banner == "Hint: Move driller 1 to K8. Press Enter to play it."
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
    assert said(app.session) in app.words(app.screen.guide)
    go_to(app, 5)
    assert app.session.is_finished


@pytest.mark.parametrize("text_size", [100, 150])
@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.long
def test_the_words_and_the_framed_hexes_are_in_sight_on_a_small_screen(open_app, name, text_size):
    app = open_app(text_size=text_size)

    def look(app):
        app.qtbot.wait(1)
        words = app.screen.guide.words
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
    r"(\d+ of \d+)\b": lambda view: f"{view.refineries[0].health} of {view.full_health}",
    r"average (\d\.\d)": lambda view: f"{view.mean_unseen:.1f}",
    r"first to (\d+) ore": lambda view: view.ore_goal,
    r"(\d+) ore: you win": lambda view: view.ore[0],
    r"It holds (\d) ore": lambda view: max(token.card or 0 for token in view.tokens),
    r"A (\d), so fortune": lambda view: max(ore.value for ore in view.loose_ore),
    r"hauling (\d) ore": lambda view: max(ship.cargo or 0 for ship in view.ships),
}


def check_step(session):
    """Its figures are the board's, and where it asks for a safe hex it allows just those."""
    step, view, allowed = session.step, session.view(), session.allowed()
    say = said(session)
    if session.name not in LESSONS:
        return
    for pattern, figure in FIGURES.items():
        for quoted in re.findall(pattern, say):
            assert quoted == str(figure(view)), say
    if "clumped into" in say:
        events = [event for made in session.game.history for event in made.events]
        assert set(step.show) == set(map(hex_name, new_asteroids(events, view)))
    if "%" not in say or not allowed:
        return
    draft = MoveDraft(view, session.choices())
    asked = [choice for choice in draft.choices if choice.move in allowed]
    chances = [choice.odds[0].chance for choice in draft.of(Verb.DEFEND)]
    chances += [choice.odds[0].chance for choice in asked if choice.verb == Verb.ATTACK]
    if asked[0].verb == Verb.MOVE:
        ship = asked[0].piece
        chances += [draft.danger(ship, cell).loss for cell in (asked[0].route[0], asked[0].cell)]
    assert set(re.findall(r"\d+%", say)) <= set(map(percent, chances)), say
    if "no amber" in step.do:
        moves = [choice for choice in draft.of(Verb.MOVE) if choice.piece == ship]
        assert asked == [choice for choice in moves if not draft.danger_of(choice).loss]


def walk(lesson, pick):
    """Play a fitted lesson without a window. Returns what each step allowed."""
    session, offered = LessonSession(lesson), {}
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
    assert session.is_finished
    assert (session.phase is Phase.OVER) == (lesson.name in WON)
    assert not session.game.result or session.game.result.winners == (0,)
    session.close()
    return offered


def first(_index, allowed):
    return allowed[0]


def tuned(name):
    return fitted(name, lambda _game: "tuned")


@pytest.mark.long
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", LESSONS)
def test_every_move_that_a_step_allows_leads_to_the_end(qapp, name, edition):
    lesson = fitted(name, lambda _game: edition)
    for varied, moves in walk(lesson, first).items():
        for move in moves[1:]:
            walk(lesson, lambda index, allowed, n=varied, m=move: m if index == n else allowed[0])


@pytest.mark.parametrize("walks", [3, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", EVERY_LESSON)
def test_any_mix_of_allowed_moves_leads_to_the_end_in_every_edition(qapp, name, edition, walks):
    dice, lesson = random.Random(1), fitted(name, lambda _game: edition)
    for _walk in range(walks):
        walk(lesson, lambda _index, allowed: dice.choice(allowed))


OTHER_NUMBERS = {
    "say": "Other numbers.",
    "options": {"ore_goal": 15, "refinery_health": 4, "opening_drift": False, "hauler_cost": 2},
    "components": {
        "starting_ore": 3,
        "ships": {"driller": {"strength": 3}},
        "hazards": {"black-hole": 4},
    },
}


@pytest.mark.parametrize("name", EVERY_LESSON)
def test_every_lesson_takes_all_of_the_shipped_tuned_edition(name):
    assert fitted(name, lambda _game: "tuned").left_out == ()


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_takes_its_figures_from_the_edition(qapp, ship, name):
    ship(RICH, OTHER_NUMBERS)
    lesson = tuned(name)
    assert lesson.left_out == ()
    assert lesson.file["options"] == RICH["options"] | OTHER_NUMBERS["options"]
    walk(lesson, first)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        (SCAN, {"options": {"drift_roll": "each"}}),
        (SCAN, {"components": {"board": {"missing": ["A9"]}}}),
        (HAUL, {"components": {"ships": {"driller": {"range": 1}}}}),
        (HAUL, {"components": {"ore_cards": [4] * 14}}),
        (WIN, {"components": {"hazards": {"white-dwarf": 5, "black-hole": 6}}}),
    ],
    ids=["not followed", "nor this", "no move", "no position", "another story"],
)
def test_a_lesson_leaves_out_only_a_change_that_would_spoil_it(qapp, ship, name, change):
    ship({"say": "Spoils."} | change, {"say": "Fits.", "options": {"refinery_defence": 4}})
    lesson = tuned(name)
    assert (lesson.left_out, lesson.file["options"]) == (("Spoils.",), {"refinery_defence": 4})
    walk(lesson, first)


def test_a_lesson_is_played_in_the_chosen_edition_and_tells_what_it_leaves_out(app, ship):
    ship(RICH, {"say": "Each token rolls.", "options": {"drift_roll": "each"}})
    app.push("Learn to play")
    app.push("Start the lesson")
    app.settle()
    assert app.game.record().options == RICH["options"]
    assert "Each token rolls." in app.words(app.screen.guide)
    app.window.commands.learn.trigger()
    select(app.dialog.edition, "printed")
    app.push("Start the lesson")
    app.settle()
    assert (app.game.record().options, "Each token rolls." in app.words()) == ({}, False)


@pytest.mark.parametrize("name", GAME_UIS["asteroid-mining"].lessons)
def test_a_lesson_has_other_steps_for_other_rules(app, ship, name):
    (version,) = read_lesson(name)[0].versions
    change = {"options": version.options, "components": {"probe": {"fuel": 4, "tiles": 10}}}
    ship({"say": "Revised."} | change, game="asteroid-mining")
    start(app, name)
    assert (app.session.public.revised, app.session.left_out) == (True, ())
    play_lesson(app, click_step)
    assert any("one trip" in step.say for step in app.session.lesson.steps)


def test_a_lessons_rival_never_offers_to_resign(app, monkeypatch):
    monkeypatch.setattr("app.play.rival_task.is_hopeless", lambda _game, _knowledge: True)
    phases = set()
    start(app, WIN)
    app.session.settled.connect(lambda: phases.add(app.session.phase))
    play_lesson(app, click_step)
    assert (Phase.THINKING in phases, Phase.OFFERING in phases) == (True, False)
