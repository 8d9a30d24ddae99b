"""Goals, swaps and ages on the table of Time Miners."""

from app.play.session import Phase
from tests.app.games.time_miners.sitting import at, click, on_screen, sit
from tests.engine.games.time_miners.variants import PLACES


def test_the_ages_are_shown_and_told_only_where_a_goal_asks_for_one(app):
    sit(app, "solar1 B2")
    assert "Noon" not in on_screen(app)
    sit(app, "solar1 B2", components=PLACES, goals=[["dawn"], []])
    assert all(text in on_screen(app) for text in ("B2 is in Noon.", "Dawn is 1 point back."))
    assert "The planetoid passes into Dawn." in app.hover(at(app, "rewind halo"))
    click(app, "rewind halo")
    assert "Halo from B2 to B1, and earned 1 Time. The planetoid is now in Dawn." in app.log


def test_the_price_of_a_swap_is_told_before_and_after(app):
    sit(app, "solar1 A0", options={"swap_price": 2})
    click(app, "swap 1")
    assert app.banner == "A swap costs 2 Time. Rewind a planetoid to earn some."
    click(app, "rewind cinder")
    assert "pay 2 Time" in app.banner
    click(app, "swap 1")
    assert "Ann paid 2 Time to swap the goal Flagship." in app.log


def test_a_rivals_goals_that_the_player_knows_are_named_in_one_line(app):
    known = [{"goal": goal, "seen_by": [1]} for goal in ("raid", "fleet")]
    sit(app, "solar1 A0", goals=[["hoard", "time", "spread"], [*known, "variety"]])
    assert "Bo is known to hold Raid and Armada." in app.words()


def test_goals_stay_off_the_screen_of_all_but_their_owner(app):
    goals = [["hoard", "variety", "spread"], ["raid", "frontier", "prospect"]]
    sit(app, "solar1 A0", rival="human", goals=goals, deck=["uranium"])
    ann, bo = ["Hoard", "Variety", "Outposts"], ["Raid", "Frontier", "Prospector"]

    def shown():
        text = on_screen(app)
        return [name for name in [*ann, *bo, "Reactor"] if name in text]

    assert (app.session.phase, shown()) == (Phase.HAND_OVER, [])
    app.key("Return")
    assert shown() == ann
    app.click_move("swap goal1")
    app.settle()
    assert (app.session.phase, shown()) == (Phase.HAND_OVER, [])
    app.key("Return")
    assert shown() == bo
