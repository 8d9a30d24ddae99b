"""Achievements: the events that earn each, and the games that count."""

import pytest
from msgspec.structs import replace

from app.play.achievements import ACHIEVEMENTS, COACHING, Deeds, earned_in, is_real
from app.toolkit.pictures import Art
from engine.core.events import TurnEnded
from engine.files.record import Seat
from engine.game import Game
from engine.games.asteroid_mining import events as rocks
from engine.games.belt_miner import events as belt
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause
from engine.games.mining_game import events as tour
from engine.games.mining_inc import events as inc
from engine.games.time_miners import events as time
from tests.app.driver import new_game
from tests.app.screens import command, seated
from tests.engine.games.belt_miner.tables import asteroid, ship

ALL = {each.key: each for group in ACHIEVEMENTS.values() for each in group}
END = TurnEnded(0)
SCOUT, DRILLER, HAULER, REFINERY = (
    belt.Piece(0, kind, 1) for kind in (Kind.SCOUT, Kind.DRILLER, Kind.HAULER, Kind.REFINERY)
)
PREY, RAIDER = belt.Piece(1, Kind.HAULER, 1), belt.Piece(1, Kind.SCOUT, 1)
DRILL, LOAD, BANK = (
    belt.Drilled(DRILLER, 7, 2),
    belt.Loaded(HAULER, 7, 2),
    belt.Banked(HAULER, 7, 2),
)
RAID = [belt.Fought(SCOUT, PREY, 7, 6, 1, 2, True), belt.Dropped(PREY, 7, 2)]
HELD = belt.Fought(RAIDER, DRILLER, 7, 1, 1, -2, False)
WATER, PROBE = rocks.Dug(0, 1, 3, 0, 0, 1, 2, 1, 0), rocks.Probed(0, 3, 0, 3, ())
SALE, ATTACK = rocks.Sold(0, 1, 0, 20), time.Attacked(4, 0, 1, 2, 1, 0)
OWN, OTHER, FOE = time.Piece(0, 0), time.Piece(0, 1), time.Piece(1, 0)
GOAL, DEGREE = time.Scored(0, 0, 1), tour.Graduated(0, 1)

# What earns each in a game that seat 0 has won, and what only comes near.
CASES = {
    "belt-miner/crack-and-carry": ([DRILL, LOAD], [DRILL, END, LOAD]),
    "belt-miner/short-haul": ([LOAD, BANK], [LOAD, END, BANK]),
    "belt-miner/convoy": ([END, BANK, BANK], [BANK, END, BANK]),
    "belt-miner/highway-robbery": ([*RAID, END, LOAD], [LOAD, *RAID, belt.Loaded(HAULER, 8, 2)]),
    "belt-miner/bodyguard": ([belt.DefenceAsked(RAIDER, 0, 7), HELD], [HELD]),
    "belt-miner/second-home": ([belt.Built(REFINERY, 7)], [belt.Built(SCOUT, 7)]),
    "belt-miner/weather-eye": (
        [belt.Destroyed(SCOUT, 7, Cause.ATTACK), belt.Destroyed(PREY, 7, Cause.ASTEROID)],
        [belt.Destroyed(SCOUT, 7, Cause.DEBRIS)],
    ),
    "asteroid-mining/inside-knowledge": ([PROBE, WATER], [WATER, PROBE]),
    "asteroid-mining/off-the-land": ([rocks.Converted(0, 1), SALE], [rocks.Converted(0, 2), SALE]),
    "asteroid-mining/everyone-home": (
        [rocks.ShipLost(1, 1, 3, 0, ())],
        [rocks.ShipLost(0, 1, 3, 0, ())],
    ),
    "time-miners/slingshot": ([time.Moved(OWN, (), (1, 2), 0)], [time.Moved(OWN, (), (1,), 0)]),
    "time-miners/hitch-hiker": (
        [time.Shifted(OWN, 0, 1, 2, True, False, (OWN, OTHER))],
        [time.Shifted(OWN, 0, 1, 2, True, False, (OWN, FOE))],
    ),
    "time-miners/two-birds": ([GOAL, GOAL], [GOAL, END, GOAL]),
    "time-miners/clean-sweep": (
        [ATTACK, time.BattleEnded(4, (FOE,))],
        [ATTACK, time.BattleEnded(4, (FOE, OWN))],
    ),
    "mining-game/well-read": ([DEGREE, DEGREE], [DEGREE, tour.Graduated(1, 1)]),
    "mining-game/hired-hands": ([tour.Claimed(0, 1, True, 9)], [tour.Claimed(0, 1, False, 9)]),
    "mining-game/home-first": ([tour.MuseumReached(0)], [tour.MuseumReached(1)]),
    "mining-inc/danger-money": ([inc.HazardMet(0, 6, 5, 0)], [inc.HazardMet(0, 6, 0, 0)]),
    "mining-inc/stacked-deck": (
        [inc.Scanned(0, 1, 2, None), inc.Mined(0, 1, 2)],
        [inc.Scanned(0, 0, 2, None), inc.Mined(0, 1, 2)],
    ),
    "mining-inc/wholesale": ([inc.Sold(0, 1, (0, 0, 1), 6)], [inc.Sold(0, 1, (0, 0), 4)]),
}


