# kernel
"""Belt Miner one step at a time, for a caller that keeps positions as bytes and brings the luck."""

from engine.games.belt_miner.knowledge import hash_view, known_card, seed_luck
from engine.games.belt_miner.model import NO_CARD, Position, Stage
from engine.games.belt_miner.turn import apply_move, generate_moves
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, below, dump_position, load_position, mix
from engine.kernel.seats import MAX_SEATS


class Stepper:
    """Its position is scratch space: every method takes the memory of the one to work on."""

    position: Position
    components: object
    _legal: MoveList

    def __init__(self, components: object) -> None:
        self.components = components
        self.position = Position()
        self._legal = MoveList()

    def play(self, memory: bytes, move: int, seed: Word) -> tuple[bytes, bool]:
        """The position after a move, and whether the seed had a say in it."""
        load_position(self.position, memory, self.components)
        if not self._is_legal(move):
            raise ValueError("illegal move")
        seed_luck(self.position, seed)
        apply_move(self.position, move)
        draws: int = self.position.dice.index + self.position.drift.index
        return dump_position(self.position), draws + self.position.cards.index > 0

    def winners(self, memory: bytes, seed: Word) -> object:
        """A bit for each seat that has won, after random moves to the end if need be."""
        load_position(self.position, memory, self.components)
        seed_luck(self.position, seed)
        luck: Word = seed
        while self.position.stage != Stage.OVER:
            luck = mix(luck, MAX_SEATS)
            generate_moves(self.position, self._legal)
            apply_move(self.position, self._legal.moves[below(luck, self._legal.count)])
        return self.position.winners

    def history_hash(self, memory: bytes, before: Word, move: int) -> object:
        """Add a move, and what everyone sees after it, to a hash of the game so far."""
        load_position(self.position, memory, self.components)
        word: Word = mix(mix(before, move), hash_view(self.position, MAX_SEATS))
        for token in self.position.tokens[: self.position.token_count]:
            word = mix(word, token.cell)  # which `hash_view` leaves out during set-up
        return word

    def secrets(self, memory: bytes, seat: int) -> list[int]:
        """The face-down cards that the seat has seen, those that have left the game included."""
        load_position(self.position, memory, self.components)
        cards = []
        for token in self.position.tokens[: self.position.token_count]:
            if known_card(token, seat) != NO_CARD:
                cards.append(token.card)  # noqa: PERF401
        for card in self.position.lost[: self.position.lost_count]:
            if among(card.seen_by, seat):
                cards.append(card.value)  # noqa: PERF401
        return cards

    def _is_legal(self, move: int) -> bool:
        generate_moves(self.position, self._legal)
        for legal in self._legal.moves[: self._legal.count]:
            if legal == move:
                return True
        return False
