"""What the facts work out ahead, held against what the rules then do."""

from functools import cache
from random import Random

import pytest

from ai.features.time_miners.battles import Toll, fight_out, foresee
from ai.features.time_miners.deck import Depths, count_unseen, find_depths, shuffle_unseen
from ai.features.time_miners.facts import Due
from ai.features.time_miners.places import menace_at
from ai.features.time_miners.shopping import Basket, lack_for, open_basket
from ai.features.time_miners.survey import Survey, study_goals, take_survey
from engine import Game
from engine.core.standard_position import position_in
from engine.games.time_miners.building import kind_built
from engine.games.time_miners.goals import barred_goals, fulfilled
from engine.games.time_miners.knowledge import hash_view
from engine.games.time_miners.moves import Verb
from engine.games.time_miners.rule_functions import RULE_FUNCTIONS
from engine.kernel.bits import members
from engine.kernel.moves import verb_of
from tests.engine.games.time_miners.tables import WORDS, fleet, hand, legal, play, table
from tests.engine.games.time_miners.variants import PLACES, SMALL


def position_of(game):
    return position_in(game.referee.state(), RULE_FUNCTIONS)


def survey_of(position):
    survey = Survey()
    take_survey(survey, position)
    study_goals(survey, position, position.turn)
    return survey


def first_goal(game):
    return survey_of(position_of(game)).estates[0].prospects[0]


def berths(*names):
    return sum(1 << WORDS.berths.number(name) for name in names)


@cache
def random_turns():
    """Positions outside battles, each with its legal moves and the estate of the seat in turn."""
    found, random = [], Random(0)
    for components in None, SMALL:
        state = Game.new("time-miners", 3, components=components, seed=1).referee.state()
        for step in range(600):
            if not (moves := state.legal_moves()):
                break
            if step % 6 == 0 and Verb.END in map(verb_of, moves):
                position = position_in(state, RULE_FUNCTIONS)
                found.append((position, moves, survey_of(position).estates[position.turn]))
            verbs = sorted(set(map(verb_of, moves)) - {Verb.ADVANCE})
            verb = Verb.MINE if Verb.MINE in verbs else random.choice(verbs)
            state.play(random.choice([move for move in moves if verb_of(move) == verb]))
    return found


def test_the_goals_that_are_due_now_are_those_that_would_score():
    assert sum(fulfilled(position) > 0 for position, _moves, _estate in random_turns()) > 2
    for position, _moves, estate in random_turns():
        due = [place for place, each in enumerate(estate.prospects) if each.due == Due.NOW]
        assert tuple(due) == members(fulfilled(position))


def test_nothing_is_lacking_for_exactly_the_ships_that_can_be_built():
    built = set()
    for position, moves, estate in random_turns():
        basket, components = Basket(), position.components
        open_basket(basket, estate.tally)
        kinds = {kind_built(m) for m in moves if verb_of(m) in (Verb.BUILD, Verb.BUILD_SOLAR)}
        lacks = [lack_for(basket, components, kind) for kind in range(components.kind_count)]
        assert {kind for kind, lack in enumerate(lacks) if lack == 0} == kinds
        built |= kinds
    assert len(built) > 1


@pytest.mark.parametrize(
    ("goal", "ships", "time", "stock", "work", "moves"),
    [
        ("time", "solar1 A0, corvette1 B2", 2, {}, 2, "rewind solar1, rewind corvette1"),
        ("hoard", "solar1 Star", 1, {"iron": 2}, 1, "move solar1 A0, mine solar1"),
        (
            "uranium", "solar1 D13, corvette1 A0", 0, {"uranium": 1}, 2,
            "rewind corvette1, mine solar1",
        ),
        (
            "mixed-fleet", "solar1 B5, miner1 A1", 1, {"iron": 1, "hydrogen": 1}, 1,
            "mine solar1, build corvette B6",
        ),
        (
            "strength", "solar1 A0, corvette1 A1", 1, {"iron": 1, "hydrogen": 1, "silicon": 1}, 1,
            "mine solar1, build cruiser A1",
        ),
        ("frontier", "solar1 D0, solar2 D12", 0, {}, 2, "move solar1 D1, move solar2 D13"),
        ("prospect", "solar1 A0, solar2 B2", 2, {}, 2, "mine solar1, mine solar2"),
        ("raid", "corvette1 D4", 0, {}, 1, "attack D4 seat2, destroy solar1"),
    ],
)  # fmt: skip
def test_a_goal_that_is_due_in_this_turn_is_met_by_that_much_work(
    goal, ships, time, stock, work, moves
):
    game = table(ships, goals=[[goal], []], time=[time, 0], stock=[stock, {}])
    prospect = first_goal(game)
    assert (prospect.due, prospect.need.work) == (Due.THIS_TURN, work)
    assert fulfilled(position_of(play(game, *moves.split(", ")))) == 1


