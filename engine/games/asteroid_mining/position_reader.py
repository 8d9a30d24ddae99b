"""Reading a position from a file. The compiled rules check nothing, so all is checked here."""

from collections import Counter
from collections.abc import Sequence

from engine.core.notation import parse_word, word
from engine.core.turn_schema import seat_bits
from engine.errors import GameError, quote
from engine.files.components import check_distinct
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.asteroid_mining.components import Components, carries
from engine.games.asteroid_mining.ending import is_depleted
from engine.games.asteroid_mining.flying import closed_to
from engine.games.asteroid_mining.hiring import is_hiring
from engine.games.asteroid_mining.model import (
    BEFORE_MINING,
    NO_PLACE,
    Dig,
    Ending,
    Position,
    Rules,
    Stage,
    at_base,
    fill_tank,
    fleet_size,
    is_marked,
)
from engine.games.asteroid_mining.phases import count_hirers
from engine.games.asteroid_mining.schema import AsteroidEntry, PositionEntry, ShipEntry
from engine.games.asteroid_mining.selling import may_hold_water
from engine.games.asteroid_mining.tiles import ORES, PILE_SIZE, Ore, face_of
from engine.i18n import _, ngettext
from engine.kernel.bits import among, members
from engine.kernel.seats import NOBODY


def read_position(entry: PositionEntry, rules: Rules, components: Components) -> Position:
    """The market may be left short of cards, for luck to fill."""
    position = Position(rules=rules, components=components, probing=NO_PLACE)
    for ship in position.ships:
        ship.owner, ship.place = NOBODY, components.base
    with reading("position.water_step"):
        message = _("the cycle of prices ends at step {last}")
        last = components.water_steps - 1
        _require(entry.water_step <= last, message.format(last=last))
        position.water_step = entry.water_step
    _read_stage(position, entry)
    _read_seats(position, entry)
    with reading("position.asteroids"):
        check_distinct(asteroid.at for asteroid in entry.asteroids)
    for index, asteroid in enumerate(entry.asteroids):
        with reading(f"position.asteroids[{index}]"):
            _read_asteroid(position, asteroid)
    with reading("position.dig"):
        _read_dig(position, entry)
    for index, ship_entry in enumerate(entry.ships):
        with reading(f"position.ships[{index}]"):
            _read_ship(position, ship_entry)
    with reading("position.market"):
        _read_yard(position, entry)
    with reading("position.asteroids"):
        _check_supply(position)
        over = position.stage == Stage.OVER
        _require(over or not is_depleted(position), _("with no tile left, the game is over"))
    _check_turn(position)
    return position


def _has_market(position: Position) -> bool:
    hiring = position.stage in {Stage.HIRE, Stage.LAST_CALL}
    return hiring or (position.rules.revised and position.stage != Stage.OVER)


def _check_supply(position: Position) -> None:
    """No more tiles of any kind than the box holds."""
    box, ids = position.components.supply, position.components.ids
    copies = position.rules.pile_size // PILE_SIZE
    tiles = Counter(tile for pile in position.asteroids for tile in pile.tiles[: pile.count])
    for tile, count in tiles.items():
        _check_count(ids.tiles[tile], count, copies * box[tile])
    for ore in Ore:
        count = sum(count for tile, count in tiles.items() if face_of(tile) == ore)
        count += sum(is_marked(pile, ore) for pile in position.asteroids)
        count += sum(ship.cargo[ore] for ship in position.ships)
        _check_count(word(ore), count, copies * sum(box[ore::ORES]))


def _check_count(kind: str, count: int, supply: int) -> None:
    # Translators: {kind} is a word of the file, such as "A-iron".
    message = ngettext(
        "there is only {count} tile of {kind}", "there are only {count} tiles of {kind}", supply
    )
    _require(count <= supply, message.format(count=supply, kind=quote(kind)))


