# mypy: disable-error-code="import-not-found, import-untyped"
"""What a seat sees now, and all that it has ever seen, as OpenSpiel's strings."""

from collections.abc import Iterator
from typing import Any

import pyspiel

from ai.openspiel.byte_positions import Stepper
from ai.openspiel.state import SpielState
from engine.core.notation import word
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import Direction, hex_name
from engine.games.belt_miner.notation import piece_id
from engine.games.belt_miner.view import BeltView, TokenView, view_of


class Observer:
    """It has strings and no tensor."""

    def __init__(self, kind: Any, params: Any) -> None:
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (kind and not (kind.public_info and kind.private_info == own)):
            raise ValueError("Belt Miner is observed only as one seat sees it, without parameters")
        self._recalls = bool(kind and kind.perfect_recall)
        self.tensor = None
        self.dict: dict[str, Any] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """OpenSpiel requires this method even where there is no tensor to fill."""

    def string_from(self, state: SpielState, player: int) -> str:
        if not state.memory:
            text = ""
        elif self._recalls:
            # The public history tells where each of these cards lies, or how it left the game.
            cards = Stepper(PRINTED).secrets(state.memory, player)
            text = f", history {state.history_hash:016x}, cards {cards}"
        else:
            view = view_of(state.position(), player, state.get_game().card_values)
            text = "".join(f"\n{line}" for line in _lines(view))
        return f"seat {player + 1}{text}{state.pending()}"


def _lines(view: BeltView) -> Iterator[str]:
    yield f"round {view.round}, turn {view.turn + 1}, {word(view.stage)}, {view.moves_left} moves"
    yield f"ore {list(view.ore)}, stalemate after round {view.last_quiet_round}"
    yield f"unseen cards {dict(view.unseen)}"
    if view.attacked:
        yield f"attack on {hex_name(view.attacked)}"
    for refinery in view.refineries:
        yield f"{_piece(refinery.piece, refinery.cell)} health {refinery.health}"
    for ship in view.ships:
        notes = f" cargo {ship.cargo}" * bool(ship.cargo) + " disabled" * ship.disabled
        yield _piece(ship.piece, ship.cell) + notes + " moved" * ship.moved
    yield from map(_token, view.tokens)
    for ore in view.loose_ore:
        yield f"{hex_name(ore.cell)} ore {ore.value}"


def _piece(piece: Piece, cell: int) -> str:
    return f"{hex_name(cell)} {piece_id(piece.kind, piece.number)} of {piece.owner + 1}"


def _token(token: TokenView) -> str:
    words = [hex_name(token.cell), "face down" if token.terrain is None else word(token.terrain)]
    if token.facing is not None:
        words.append(Direction(token.facing).name)
    if token.seen_by:
        words.append(f"card {token.card or '?'} seen by {[seat + 1 for seat in token.seen_by]}")
    return " ".join(words)
