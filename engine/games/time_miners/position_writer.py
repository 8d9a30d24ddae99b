"""Writing a position as a game file gives it, with nothing hidden."""

from typing import Any

from msgspec import to_builtins

from engine.core.notation import Words, word
from engine.core.turn_schema import seat_numbers
from engine.games.time_miners.components import Components
from engine.games.time_miners.model import ABSENT, Battle, Card, Position, Stage, Status
from engine.games.time_miners.schema import BattleEntry, CardEntry, ShipEntry
from engine.kernel.bits import members


def position_json(position: Position) -> dict[str, Any]:
    components, ids = position.components, position.components.vocabulary
    players, hand_size = position.players[: position.rules.players], position.rules.hand_size
    planetoids = position.planetoids[: components.planetoid_count]
    fields = {
        "round": position.round,
        "first": position.first + 1,
        "turn": position.turn + 1,
        "planetoids": {ids.planetoids[n]: ids.points[at] for n, at in enumerate(planetoids)},
        "ships": _ships(position),
        "time": [player.time for player in players],
        "stock": [dict(zip(ids.elements.names, player.stock, strict=False)) for player in players],
        "goals": [
            [_card(components, card) for card in player.hand[:hand_size]] for player in players
        ],
        "scored": [_names(player.scored, ids.goals) for player in players],
        "deck": [_card(components, card) for card in position.deck[: position.deck_count]],
    }
    fighting = position.stage in {Stage.ATTACKER_PICKS, Stage.DEFENDER_PICKS}
    unusual = {
        "stage": position.stage != Stage.ORDERS and word(Stage(position.stage)),
        "out": seat_numbers(position.out),
        "shifted": _names(position.shifted, ids.planetoids),
        "mined": _names(position.mined, ids.elements),
        "destroyed": position.destroyed,
        "battle": fighting and _battle(components, position.battle),
    }
    return dict(to_builtins(fields | {key: value for key, value in unusual.items() if value}))


def _ships(position: Position) -> list[ShipEntry]:
    components = position.components
    return [
        ShipEntry(
            seat + 1,
            components.vocabulary.berths[berth],
            components.vocabulary.points[ship.point],
            word(Status(ship.status)),
            bool(ship.immune),
        )
        for seat, player in enumerate(position.players)
        for berth, ship in enumerate(player.ships)
        if ship.status != Status.UNBUILT
    ]


def _card(components: Components, card: Card) -> CardEntry | None:
    if card.goal == ABSENT:
        return None
    return CardEntry(components.vocabulary.goals[card.goal], seat_numbers(card.seen_by))


def _battle(components: Components, battle: Battle) -> BattleEntry:
    sets = battle.attacker.ships, battle.attacker.losses, battle.defender.losses
    lists = [_names(berths, components.vocabulary.berths) for berths in sets]
    return BattleEntry(components.vocabulary.points[battle.point], battle.defender.seat + 1, *lists)


def _names(bits: int, words: Words) -> list[str]:
    return [words[member] for member in members(bits)]