@pytest.mark.parametrize("key", ALL)
def test_an_achievement_goes_to_the_seat_that_used_its_idea(key):
    earning, near = CASES[key]
    tries = Deeds(0, True, earning), Deeds(0, True, near), Deeds(1, False, earning)
    assert [ALL[key].is_earned(each) for each in tries] == [True, False, False]


def test_a_robbery_is_seen_in_the_events_of_a_game():
    things = ship(1, "scout1", "I11"), ship(1, "hauler1", "I7"), ship(2, "hauler1", "I9", cargo=2)
    moves = ["attack scout1 I10 I9", "move hauler1 I9", "resign"]
    game = seated("human level1", *things, asteroid("E9"), dice=[6, 1], moves=moves)
    assert [each.key for each in earned_in(game, 0)] == ["belt-miner/highway-robbery"]


def test_every_achievement_has_its_picture(qapp):
    assert all(Art(each.art).width() for each in (*ALL.values(), *COACHING))


def given_up(**fields):
    return new_game(
        *fields.pop("players", ("human", "level1")), game="time-miners", moves=["resign"], **fields
    )


def test_only_a_whole_unassisted_game_against_the_cast_is_real():
    assert is_real(given_up(), 0)
    start = new_game("human", "level1", game="time-miners").position()
    for fields in (
        {"assisted": True},
        {"position": start},
        {"options": {"swap_price": 1}},
        {"players": ("human", "random")},
        {"players": ("level7", "level1")},
    ):
        assert not is_real(given_up(**fields), 0), fields


def give_up(app, **fields):
    seats = Seat("Ann"), Seat(player="level1")
    app.play(
        Game(
            replace(new_game("human", "level1", game="time-miners", **fields).record(), seats=seats)
        )
    )
    app.session.choose("resign")
    app.settle()


@pytest.fixture
def easy(monkeypatch):
    """One that a short game earns."""
    first = ACHIEVEMENTS["time-miners"][0]
    made = type(first)(first.key, first.art, first.title, "", "", lambda deeds: bool(deeds.events))
    monkeypatch.setattr("app.games.time_miners.achievements.ACHIEVEMENTS", (made,))
    return made


def test_an_achievement_is_stored_at_once_and_announced_only_the_first_time(app, easy):
    ann, bo = map(app.services.profiles.create, ("Ann", "Bo"))
    give_up(app, assisted=True)
    assert app.services.milestones.of(ann) == {}
    give_up(app)
    assert f"Ann earns an achievement\n{easy.title}" in app.words(app.screen.ending)
    assert [list(app.services.milestones.of(each)) for each in (ann, bo)] == [[easy.key], []]
    app.screen.commands.reviewing.panel.list.chosen.disconnect(
        app.screen.commands.reviewing._show_item
    )
    app.screen.commands.reviewing.panel.list.chosen.emit(0)
    assert "coach/post-mortem" in app.services.milestones.of(ann)
    app.wait_until(lambda: "Achievement: Post-mortem" in app.words())
    give_up(app)
    assert "achievement" not in app.words(app.screen.ending)
    command(app, "Profile")
    assert "2 of 19\nAchievements" in app.words()
