"""The forms follow the engine's schemas, and a design is the variant that its fields show."""

from typing import Annotated

import pytest
from msgspec import Meta
from msgspec.structs import replace

from app.lab.set_words import key_name
from app.lab.views.captions import captioned
from app.workshop.design import Design
from app.workshop.faults import limits_of
from app.workshop.originals import removed_rows
from app.workshop.rows import Rows
from app.workshop.sweeps import sweep_of
from app.workshop.views.pages import sections_of
from app.workshop.words import was
from engine import Game
from engine.editions import edition_at, same_rules, variant_from
from engine.files.record import json_of
from engine.files.validation import Entry
from engine.registry import GAME_TYPES
from tests.app.workshop.designer import at
from tests.engine.test_documented_components import example
from tools.translations.pseudo import OPEN

every_game = pytest.mark.parametrize("game", GAME_TYPES)


@pytest.fixture(autouse=True)
def _application(qapp):
    pass


def printed(game="belt-miner"):
    return Design(edition_at(game, "printed", 2))


def faults(design):
    return {each.place: each.fault for each in design.root.walk() if each.fault}


def rows(design, path):
    return Rows(design, design.field(at(path)))


@every_game
@pytest.mark.parametrize("edition", ["printed", "tuned"])
def test_an_edition_opens_unchanged_and_without_a_fault(game, edition):
    design = Design(edition_at(game, edition, 3))
    assert not faults(design)
    assert not design.root.is_changed
    if edition == "printed":
        assert (design.variant().options, design.variant().components) == ({}, None)


@every_game
def test_a_variant_passes_through_the_forms_with_the_same_play(game):
    variant = variant_from(example(game) | {"name": "Example"})
    design = Design(variant)
    assert not faults(design)
    assert design.root.is_changed
    one, other = Game(variant), Game(variant_from(json_of(design.variant())))
    for _move in range(12):
        assert (one.position(), one.legal_moves()) == (other.position(), other.legal_moves())
        other.play(one.legal_moves()[0])
        one.play(one.legal_moves()[0])


@every_game
def test_every_field_is_on_a_page(game):
    design = printed(game)
    places = [place for section in sections_of(design) for place in section.places]
    shown = {each for place in places for each in design.field(place).walk()}
    assert [each.place for each in design.root.walk() if each.is_leaf and each not in shown] == []


@every_game
def test_every_label_is_translated_words_and_no_key(pseudo_language, game):
    parts = printed(game).root.walk()
    keyed = [each for each in parts if len(each.place) > 1 and isinstance(each.place[-1], str)]
    assert [each.place for each in keyed if each.label[0] != OPEN and len(each.label) > 1] == []


def test_a_component_that_is_added_later_gets_its_field_and_limits(monkeypatch):
    kind = GAME_TYPES["belt-miner"]

    class Later(kind.components_schema, Entry):
        comet_speed: Annotated[int, Meta(ge=1, le=4)] = 2

    monkeypatch.setitem(vars(kind), "components_schema", Later)
    design = printed()
    field = design.field(at("comet_speed"))
    assert (field.label, field.value, limits_of(field)) == ("Comet speed", 2, "It may be 1 to 4.")
    assert field.place in sections_of(design)[1].places


def test_all_values_beyond_their_limits_are_kept_and_marked_at_once():
    design = printed("mining-game")
    typed = {"money.start": 150, "rolls.site": "x", "events[0].copies": None, "ending.sites": 0}
    for path, value in typed.items():
        design.put(at(path), value)
    assert faults(design).keys() == set(map(at, typed))
    assert "in steps of 100" in faults(design)[at("money.start")]
    assert {path: design.field(at(path)).value for path in typed} == typed


def test_a_fault_between_two_fields_shows_at_both_in_their_own_words():
    design = printed("mining-inc")
    design.put(at("money_cap"), 3)
    assert faults(design) == {at("starting_money"): "It is above “Most money”."}
    assert "Starting money" in design.field(at("money_cap")).notice


def test_a_number_says_when_an_option_overrules_it():
    design = printed()
    assert not design.field(at("ships.hauler.price")).notice
    design.put(at("options.hauler_cost"), 1)
    assert "Hauler price" in design.field(at("ships.hauler.price")).notice
    assert design.variant().options == {"hauler_cost": 1}


def test_a_renamed_id_is_a_fault_wherever_the_old_one_is_used():
    design = printed("time-miners")
    design.put(at("elements[4].id"), "gold")
    assert faults(design).keys() == {at("planetoids[7].element"), at("goals[3].of")}


