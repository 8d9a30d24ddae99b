"""Games that differ only in seat 1's secret cards look the same to everyone else."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.play.session import Phase
from app.shell.dialogs.saved_games import PICTURE
from app.table import timeline
from app.toolkit import speech
from tests.app.driver import collect_garbage
from tests.app.screens import (
    browse,
    change_players,
    command,
    drawing,
    hold_peek,
    release_peek,
    seated,
    texts,
)
from tests.engine.games.belt_miner.tables import asteroid, ship

SCAN = "move scout1 I8"
ATTACK = "attack scout2 L10 L9"
QUIET = {"speed": "slow", "reduced_motion": True, "warn_unused_moves": False}


def game_with(secret, players="human human greedy", **fields):
    """Seat 1 has seen the card on E9, and is about to scan I7. Seat 2 has seen the one on M4."""
    teams = fields.get("team_size", 1) > 1
    return seated(
        players,
        asteroid("E9", card=secret, seen_by=[1, 3] if teams else [1]),
        asteroid("M4", "S", card=2, seen_by=[2, 4] if teams else [2]),
        asteroid("I7"),
        ship(1, "scout1", "I10"),
        ship(1, "scout2", "L11"),
        ship(1, "driller1", "G9"),
        ship(2, "hauler1", "L9"),
        ship(2, "driller1", "L9"),
        cards=[secret],
        dice=[1, 6],
        drift=["green"] * 3,
        **fields,
    )


class Onlooker:
    """Notes all that the window shows and says, at each step of each animation too."""

    def __init__(self, app):
        self.app = app
        self.noted = []
        self._watching = False

    def hear(self, words):
        if self._watching:
            self.noted.append(words)

    def look(self):
        app = self.app
        collect_garbage()
        self.hear([texts(app.window), drawing(app.table.stage)])
        self.hear([app.hover(token.cell) for token in app.session.public.tokens])

    def run_on(self):
        """Until it is up to a human."""
        app, animator = self.app, self.app.screen.display.animator
        while app.session.phase in {Phase.SHOWING, Phase.THINKING}:
            app.wait_until(lambda: animator.running)
            self.hear([texts(app.window), drawing(app.table.stage)])
            animator.skip()
        self.look()

    def move(self, move):
        self.app.session.choose(move)
        self.run_on()

    def review(self):
        command(self.app, "Step through")
        for _move in self.app.game.history:
            self.look()
            self.app.key("Right")
            self.hear(drawing(self.app.table.stage))
            self.app.screen.display.animator.skip()
        self.look()
        self.app.key("Esc")

    @contextmanager
    def watching(self):
        self._watching = True
        yield
        self.look()
        self._watching = False


@pytest.fixture
def twins(open_app, monkeypatch):
    """Plays a scene with each of two secrets. True if the onlooker can tell them apart."""

    monkeypatch.setitem(timeline.RATES, "slow", 1e-12)  # animations then wait to be skipped
    monkeypatch.setattr(speech, "is_heard", lambda: True)
    for delay in "GATHER_MS", "FOCUS_WAITS", "BUSY_MS":
        monkeypatch.setattr(f"app.display.announcer.{delay}", 0)

    def told_apart(scene, way="hand-over", **table):
        notes = []
        for secret in (1, 3):
            app = open_app(secrets=way, **QUIET)
            onlooker = Onlooker(app)
            monkeypatch.setattr(speech, "announce", lambda _, words, to=onlooker: to.hear(words))
            app.play(game_with(secret, **table))
            scene(app, onlooker)
            app.close()
            notes.append(onlooker.noted)
        assert notes[0]
        return notes[0] != notes[1]

    return told_apart


def take_screen(app):
    if app.session.phase is Phase.HAND_OVER:
        app.push("I am")
    else:
        hold_peek(app)


def scan(app, onlooker):
    """It leaves seat 1 looking at its secrets, and pointing at one."""
    take_screen(app)
    onlooker.move(SCAN)
    app.hover("E9")


either_way = pytest.mark.parametrize("way", ["hand-over", "peek"])


@either_way
def test_a_human_sees_their_own_secrets(twins, way):
    def scene(app, onlooker):
        with onlooker.watching():
            scan(app, onlooker)
        secret = app.game.referee.luck()["cards"][0]
        assert f"Holds {secret} ore" in app.hover("I7")
        assert f"found {secret} ore on I7" in app.log
        assert "Unknown ore" in app.hover("M4")

    assert twins(scene, way)


@either_way
def test_the_rest_of_a_round_shows_nothing_even_if_the_key_is_still_held(twins, way):
    def scene(app, onlooker):
        scan(app, onlooker)
        with onlooker.watching():
            onlooker.move("end")
            assert "Unknown ore" in app.hover("M4")
            take_screen(app)
            assert "Holds 2 ore" in app.hover("M4")
            onlooker.review()
            onlooker.move("end")
            assert app.game.to_move == 0

    assert not twins(scene, way)


@pytest.mark.parametrize("place", ["board", "log", "menu"])
def test_letting_go_of_the_key_ends_a_peek_wherever_the_focus_is(open_app, place):
    app = open_app(secrets="peek")
    app.play(game_with(3))
    hold_peek(app)
    assert "Holds 3 ore" in app.hover("E9")
    if place == "menu":
        app.click("I10")
        app.click("I9", Qt.MouseButton.RightButton)
    focus = {"board": app.screen.board, "log": app.screen.display.log, "menu": app.menu}[place]
    assert focus
    QTest.keyRelease(focus, Qt.Key.Key_V)
    assert "Unknown ore" in app.hover("E9")


def test_the_button_peeks_for_as_long_as_it_is_held(open_app):
    app = open_app(secrets="peek")
    app.play(game_with(3))
    QTest.mousePress(app.screen.buttons.peek, Qt.MouseButton.LeftButton)
    assert "Holds 3 ore" in app.hover("E9")
    QTest.mouseRelease(app.screen.buttons.peek, Qt.MouseButton.LeftButton)
    assert "Unknown ore" in app.hover("E9")


def test_the_key_does_nothing_while_the_turn_before_is_still_being_shown(open_app):
    app = open_app(secrets="peek", **QUIET)
    app.play(game_with(1, "human human", turn=2))
    app.session.choose("end")
    hold_peek(app)
    assert (app.session.viewer, app.session.phase) == (None, Phase.SHOWING)


@either_way
def test_a_defender_chooses_without_either_sides_secrets(twins, way):
    def scene(app, onlooker):
        scan(app, onlooker)
        with onlooker.watching():
            onlooker.move(ATTACK)
            hold_peek(app)
            assert "Unknown ore" in app.hover("M4")
            assert not app.screen.commands.hint.isEnabled()
            onlooker.move("defend driller1")

    assert not twins(scene, way)


@either_way
def test_undo_and_redo_across_turns_show_nothing(twins, way):
    def scene(app, onlooker):
        scan(app, onlooker)
        onlooker.move("end")
        take_screen(app)
        app.key("Ctrl+Z")
        with onlooker.watching():
            app.push("Undo it")
            assert app.game.to_move == 0
        take_screen(app)
        app.key("Ctrl+Y")
        with onlooker.watching():
            assert "Unknown ore" in app.hover("M4")

    assert not twins(scene, way)


@either_way
def test_a_human_who_leaves_their_seat_is_not_shown_the_others_secrets(twins, way):
    def scene(app, onlooker):
        scan(app, onlooker)
        onlooker.move("end")
        take_screen(app)
        with onlooker.watching():
            command(app, "Let the computer finish")
            app.push("Let it finish")
            onlooker.run_on()
        take_screen(app)
        assert "ore on I7" in app.log

    assert not twins(scene, way)


def test_the_last_human_needs_only_one_more_hand_over(app):
    app.play(game_with(1, "human human"))
    change_players(app, "human level1")
    app.push("I am")
    app.session.choose("end")
    app.settle()
    assert app.session.phase is Phase.CHOOSING


@pytest.mark.parametrize(
    "change",
    [
        lambda app: change_players(app, "human human level1"),
        lambda app: app.services.settings.change(secrets="peek"),
        lambda app: app.services.settings.change(secrets="peek", theme="light"),
        lambda app: (command(app, "Home"), app.push("Continue")),
    ],
    ids=["players", "way", "theme", "continue"],
)
def test_a_change_at_the_table_puts_the_secrets_away(twins, change):
    def scene(app, onlooker):
        app.services.settings.change(theme="dark")
        scan(app, onlooker)
        change(app)
        with onlooker.watching():
            pass

    assert not twins(scene)


def test_a_second_human_joining_puts_the_secrets_away(twins):
    def scene(app, onlooker):
        onlooker.move(SCAN)
        change_players(app, "human human")
        with onlooker.watching():
            assert app.game.assisted

    assert not twins(scene, players="human greedy")


def test_without_the_key_a_scan_a_review_and_a_hint_show_nothing(twins):
    def scene(app, onlooker):
        with onlooker.watching():
            onlooker.move(SCAN)
            onlooker.review()
            app.hover("A9")
            app.key("H")
            app.wait_until(lambda: "hint" in app.banner.lower())
        hold_peek(app)
        assert app.banner.startswith("Hint: ")
        release_peek(app)
        with onlooker.watching():
            assert "more ship" in app.banner

    assert not twins(scene, "peek")


@pytest.mark.parametrize("players", ["greedy human", "greedy greedy"])
def test_a_computers_secrets_are_never_shown(twins, players):
    def scene(app, onlooker):
        app.window.navigator.play(
            game_with(app.game.position()["tokens"][0]["card"], players, moves=[SCAN])
        )
        app.session.pause(True)
        with onlooker.watching():
            onlooker.review()

    assert not twins(scene)


def test_the_browser_shows_a_game_as_an_onlooker_sees_it(twins):
    pictures = []

    def scene(app, onlooker):
        onlooker.move(SCAN)
        row = browse(app).list.item(0)
        image = row.icon().pixmap(PICTURE).toImage()
        pictures.append(bytes(image.constBits()))
        onlooker.noted += row.text().splitlines()[:2]

    assert not twins(scene, players="human greedy")
    # The lettering round the rim varies by one shade from run to run.
    assert max(abs(one - other) for one, other in zip(*pictures, strict=True)) <= 2


@either_way
@pytest.mark.parametrize(("turns", "shown"), [(1, False), (2, True)], ids=["rival", "teammate"])
def test_secrets_are_shared_within_a_team_alone(twins, way, turns, shown):
    def scene(app, onlooker):
        scan(app, onlooker)
        for _turn in range(turns):
            onlooker.move("end")
            take_screen(app)
        with onlooker.watching():
            assert ("ore on I7" in app.log) == shown

    assert twins(scene, way, players="human " * 4, team_size=2) == shown


def test_humans_of_one_team_need_no_hand_over(app):
    app.play(game_with(3, "human greedy human greedy", team_size=2, turn=3))
    assert app.session.phase is Phase.CHOOSING
    assert "Holds 3 ore" in app.hover("E9")
