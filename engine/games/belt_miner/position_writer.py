"""Writing a position as a game file gives it, with nothing hidden."""

from typing import Any

from msgspec import to_builtins

from engine.core.notation import word
from engine.core.turn_schema import seat_numbers
from engine.games.belt_miner.hexes import Direction, hex_name
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.model import Position, Ship, Stage, Token
from engine.games.belt_miner.notation import piece_id
from engine.games.belt_miner.schema import (
    AttackEntry,
    LostEntry,
    OreEntry,
    RefineryEntry,
    ShipEntry,
    TokenEntry,
)
from engine.games.belt_miner.tokens import drifts


def position_json(position: Position) -> dict[str, Any]:
    fields = {
        "round": position.round,
        "turn": position.turn + 1,
        "last_banked": position.last_banked,
        "ore": position.ore[: position.rules.players],
        "refineries": [
            RefineryEntry(
                item.owner + 1,
                piece_id(Kind.REFINERY, item.number),
                hex_name(item.cell),
                item.health,
            )
            for item in position.refineries
            if item.health
        ],
        "ships": [_ship(ship) for ship in position.ships[: position.ship_count]],
        "tokens": token_entries(position),
        "loose_ore": [
            OreEntry(hex_name(ore.cell), ore.value)
            for ore in position.loose[: position.loose_count]
        ],
        "deck": [value for value, count in enumerate(position.deck) for _ in range(count)],
    }
    if position.stage != Stage.MOVE:
        fields["stage"] = word(Stage(position.stage))
    if position.stage == Stage.DEFEND:
        scout = piece_id(Kind.SCOUT, position.attacker)
        fields["attack"] = AttackEntry(scout, hex_name(position.target))
    if lost := position.lost[: position.lost_count]:
        fields["lost_cards"] = [LostEntry(card.value, seat_numbers(card.seen_by)) for card in lost]
    return dict(to_builtins(fields))


def token_entries(position: Position) -> list[TokenEntry]:
    return [_token(token) for token in position.tokens[: position.token_count]]


def _ship(ship: Ship) -> ShipEntry:
    name = piece_id(ship.kind, ship.number)
    flags = bool(ship.disabled), bool(ship.moved)
    return ShipEntry(ship.owner + 1, name, hex_name(ship.cell), ship.cargo, *flags)


def _token(token: Token) -> TokenEntry:
    return TokenEntry(
        word(Terrain(token.terrain)),
        hex_name(token.cell),
        Direction(token.facing).name if drifts(token) else None,
        token.card or None,
        seat_numbers(token.seen_by) if token.card else [],
    )
