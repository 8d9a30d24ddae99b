"""The move that a human is putting together: what is selected, and what that offers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property

from app.games.belt_miner.selections import Selected
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.forecast import Danger, Forecast
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.refinery_forecast import RefineryDanger, after_paying, refinery_danger
from engine.games.belt_miner.route_planning import Route, RoutePlanner
from engine.games.belt_miner.view import BeltView, RefineryView


class MoveDraft:
    def __init__(self, view: BeltView, choices: Sequence[BeltChoice]) -> None:
        self.view = view
        self.choices = choices
        self.selection = Selected()
        self.destinations: dict[Piece, int] = {}  # of the ships in turn that are on their way
        self._forecasts: dict[Piece, Forecast] = {}
        self._planners: dict[Piece, RoutePlanner] = {}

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
        things = view.ships, view.refineries, view.tokens, view.loose_ore
        return {each.cell for kind in things for each in kind}

    def has_free_repair(self) -> bool:
        return not self.view.components.repair_price and bool(self.of(Verb.REPAIR))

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

    def _attack_order(self, choice: BeltChoice) -> tuple[Fraction, Fraction, int]:
        danger = self.danger(choice.piece, choice.cell)
        return danger.loss, danger.raid.chance, len(choice.route)

    def _forecast(self, piece: Piece) -> Forecast:
        if piece not in self._forecasts:
            self._forecasts[piece] = Forecast(self.view, piece)
        return self._forecasts[piece]

    def danger(self, piece: Piece, cell: int) -> Danger:
        return self._forecast(piece).danger(cell)

    def danger_of(self, choice: BeltChoice) -> Danger | None:
        """For a choice that leaves a ship in a hex."""
        builds_ship = choice.verb == Verb.BUILD and choice.piece.kind != Kind.REFINERY
        return self.danger(choice.piece, choice.cell) if choice.route or builds_ship else None

    def dangers_at_rest(self) -> dict[int, tuple[Fraction, Fraction]]:
        """For each hex with the deciding seat's pieces, the worst risk of a loss and of a raid."""
        found = {
            refinery.cell: (self.refinery_loss(refinery), danger.raid)
            for refinery, danger in self.refinery_dangers.items()
        }
        for ship in self.view.ships:
            if self.is_turn_of(ship.piece.owner):
                danger = self.danger(ship.piece, ship.cell)
                risks = danger.loss, danger.raid.chance
                found[ship.cell] = max(found.get(ship.cell, risks), risks)
        return found

    @cached_property
    def refinery_dangers(self) -> dict[RefineryView, RefineryDanger]:
        """For those of the deciding seat."""
        own = (each for each in self.view.refineries if self.is_turn_of(each.piece.owner))
        return {each: refinery_danger(self.view, each) for each in own}

    def refinery_loss(self, refinery: RefineryView) -> Fraction:
        return self.refinery_dangers[refinery].loss(refinery.health)

    def loss_if_repaired(self, refinery: RefineryView) -> Fraction:
        """If no repair of it is on offer, the risk stays what it is."""
        repairs = (each for each in self.of(Verb.REPAIR) if each.piece == refinery.piece)
        healths = (after_paying(self.view, each)[1][refinery.piece] for each in repairs)
        return self.refinery_dangers[refinery].loss(next(healths, refinery.health))

    @property
    def shows_routes(self) -> bool:
        """Routes are as secret as the seat's cards."""
        return self.view.seat == self.view.turn

    def shown_destinations(self) -> dict[Piece, int]:
        """Those whose routes are on the board: the selected ship's, or else all."""
        known = self.destinations if self.shows_routes else {}
        return {ship: end for ship, end in known.items() if self.selection.ship in {None, ship}}

    def keep_destinations(self, given: Mapping[Piece, int]) -> None:
        self.destinations = {
            piece: cell
            for piece, cell in given.items()
            if self.is_turn_of(piece.owner) and not self.has_arrived(piece, cell)
        }

    def planner(self, piece: Piece) -> RoutePlanner:
        if piece not in self._planners:
            ship = next(each for each in self.view.ships if each.piece == piece)
            self._planners[piece] = RoutePlanner(self.view, ship, self._forecast(piece))
        return self._planners[piece]

    def has_arrived(self, piece: Piece, destination: int) -> bool:
        """A ship that has left the board goes no further either."""
        is_gone = all(ship.piece != piece for ship in self.view.ships)
        return is_gone or self.planner(piece).has_arrived(destination)

    def route(self, piece: Piece, destination: int) -> Route | None:
        return self.planner(piece).route(destination)

    def next_step(self, piece: Piece) -> BeltChoice | None:
        """The move along its route, if it has one and may move."""
        route = self.route(piece, self.destinations[piece]) if piece in self.destinations else None
        steps = (each for each in self.of(Verb.MOVE) if each.piece == piece)
        return next((each for each in steps if route and each.cell == route.stops[0]), None)

    def ship_to_go_on(self) -> Piece | None:
        """Whose route the buttons are for: the selected ship's, or else the next that is due."""
        due = [piece for piece in self.ready_ships() if piece in self.destinations]
        if self.selection != Selected():
            return self.selection.ship if self.selection.ship in due else None
        return min(due, key=lambda piece: not self.next_step(piece), default=None)
