# kernel
"""What a rival gives up so that ore keeps flowing, since a stalemate is a dull end."""

from ai.games.belt_miner.script.outlook import FAR, hexes_to_dock
from engine.games.belt_miner.bitboard import has
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import best_ore_at
from engine.games.belt_miner.model import ABSENT, NO_CARD, Position, Ship, team_of
from engine.games.belt_miner.moves import Verb, cell_of, kind_of, target_of
from engine.games.belt_miner.pieces import count_refineries, count_working
from engine.games.belt_miner.tokens import is_asteroid
from engine.games.belt_miner.turn import mover
from engine.kernel.bits import among
from engine.kernel.moves import verb_of

TRUCE = 0.08  # for each quiet round after so many:
ERRANDS_AFTER = 2  # fetching ore costs one move of three, and takes long, so it starts early
MERCY_AFTER = 4  # sparing a rival's miners costs far more
DUEL_GRACE = 2  # two players can wait longer, since a siege ends most of their games
LAST_CARDS_HASTE = 3  # more players start sooner for the last cards, which often lie far away
LONGEST_TRUCE = 0.4  # so that a move which decides the game is still made
SHOUTING = 12.0  # how much more all this counts by a rival's noise, which would drown it
REBUILDING = 2.0  # in deviations of the noise, even while ore is being banked


def noisy_truce(position: Position, move: int, noise: float) -> float:
    """`truce` for any rival. A noisy one must also be told to replace the miners that it lost."""
    worth = truce(position, move)
    if noise > 0 and _replaces_a_miner(position, move):
        worth = _urgency(position, ERRANDS_AFTER) + REBUILDING * noise
    return worth * (1 + SHOUTING * noise)


def _replaces_a_miner(position: Position, move: int) -> bool:
    kind = kind_of(move)
    if verb_of(move) != Verb.BUILD and verb_of(move) != Verb.REPAIR:
        return False
    if kind > Kind.HAULER or count_working(position, position.turn, kind) > 0:
        return False
    if position.loose_count > 0:
        return kind == Kind.HAULER
    return _hexes_to_drill(position, CENTRE) < FAR


def truce(position: Position, move: int) -> float:
    """What the move gains or loses, as a share of a win, after rounds in which nobody banked."""
    if verb_of(move) == Verb.ATTACK:
        return _urgency(position, MERCY_AFTER) * _raid(position, target_of(move))
    if verb_of(move) == Verb.MOVE:
        errand = _errand(position, mover(position, move), cell_of(move))
        return _urgency(position, ERRANDS_AFTER) * errand
    if verb_of(move) == Verb.BUILD and kind_of(move) == Kind.SCOUT:
        return _urgency(position, 0) if _needs_a_scout(position) else 0.0
    if kind_of(move) != Kind.HAULER or verb_of(move) == Verb.DEFEND or position.loose_count == 0:
        return 0.0
    needed: bool = count_working(position, position.turn, Kind.HAULER) == 0
    return _urgency(position, MERCY_AFTER) / 2 if needed else 0.0


def _urgency(position: Position, patience: int) -> float:
    quiet = position.round - position.last_banked
    if position.rules.players == 2:
        quiet -= DUEL_GRACE
    elif _count_asteroids(position) <= 1:
        quiet += LAST_CARDS_HASTE
    return min(LONGEST_TRUCE, TRUCE * max(0, quiet - patience))


def _count_asteroids(position: Position) -> int:
    count = 0
    for token in position.tokens[: position.token_count]:
        count += is_asteroid(token)
    return count


def _needs_a_scout(position: Position) -> bool:
    """Whether there is a stranded card, and no scout to free it."""
    if count_working(position, position.turn, Kind.SCOUT) > 0:
        return False
    return _hexes_to_stranded(position, CENTRE) < FAR


def _hexes_to_stranded(position: Position, cell: int) -> int:
    """To the nearest card that a rival holds and cannot bank."""
    hexes = FAR
    team = team_of(position, position.turn)
    for ship in position.ships[: position.ship_count]:
        loaded: bool = ship.cargo != NO_CARD and not among(team, ship.owner)
        if loaded and count_refineries(position, ship.owner) == 0:
            hexes = min(hexes, distance(cell, ship.cell))
    return hexes


def _raid(position: Position, cell: int) -> float:
    """Only an attack frees a card whose holder has nowhere to bank it."""
    worth = 0.0
    for ship in position.ships[: position.ship_count]:
        if ship.cell == cell and ship.kind != Kind.SCOUT and not ship.disabled:
            if ship.cargo != NO_CARD and count_refineries(position, ship.owner) == 0:
                return 1.0
            worth = -1.0
    return worth


def _errand(position: Position, ship: Ship, cell: int) -> float:
    """1 for a move that lets ore flow to somebody's pile, and -1 for one that holds it up."""
    if ship.cargo != NO_CARD:
        before = hexes_to_dock(position, ship.owner, ship.cell)
        return (before - hexes_to_dock(position, ship.owner, cell)) / position.components.ranges[
            Kind.HAULER
        ]
    onto_ore: int = best_ore_at(position, cell) != ABSENT
    if ship.kind == Kind.HAULER and count_refineries(position, ship.owner) == 0:
        return -onto_ore
    if _is_in_hand(position, ship):
        return 0.0
    if ship.kind == Kind.HAULER:
        nearer = _trip(position, ship.owner, ship.cell) - _trip(position, ship.owner, cell)
        return 1.0 if onto_ore else nearer / position.components.ranges[Kind.HAULER]
    if has(position.chart.asteroids, cell):
        return 1.0
    if ship.kind == Kind.DRILLER and position.loose_count == 0:
        nearer = _hexes_to_drill(position, ship.cell) - _hexes_to_drill(position, cell)
        return nearer / position.components.ranges[Kind.DRILLER] / 2
    if ship.kind == Kind.SCOUT and position.loose_count == 0:
        nearer = _hexes_to_stranded(position, ship.cell) - _hexes_to_stranded(position, cell)
        return nearer / position.components.ranges[Kind.SCOUT]
    off_ore: int = best_ore_at(position, ship.cell) != ABSENT
    return off_ore - onto_ore


def _is_in_hand(position: Position, ship: Ship) -> bool:
    """Whether another hauler of the owner's will bank sooner than this ship could help to."""
    if count_refineries(position, ship.owner) == 0:
        return False
    trip = _trip(position, ship.owner, ship.cell) if ship.kind == Kind.HAULER else 0
    for other in position.ships[: position.ship_count]:
        if other.owner != ship.owner or other.kind != Kind.HAULER or other.disabled:
            continue
        if other.cargo != NO_CARD or _trip(position, ship.owner, other.cell) < trip:
            return True
    return False


def _trip(position: Position, seat: int, cell: int) -> int:
    """The shortest way from a hex to a loose card, and on to a dock."""
    hexes = 2 * FAR
    for loose in position.loose[: position.loose_count]:
        hexes = min(hexes, distance(cell, loose.cell) + hexes_to_dock(position, seat, loose.cell))
    return hexes


def _hexes_to_drill(position: Position, cell: int) -> int:
    hexes = FAR
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            hexes = min(hexes, distance(cell, token.cell))
    return hexes