@pytest.mark.parametrize(
    ("goal", "ships", "time", "stock"),
    [
        ("time", "solar1 A0, corvette1 B2 done", 2, {}),
        ("uranium", "solar1 D13", 0, {"uranium": 1}),
        ("prospect", "solar1 A0, solar2 B2", 1, {}),
        ("raid", "corvette1 D4 waiting", 0, {}),
    ],
)
def test_a_goal_that_lacks_one_more_action_is_due_in_the_next_turn(goal, ships, time, stock):
    game = table(ships, goals=[[goal], []], time=[time, 0], stock=[stock, {}])
    assert first_goal(game).due == Due.NEXT_TURN


@pytest.mark.parametrize(
    ("goal", "ships", "work", "moves"),
    [
        ("dawn", "solar1 A0, solar2 B3", 2, "move solar2 B2, rewind solar2"),
        ("dusk", "solar1 B5, solar2 D9, solar3 C9", 2, "move solar2 D8, rewind solar3"),
        ("shared", "solar1 A0, solar2 B3", 1, "move solar2 B2"),
    ],
)
def test_the_work_for_a_goal_of_places_is_its_arrivals_and_shifts(goal, ships, work, moves):
    fields = {"components": PLACES, "planetoids": {"mist": "D6"}, "goals": [[goal], []]}
    game = table(ships, "solar1 A0, solar2 B2", **fields)
    prospect = first_goal(game)
    assert (prospect.due, prospect.need.work) == (Due.THIS_TURN, work)
    assert fulfilled(position_of(play(game, *moves.split(", ")))) == 1


def test_a_ship_that_has_acted_hauls_nothing_into_an_age_before_its_next_turn():
    game = table("solar1 A0, solar2 B2 done", components=PLACES, goals=[["dawn"], []])
    assert first_goal(game).due == Due.NEXT_TURN


def test_a_ship_leaves_a_planetoid_to_one_that_can_reach_no_other():
    places = {"mist": "D1", "dune": "D5", "glow": "D10"}
    game = table("solar1 D3, solar2 D0", planetoids=places, goals=[["frontier"], []])
    assert {"D1", "D5"} <= legal(game, "move solar1")
    assert legal(game, "move solar2") & {*places.values()} == {"D1"}
    assert first_goal(game).due == Due.THIS_TURN


def test_the_menace_at_a_point_is_the_strength_that_a_rival_can_fly_there():
    fleets, strengths = ("solar1 A0", "corvette1 C0, cruiser1 D8"), {"corvette1": 1, "cruiser1": 2}
    position, theirs = position_of(table(*fleets)), table(*fleets, turn=2)
    reach = {name: {at, *legal(theirs, f"move {name}")} for name, at in fleet(theirs, 2).items()}
    survey = survey_of(position)
    for point, name in enumerate(WORDS.points.names):
        strength = sum(strengths[ship] for ship in reach if name in reach[ship])
        assert menace_at(survey, position, point, False) == strength, name


def test_a_battle_is_foreseen_as_it_is_fought_when_each_side_picks_the_dearest():
    game = table("cruiser1 B0, solar1 B0", "corvette1 B0, solar1 B0, solar2 B0")
    position, toll = position_of(play(game, "attack B0 seat2")), Toll()
    battle = position.battle
    foresee(toll, position.components, battle.attacker.ships, battle.defender.ships)
    assert toll == Toll(victims=berths("corvette1"), losses=berths("solar1"), exchange=3 - 2)
    fight_out(position)
    assert position == position_of(play(game, "destroy corvette1", "destroy solar1"))


def test_the_depth_of_a_seen_card_is_the_draws_until_it_comes():
    seen = [{"goal": goal, "seen_by": [1]} for goal in ("hoard", "spread", "raid")]
    hands = [["spread", "frontier", "fleet"], ["uranium", "frontier", "fleet"]]
    game = table("solar1 A0", goals=hands, deck=["time", *seen])
    position, depths = position_of(game), Depths()
    find_depths(depths, position, 0, barred_goals(position, 0))
    known = {WORDS.goals[goal]: depth for goal, depth in enumerate(depths.of) if depth}
    assert known == {"hoard": 2, "raid": 3}
    drawn = [hand(play(game, "swap goal3", "end"))[2] for _ in range(3)]
    assert drawn == ["time", "hoard", "raid"]


def test_only_the_draw_of_a_card_that_nobody_has_seen_is_luck():
    game = table("solar1 A0", deck=[{"goal": "raid", "seen_by": [2]}])
    unseen = count_unseen(position_of(game))
    assert count_unseen(position_of(play(game, "rewind solar1", "swap goal1"))) == unseen
    assert count_unseen(position_of(play(game, "swap goal1"))) < unseen


def test_new_luck_puts_any_unseen_card_on_top_and_changes_no_view():
    game = play(table("solar1 A0"), "swap goal1", "swap goal1")
    before, tops = position_of(game), set()
    for seed in range(80):
        shuffle_unseen(after := position_of(game), seed)
        assert all(hash_view(after, seat) == hash_view(before, seat) for seat in range(2))
        assert sorted(c.goal for c in after.deck) == sorted(c.goal for c in before.deck)
        tops.add(after.deck[0].goal)
    assert tops == {card.goal for card in before.deck[: before.deck_count] if not card.seen_by}
