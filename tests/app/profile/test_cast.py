"""The cast, where players meet it."""

from ai.rivals.cast import CAST, cast_of
from ai.rivals.kinds import RIVALS
from app.new_game.introduction import about_player
from app.play.records import record_against
from app.play.seating import players_of
from app.storage.profiles import ALLY
from app.toolkit.pictures import pixmap
from app.toolkit.portraits import portrait
from app.toolkit.widgets import select
from engine.files.record import Seat
from tests.app.profile.test_quick_game import result
from tests.app.screens import command, finish_layout, seated


def test_every_level_in_every_style_has_a_name_a_line_and_a_face_of_its_own(qapp):
    assert set(CAST) == {name for name, kind in RIVALS.items() if kind.level}
    faces = [pixmap(portrait(each), 24).toImage() for each in CAST.values()]
    assert len({bytes(face.constBits()) for face in faces}) == len(CAST)
    assert len({it.name for it in CAST.values()}) == len({it.line for it in CAST.values()}) == 24


def test_a_game_whose_styles_play_alike_has_the_balanced_eight_and_their_lines():
    assert [each.rival for each in cast_of("mining-inc")] == [f"level{n}" for n in range(1, 9)]
    assert CAST["level3-raider"].line_in("mining-inc") == CAST["level3"].line


def test_namesakes_at_one_table_are_told_apart():
    seats = [Seat(player="level2"), Seat(player="level2"), Seat("Vesta"), Seat(player="level1")]
    assert [each.name for each in players_of(seats)] == ["Milo", "Milo II", "Vesta", "Vesta II"]


def test_a_story_keeps_a_characters_face_at_another_level_but_not_the_line():
    (tilda,) = players_of([Seat("Tilda", "level5-miner")])
    assert (tilda.face, about_player(tilda, "belt-miner", [])) == (CAST["level1-miner"], [])


def test_the_record_counts_the_finished_games_of_one_game_against_that_character():
    entries = [result(["level2"], 1), result(["level2", "level3"], 0), result(["level2"], None)]
    entries += [result(["level2-miner"], 1), result(["level2"], 1, game="mining-inc")]
    assert record_against(CAST["level2"], "belt-miner", entries) == "You have won 1 of 2 games."


def test_a_teammate_is_no_rival_in_the_profile(app):
    ann = app.services.profiles.create("Ann")
    app.play(seated("human human level3 human", names=["Ann"], team_size=2))
    while app.game.result is None:
        app.game.play("resign")
    app.session.changed.emit()
    assert app.services.profiles.entries(ann)[0].rivals == ("human", ALLY, "human")


def test_a_character_is_challenged_from_the_page_of_the_cast(app):
    command(app, "Rivals")
    select(app.window.centralWidget().shown.games, "time-miners")
    assert "Kron" not in app.words()
    finish_layout()
    app.push("Challenge Kiran")
    assert (app.game.type.id, app.game.rated) == ("time-miners", None)
    assert app.game.seats == (Seat("Player 1"), Seat(player="level4"))
