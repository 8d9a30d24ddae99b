"""Missions in the window: the star chart, the goal on screen, and the stars in the profile."""

import json

import pytest

from app.games.belt_miner.build_buttons import BuildButtons
from app.play.campaign import Campaign
from app.storage.database import StorageError
from engine import campaigns
from engine.game import Game
from tests.engine.test_missions import BANK, RIVAL_BANKS, condition, mission_file

STARS = [
    condition("round", at_most=1, say="Finish in round {amount}"),
    condition("ore", of="rivals", at_most=0, say="Let <b>nobody</b> else {bank}"),
]
GOAL = condition("ore", at_least=[1, 3, 3], say="Bank {amount} ore")


@pytest.fixture(autouse=True)
def two_missions(monkeypatch, tmp_path):
    folder = tmp_path / "missions" / "belt-miner"
    folder.mkdir(parents=True)
    words = {"briefing": "Bring it home.", "advice": "Dock sooner.", "debriefing": "Well flown."}
    for name, after in (("1-first", []), ("2-second", ["first"])):
        fields = {"name": name[2:].title(), "after": after, "chart": [50 * len(after), 50]}
        goal = GOAL, condition("round", at_most=2, say="By round {amount}")
        file = mission_file(*goal, stars=STARS, levels=[1, 2, 3], **words, **fields)
        (folder / f"{name}.beltminer").write_text(json.dumps(file))
    monkeypatch.setattr(campaigns, "FOLDER", folder.parent)


def start(app):
    app.key("Ctrl+I")
    app.key("Return")
    app.settle()


def play(app, *moves):
    for move in moves:
        app.session.choose(move)
        app.settle()


def campaign(app):
    return Campaign.of("belt-miner", app.services.mission_tries.of(app.services.profile()))


def test_a_won_mission_earns_its_stars_and_opens_the_next(app):
    app.key("Ctrl+I")
    page = app.window.centralWidget()
    assert "Bring it home." in app.words()
    page.chart.nodes["second"].click()
    assert "To open it, win First." in app.words()
    assert not page.start.isEnabled()
    start(app)
    assert "Bank 3 ore\n0/3\nBy round 2\n1/2" in app.words(app.screen.goal)
    assert "Let <b>nobody</b> else {bank}" in app.words(app.screen.goal)
    assert "wins" not in app.words(app.screen.display.players)
    play(app, BANK)
    assert "Mission complete!" in app.words(app.screen.ending)
    assert "You met the goal in round 1.\nWell flown." in app.words(app.screen.ending)
    assert app.services.profiles.entries(app.services.profile()) == []
    app.push("On to the star chart")
    assert app.window.centralWidget().chart.nodes["second"].isChecked()
    assert "3/6" in app.words()


def test_a_failed_mission_says_why_and_can_be_tried_on_easy(app):
    start(app)
    play(app, "end", "end")
    ending = app.words(app.screen.ending)
    assert "Time ran out after round 2.\nDock sooner." in ending
    assert not campaign(app).is_open("second")
    app.push("Try it on Easy")
    app.settle()
    assert (app.game.progress.goal[0].bound, app.game.seats[1].player) == (1, "level1")
    play(app, BANK)
    assert [campaign(app).stars(each) for each in ("easy", "normal")] == [3, 0]


@pytest.mark.parametrize(
    ("limit", "options", "told"),
    [
        (0, {}, "You missed this part of the goal: Do It"),
        (9, {"ore_goal": 8}, "went to Player 2. The goal of 8 ore was reached in round 1."),
    ],
)
def test_a_mission_that_a_rival_ends_says_how(app, limit, options, told):
    goal = condition("ore", at_least=3), condition("cargo", of="rivals", at_most=limit)
    file = mission_file(goal[0], goal[1] | {"as": "lost"}, seats=[{}, {}])
    file["position"]["ore"] = [0, 6]
    app.play(Game.from_json(file | {"options": options, "moves": ["end", RIVAL_BANKS]}))
    assert told in app.words(app.screen.ending)


def test_a_ship_that_nobody_could_ever_pay_for_is_not_sold(app):
    components = {
        "ships": {"scout": {"price": 17}, "driller": {"price": 16}},
        "refinery": {"supply": 1},
    }
    app.play(Game.from_json(mission_file() | {"components": components}))
    tags = [each.iconText() for each in app.screen.findChild(BuildButtons).builds.values()]
    assert tags == ["Scout\nNot sold", "Driller\n16 ore", "Hauler\n1 ore", "Refinery\nNot sold"]


def test_with_a_hint_only_the_first_star_is_earned(app):
    start(app)
    app.key("H")
    assert "only the first star" in app.words()
    app.push("Ask the coach")
    app.wait_until(lambda: app.table.suggestion.move)
    assert "Bank 3 ore" in app.words(app.screen.goal)
    assert "Finish in round 1" not in app.words(app.screen.goal)
    app.key("Return")
    app.settle()
    assert campaign(app).earned("first") == (True, False, False)


def test_a_mission_goes_on_after_a_restart_and_still_counts(open_app):
    app = open_app()
    start(app)
    play(app, "move hauler1 K3", "end")
    app.close()
    app = open_app()
    app.push("Continue")
    app.settle()
    assert "By round 2\n2/2" in app.words(app.screen.goal)
    play(app, BANK)
    assert campaign(app).earned("first")[:2] == (True, False)


def test_stars_that_cannot_be_stored_are_not_lost(app, monkeypatch):
    def fail(*_arguments):
        raise StorageError("the disk is full")

    start(app)
    with monkeypatch.context() as patch:
        patch.setattr(app.services.mission_tries, "finish", fail)
        play(app, BANK)
    assert "the disk is full" in app.words()
    app.push("Try again")
    assert campaign(app).stars() == 3


def test_a_players_own_mission_shows_its_briefing_and_earns_nothing(app):
    app.play(Game.from_json(mission_file(briefing="My own.", name="First")))
    assert "My own." in app.words()
    app.push("OK")
    assert not app.screen.commands.seats.finish.isEnabled()
    play(app, BANK)
    app.push("Try again")
    assert (app.game.history, app.game.progress.stars) == ([], 0)
    assert campaign(app).tries == []


def test_a_player_who_is_put_out_is_told_by_what(app):
    file = mission_file(condition("ore", at_least=3), seats=[{}, {}])
    home, rival = file["position"]["refineries"]
    file["position"]["refineries"] = [home | {"health": 1}, rival]
    file["position"]["tokens"] = [{"kind": "small-asteroid", "at": "K2", "facing": "N"}]
    app.play(Game.from_json(file | {"seed": 4, "moves": ["end", "end"]}))
    ending = app.words(app.screen.ending)
    assert "refinery 1 was destroyed by an asteroid on K1." in ending
    assert "Nobody else was left in round 2." in ending


@pytest.mark.parametrize(
    ("game_id", "unit"), [("belt-miner", "ore"), ("time-miners", "goals"), ("mining-inc", "")]
)
def test_a_card_in_a_mission_names_the_games_own_score_if_it_has_one(app, game_id, unit):
    mission = {"name": "Wait", "goal": [condition("round", at_least=9)]}
    app.play(Game.from_json({"format": 1, "game": game_id, "players": 2, "mission": mission}))
    standing = app.screen.display.players.cards[0]._shown[0]
    assert (standing.goal, standing.unit) == (None, unit)