def _only_in(stage: Stage) -> str:
    # Translators: "it" is a field of a game file, and {stage} a word of that file.
    message = _("it belongs with the stage {stage}, and only there")
    return message.format(stage=quote(word(stage)))


def _require(condition: bool, cause: str) -> None:
    if not condition:
        raise GameError(cause)


def _by_seat(position: Position, given: Sequence[int] | None, default: int) -> list[int]:
    players = position.rules.players
    numbers = [default] * players if given is None else list(given)
    message = _("there must be a number for each of the {players} players")
    _require(len(numbers) == players, message.format(players=players))
    return numbers


def _read_stage(position: Position, entry: PositionEntry) -> None:
    rules = position.rules
    with reading("position.stage"):
        stage = position.stage = parse_word(entry.stage, Stage)
        mining = stage not in BEFORE_MINING
        _require(mining or not rules.revised, _("the revised rules have no phases"))
        begun = entry.round > 1 or entry.actions or entry.acted or entry.last_find
        _require(mining or not begun, _("rounds and actions come only with mining"))
    with reading("position.ending"):
        position.ending = parse_word(entry.ending or "none", Ending)
        agreed = (position.ending != Ending.NONE) == (stage == Stage.OVER)
        _require(agreed, _only_in(Stage.OVER))
    with reading("position.actions"):
        message = _("a turn has only {actions} actions").format(actions=rules.actions)
        _require(entry.actions <= rules.actions, message)
    with reading("position.last_find"):
        _require(entry.last_find <= entry.round, _("that round is still to come"))
    if entry.probing is not None:
        with reading("position.probing"):
            open_action = rules.revised and stage == Stage.MINE and entry.actions > 0
            _require(open_action, _("it needs a probe action of the revised rules"))
            position.probing = position.components.ids.asteroids.number(entry.probing)
    position.round, position.last_find = entry.round, entry.last_find
    position.actions, position.acted = entry.actions, entry.acted or entry.actions > 0


def _read_seats(position: Position, entry: PositionEntry) -> None:
    players, components = position.rules.players, position.components
    fuel = components.exploring_fuel
    if position.stage not in BEFORE_MINING:
        fuel += components.mining_fuel
    with reading("position.money"):
        position.money[:players] = _by_seat(position, entry.money, components.starting_money)
    with reading("position.reserve"):
        position.reserve[:players] = _by_seat(position, entry.reserve, fuel)
    with reading("position.first"):
        position.first = seat_numbered(players, entry.first)
    with reading("position.turn"):
        position.turn = position.first if entry.turn is None else seat_numbered(players, entry.turn)
    with reading("position.out"):
        position.out = seat_bits(players, entry.out)
        least = 1 if position.stage == Stage.OVER else 2
        _require(players - len(members(position.out)) >= least, _("too few players are left"))


def _read_asteroid(position: Position, entry: AsteroidEntry) -> None:
    ids = position.components.ids
    asteroid, size = position.asteroids[ids.asteroids.number(entry.at)], position.rules.pile_size
    _require(len(entry.tiles) <= size, _("a pile has at most {size} tiles").format(size=size))
    asteroid.count, asteroid.dug = len(entry.tiles), entry.dug
    asteroid.tiles[: asteroid.count] = map(ids.tiles.number, entry.tiles)
    check_distinct(entry.markers)
    asteroid.markers = sum({1 << parse_word(name, Ore) for name in entry.markers})
    probed = _by_seat(position, entry.probed or None, 0)
    _require(max(probed) + entry.dug <= asteroid.count, _("more tiles are seen than the pile has"))
    asteroid.probed[: len(probed)] = probed


def _read_dig(position: Position, entry: PositionEntry) -> None:
    digging = position.stage == Stage.DIG
    _require(digging == bool(entry.dig), _only_in(Stage.DIG))
    if entry.dig:
        _require(position.actions > 0, _("a dig is one of the turn's actions"))
        card = position.components.ids.ships.number(entry.dig.ship)
        position.dig = Dig(card, entry.dig.drawn, entry.dig.left)


