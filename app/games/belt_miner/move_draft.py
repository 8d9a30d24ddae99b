"""The move that a human is putting together: what is selected, and what that offers."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from app.games.belt_miner.selections import Selected
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.forecast import Danger, Forecast
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView


class MoveDraft:
    def __init__(self, view: BeltView, choices: Sequence[BeltChoice]) -> None:
        self.view = view
        self.choices = choices
        self.selection = Selected()
        self._forecasts: dict[Piece, Forecast] = {}

    def of(self, verb: Verb) -> list[BeltChoice]:
        return [choice for choice in self.choices if choice.verb == verb]

    def ready_ships(self) -> list[Piece]:
        """Those with a move, in the order in which they work: scan, drill, haul."""
        ready = {choice.piece for choice in self.choices if choice.route}
        return sorted(ready, key=lambda piece: (piece.kind != Kind.SCOUT, piece))

    def ready_ships_at(self, cell: int) -> list[Piece]:
        here = {ship.piece for ship in self.view.ships if ship.cell == cell}
        return [piece for piece in self.ready_ships() if piece in here]

    def distinct_defences(self) -> list[BeltChoice]:
        """One for each kind of ship, and for haulers each cargo; the board's menu has them all."""
        cargo = {ship.piece: ship.cargo for ship in self.view.ships}
        kinds = {(each.piece.kind, cargo[each.piece]): each for each in self.of(Verb.DEFEND)[::-1]}
        return sorted(kinds.values(), key=lambda each: each.piece)

    def is_turn_of(self, seat: int) -> bool:
        """Whether the human who is choosing has this seat, and is moving, building or repairing."""
        in_play = self.view.stage not in {Stage.SETUP, Stage.DEFEND}
        return bool(self.choices) and in_play and seat == self.view.turn

    def occupied(self) -> set[int]:
        view = self.view
        return {item.cell for items in (view.ships, view.tokens, view.loose_ore) for item in items}

    def click_selects(self, cell: int) -> bool:
        """Whether a click takes up another ship there, though the selected one could join it."""
        idle = any(each.verb == Verb.MOVE and not each.mines for each in self.spots().get(cell, ()))
        return idle and bool(self.ready_ships_at(cell))

    def marked_hexes(self) -> list[int]:
        """For the keyboard to step through: targets, then where there is work, then by risk."""

        def order(choice: BeltChoice) -> tuple[bool, Fraction, int]:
            danger = self.danger_of(choice)
            return not choice.mines, danger.loss if danger else Fraction(0), choice.tokens_beside

        spots = sorted((choices[0] for choices in self.spots().values()), key=order)
        targets = list(self.targets()) if self.selection.target is None else []
        ships = [choice.route[0] for choice in self.choices if choice.route]
        return [*targets, *(spot.cell for spot in spots)] or list(dict.fromkeys(ships))

    def spots(self) -> dict[int, list[BeltChoice]]:
        """The hexes where a click completes a move, each with what it may mean."""
        spots = defaultdict(list)
        for choice in self.choices:
            if choice.verb != Verb.END and Selected.before(choice) == self.selection:
                spots[choice.cell].append(choice)
        return dict(spots)

    def targets(self) -> dict[int, list[BeltChoice]]:
        """What the selected scout can attack, each with its ways to do so, the best first."""
        targets = defaultdict(list)
        attacks = [choice for choice in self.of(Verb.ATTACK) if choice.piece == self.selection.ship]
        for choice in sorted(attacks, key=self._attack_order):
            targets[choice.target].append(choice)
        return dict(targets)

    def offers_at(self, cell: int) -> list[BeltChoice]:
        """What a click there would lead to."""
        return self.spots().get(cell) or self.targets().get(cell, [])[:1]

    def _attack_order(self, choice: BeltChoice) -> tuple[Fraction, int, int]:
        danger = self.danger(choice.piece, choice.cell)
        return danger.loss, len(danger.raiders), len(choice.route)

    def danger(self, piece: Piece, cell: int) -> Danger:
        if piece not in self._forecasts:
            self._forecasts[piece] = Forecast(self.view, piece)
        return self._forecasts[piece].danger(cell)

    def danger_of(self, choice: BeltChoice) -> Danger | None:
        """For a choice that leaves a ship in a hex."""
        builds_ship = choice.verb == Verb.BUILD and choice.piece.kind != Kind.REFINERY
        return self.danger(choice.piece, choice.cell) if choice.route or builds_ship else None

    def guard_of(self, piece: Piece, cell: int) -> Piece | None:
        """The owner's ship in that hex that would defend it best, if better than the piece."""
        stack = [
            ship.piece
            for ship in self.view.ships
            if (ship.piece.owner, ship.cell) == (piece.owner, cell) and not ship.disabled
        ]
        best = min([piece, *stack], key=lambda each: self.danger(each, cell).raid)
        return None if best == piece else best

    def ships_at_risk(self) -> dict[Piece, tuple[int, Fraction]]:
        """Each ship of the deciding seat that may be lost where it is: its hex and the chance."""
        if not self.is_turn_of(self.view.turn):
            return {}
        own = [ship for ship in self.view.ships if ship.piece.owner == self.view.turn]
        losses = {ship.piece: (ship.cell, self.danger(ship.piece, ship.cell).loss) for ship in own}
        return {piece: risk for piece, risk in losses.items() if risk[1]}
