"""Checking that a position's stage fits its pieces, and taking up play from there."""

from collections import Counter

from engine.core.notation import parse_word
from engine.errors import GameError
from engine.files.validation import reading
from engine.games.belt_miner.board_reader import check_room_to_set_up
from engine.games.belt_miner.combat import count_defenders
from engine.games.belt_miner.ending import check_ending
from engine.games.belt_miner.hexes import distance, hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import ABSENT, Position, Stage
from engine.games.belt_miner.moves import Verb, encode
from engine.games.belt_miner.notation import parse_hex, parse_piece
from engine.games.belt_miner.pieces import ship_index
from engine.games.belt_miner.schema import AttackEntry, PositionEntry
from engine.games.belt_miner.tokens import chart_tokens
from engine.games.belt_miner.turn import apply_move, generate_moves
from engine.i18n import _, ngettext
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.seats import MAX_SEATS

PLACING_ORDER = (Kind.REFINERY, Kind.SCOUT, Kind.DRILLER, Kind.HAULER)
EVERYONE = (1 << MAX_SEATS) - 1


def read_stage(position: Position, entry: PositionEntry, tokens_place: str) -> None:
    with reading("position.stage"):
        position.stage = parse_word(entry.stage, Stage)
    with reading("position.ships"):
        _count_moves(position)
    with reading("position.attack"):
        if (entry.attack is not None) != (position.stage == Stage.DEFEND):
            # Translators: keep "defend" as it is, since it is a word of the file.
            raise GameError(_('an attack goes with the stage "defend", and only with that'))
        if entry.attack:
            _read_attack(position, entry.attack)
    if position.stage == Stage.SETUP:
        rules = position.rules
        check_room_to_set_up(position.components, rules.quadrants[: rules.players])
        with reading(tokens_place):
            _check_deal(position)
        with reading("position"):
            _check_placements(position)
        for token in position.tokens[: position.token_count]:
            token.seen_by = EVERYONE if token.cell in position.components.fixed else 0
    elif position.stage == Stage.OVER:
        with reading("position.stage"):
            position.stage = Stage.MOVE
            ended_in_play = check_ending(position, position.round - 1)
            if not ended_in_play and not check_ending(position, position.round):
                raise GameError(_("no rule ends the game in this position"))
    else:
        check_ending(position, position.round - 1)
        with reading("position.turn"):
            if among(position.out, position.turn):
                message = _("seat {seat} is out, with no refinery and no working ship")
                raise GameError(message.format(seat=position.turn + 1))


def _count_moves(position: Position) -> None:
    moved = [ship for ship in position.ships[: position.ship_count] if ship.moved]
    limit = position.components.moves_per_turn
    if len(moved) > limit or any(ship.owner != position.turn for ship in moved):
        message = _("only ships of the seat in turn may have moved, and at most {limit}")
        raise GameError(message.format(limit=limit))
    position.moves_made = len(moved)


def _read_attack(position: Position, entry: AttackEntry) -> None:
    kind, position.attacker = parse_piece(position.components, entry.scout)
    position.target = parse_hex(position.components, entry.target)
    index = ship_index(position, position.turn, kind, position.attacker)
    if kind != Kind.SCOUT or index == ABSENT:
        raise GameError(_("the seat in turn has no such scout"))
    scout = position.ships[index]
    if scout.disabled or not scout.moved or distance(scout.cell, position.target) != 1:
        raise GameError(_("the scout must be working, have moved and be beside its target"))
    if count_defenders(position, position.target) < 2:
        raise GameError(_("no defender has a choice of ships there"))


def _check_deal(position: Position) -> None:
    tokens = position.tokens[: position.token_count]
    components = position.components
    supply = Counter(dict(enumerate(components.token_supply)))
    if len(tokens) != components.tokens_dealt or Counter(t.terrain for t in tokens) - supply:
        message = ngettext(
            "the set-up needs exactly {count} token, from the supply",
            "the set-up needs exactly {count} tokens, all from the supply",
            components.tokens_dealt,
        )
        raise GameError(message.format(count=components.tokens_dealt))
    lying = {token.cell: token.terrain for token in tokens}
    for cell, terrain in components.fixed.items():
        if lying.get(cell) != terrain:
            message = _("in the set-up, {hex} must hold the token that the board fixes there")
            raise GameError(message.format(hex=hex_name(cell)))
    if len(lying.keys() & {*components.anchors, *components.fixed}) != len(tokens):
        raise GameError(_("in the set-up, each token must lie on an anchor of its own"))
    if any(token.card for token in tokens):
        raise GameError(_("in the set-up, no token may have a card"))


def _check_placements(position: Position) -> None:
    """The pieces must be just what legal placements give, so play those on a bare board."""
    pieces = {(ship.owner, ship.kind): ship.cell for ship in position.ships[: position.ship_count]}
    pieces |= {
        (item.owner, Kind.REFINERY): item.cell for item in position.refineries if item.health
    }
    again = Position(
        rules=position.rules, round=1, tokens=position.tokens, components=position.components
    )
    again.token_count = position.token_count
    chart_tokens(again)
    legal = MoveList()
    order = [(seat, kind) for seat in range(position.rules.players) for kind in PLACING_ORDER]
    for name in order[: min(len(pieces), len(order) - 1)]:
        move = encode(Verb.PLACE, name[1], 0, pieces.get(name, 0))
        generate_moves(again, legal)
        if move in legal.moves[: legal.count]:
            apply_move(again, move)
    if (again.round, again.turn, again.ships, again.refineries) != (
        position.round, position.turn, position.ships, position.refineries
    ):  # fmt: skip
        raise GameError(_("no legal placements lead to this set-up"))