def _read_ship(position: Position, entry: ShipEntry) -> None:
    components, ids = position.components, position.components.ids
    card, owner = ids.ships.number(entry.id), seat_numbered(position.rules.players, entry.owner)
    ship = position.ships[card]
    _require(position.stage != Stage.EXPLORE, _("nobody has a ship while exploring"))
    _require(ship.owner == NOBODY, _("{name} is given twice").format(name=quote(entry.id)))
    _require(not among(position.out, owner), _("the ship's owner has resigned"))
    limit = components.fleet_limit
    message = ngettext(
        "nobody has more than {count} ship", "nobody has more than {count} ships", limit
    )
    _require(fleet_size(position, owner) < limit, message.format(count=limit))
    ship.owner, ship.place, ship.fuel = owner, ids.stops.number(entry.at), entry.fuel
    docked = at_base(position, ship)
    if docked:
        fill_tank(position, ship)
    for name, count in entry.cargo.items():
        ore = parse_word(name, Ore)
        fits = carries(components, card, ore)
        _require(not count or fits, _("the ship cannot carry {ore}").format(ore=quote(name)))
        held = not docked or (ore == Ore.WATER and may_hold_water(position))
        _require(not count or held, _("cargo is sold on reaching the base"))
        ship.cargo[ore] = count
    digging = position.stage == Stage.DIG and position.dig.ship == card
    _require(docked or digging or ship.fuel > 0, _("without fuel the ship would have been lost"))
    away = position.stage in {Stage.MINE, Stage.DIG}
    _require(docked or away, _("ships leave the base only while mining"))
    barred = among(closed_to(position, owner), ship.place)
    _require(not barred, _("a rival's ship is at that exclusive asteroid"))


def _read_yard(position: Position, entry: PositionEntry) -> None:
    yard, rules, ids = position.yard, position.rules, position.components.ids
    cards = range(position.components.ship_count)
    _require(_has_market(position) or not entry.market + entry.under, _("hiring is not open"))
    _require(rules.revised or not entry.under, _("only the revised rules put ships under the deck"))
    hiring = position.stage in {Stage.HIRE, Stage.LAST_CALL}
    _require(hiring or not (entry.passes or entry.reshuffled), _("passes count only in hiring"))
    if not _has_market(position) and position.stage != Stage.EXPLORE:
        return
    market, under = ([*map(ids.ships.number, names)] for names in (entry.market, entry.under))
    placed = [card for card in cards if position.ships[card].owner != NOBODY]
    placed += market + under
    check_distinct(ids.ships[card] for card in placed)
    yard.showing, yard.market[: len(market)] = len(market), market
    yard.under_count, yard.under[: len(under)] = len(under), under
    yard.shuffled = sum(1 << card for card in cards if card not in placed)
    yard.passes, yard.reshuffled = entry.passes, entry.reshuffled
    if position.stage != Stage.LAST_CALL:
        message = _("only {count} ships can be on offer").format(count=rules.ships_showing)
        _require(len(market) <= rules.ships_showing, message)


def _check_turn(position: Position) -> None:
    if position.stage == Stage.OVER:
        return
    with reading("position.turn"):
        _require(not among(position.out, position.turn), _("that player has resigned"))
        hiring = position.stage in {Stage.HIRE, Stage.LAST_CALL}
        _require(
            not hiring or is_hiring(position, position.turn), _("that player has finished hiring")
        )
    with reading("position.passes"):
        _require(not hiring or position.yard.passes < count_hirers(position), _("all have passed"))
    if position.stage == Stage.DIG:
        with reading("position.dig"):
            ship = position.ships[position.dig.ship]
            at_work = ship.owner == position.turn and not at_base(position, ship)
            _require(at_work, _("it needs a ship of the player in turn, at an asteroid"))
            enough = position.dig.left <= position.asteroids[ship.place].count
            _require(enough, _("the pile has fewer tiles left"))