def test_a_file_holds_only_what_differs_from_the_printed_game():
    design = printed("mining-inc")
    design.put(at("tracks.cannon.energy"), 1)  # the schema's default, but not what is printed
    design.put(at("options.round_limit"), 20)
    assert design.variant().components == {"tracks": {"cannon": {"energy": 1}}}
    assert design.variant().options == {"round_limit": 20}


def test_rows_keep_their_originals_when_others_come_and_go():
    design = printed("asteroid-mining")
    rows(design, "ships").remove(0)
    rows(design, "ships").add(3, like=2)
    rows(design, "ships").move(0, 5)
    design.put(at("ships[5].price"), 7)
    table = design.field(at("ships"))
    changed = [row.value["id"] for row in table.children.values() if row.is_changed]
    assert changed == ["magpie-b", "otter"]
    assert was(design.field(at("ships[5].price"))) == "5"
    assert [row.value["id"] for row in removed_rows(table)] == ["heron"]
    assert not faults(design)


def test_removing_a_card_changes_no_other():
    design = printed()
    rows(design, "ore_cards").remove(7)
    assert not any(row.is_changed for row in design.field(at("ore_cards")).children.values())
    assert "a card for each of the 14 asteroids" in faults(design)[at("ore_cards")]


@every_game
def test_any_table_takes_a_new_row_and_a_copy_and_undo_takes_them_back(game):
    design = printed(game)
    start = design.record
    tables = {
        tuple(0 if isinstance(key, int) else key for key in each.place)
        for each in design.root.walk()
        if each.has_rows and "board" not in each.place
    }
    for place in sorted(tables, key=str):
        for copies in (False, True):
            table = design.field(place)
            if (editor := Rows(design, table)).can_add():
                editor.add(
                    0 if editor.is_list else "z", next(iter(table.children)) if copies else None
                )
                assert len(design.field(place).children) == len(table.children) + 1
                design.history.undo()
    assert design.record == start


def test_a_printed_key_stays_but_a_new_one_can_go():
    design = printed("mining-inc")
    rows(design, "cards").add("tin", like="lava")
    assert design.variant().components == {"cards": {"tin": {"money": 7}}}
    assert faults(design).keys() == {at("cards.tin")}  # it is in no deck yet
    design.put(at("decks[0].cards.tin"), 2)
    assert not faults(design)
    assert rows(design, "cards").can_remove("tin")
    assert not rows(design, "cards").can_remove("lava")


def test_a_design_follows_its_edition_to_another_table_only_until_it_is_changed(ship):
    ship({"say": "Short.", "options": {"round_limit": 20}, "players": [4]})
    design = Design(edition_at("belt-miner", "tuned", 2))
    design.seat(4, 1)
    design.put(at("repair_price"), 2)
    design.seat(2, 1)
    assert design.variant().options == {"round_limit": 20}


def test_a_variant_can_be_compared_with_its_own_file():
    variant = replace(edition_at("belt-miner", "printed", 2), name="A", options={"round_limit": 20})
    design = Design(variant)
    assert was(design.field(at("options.round_limit"))) == "60"
    design.compare_with(None)
    design.put(at("options.round_limit"), 30)
    assert was(design.field(at("options.round_limit"))) == "20"
    design.revert_all()
    assert same_rules(design.variant(), variant)


@pytest.mark.parametrize(
    ("game", "path", "key", "values"),
    [
        ("belt-miner", "ships.hauler.range", "ships.hauler.range", [1, 2, 3, 4, 5]),
        ("belt-miner", "goal.solo[0]", "goal.solo[0]", [8, 10, 12, 14, 16]),
        ("belt-miner", "options.ore_goal", "ore_goal", [8, 10, 12, 14, 16]),
        ("belt-miner", "options.refinery_health", "refinery_health", [3, 4, 6]),
        ("mining-game", "events[0].amount", "events.ore-sample.amount", [*range(600, 1401, 200)]),
        ("mining-inc", "decks[0].cards.gold", "decks[0].cards.gold", [0, 1, 2, 3, 4]),
        ("mining-inc", "money_cap", "money_cap", [10, 12, 14, 16, 18]),
    ],
)
def test_a_sweep_starts_from_playable_values_round_the_fields_own(game, path, key, values):
    design = printed(game)
    assert sweep_of(design, at(path)) == (key, tuple(values))


def test_a_lists_printed_entries_go_by_their_names():
    design, title = printed("time-miners"), "Ships, Solar Ship, Movement"
    assert design.title(at("ships[0].movement")) == title
    assert design.field(at("ships[0]")).label == "1"
    assert key_name("time-miners", "ships.solar.movement", captioned) == title
