"""Reading and checking Belt Miner's components."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.errors import GameError
from engine.files.components import ComponentsFile
from engine.files.validation import Entry, reading
from engine.games.belt_miner import PLAYERS
from engine.games.belt_miner.board_reader import BoardEntry, read_board
from engine.games.belt_miner.components import (
    MAX_CARD_VALUE,
    MAX_CARDS,
    MAX_REFINERY_SUPPLY,
    MAX_SHIP_SUPPLY,
    MAX_TOKENS,
    RICH_BONUS,
    Components,
)
from engine.games.belt_miner.hexes import RADIUS, STEP
from engine.games.belt_miner.kinds import ASTEROIDS, SHIPS, Kind, Terrain
from engine.i18n import _, ngettext
from engine.kernel.move_list import MAX_MOVES

GOALS = range(3, 61)
TEAM_TABLES = (4, 6)  # the numbers of players who can form teams

Goal: TypeAlias = Annotated[int, Meta(ge=GOALS[0], le=GOALS[-1])]
Ore: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
Card: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_CARD_VALUE - RICH_BONUS)]
Strength: TypeAlias = Annotated[int, Meta(ge=-6, le=6)]
Points: TypeAlias = Annotated[int, Meta(ge=1, le=12)]
Roll: TypeAlias = Annotated[int, Meta(ge=1, le=6)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TOKENS)]
# The forecast tries every combination of the white dwarfs near a hex.
HazardCount: TypeAlias = Annotated[int, Meta(ge=0, le=6)]


class GoalEntry(Entry):
    solo: Annotated[list[Goal], Meta(min_length=len(PLAYERS), max_length=len(PLAYERS))]
    teams: Annotated[list[Goal], Meta(min_length=len(TEAM_TABLES), max_length=len(TEAM_TABLES))]


class ShipEntry(Entry):
    range: Annotated[int, Meta(ge=1, le=RADIUS)]
    price: Ore
    strength: Strength
    supply: Annotated[int, Meta(ge=1, le=MAX_SHIP_SUPPLY)]


class ShipsEntry(Entry):
    scout: ShipEntry
    driller: ShipEntry
    hauler: ShipEntry


class RefineryEntry(Entry):
    price: Ore
    strength: Strength
    supply: Annotated[int, Meta(ge=1, le=MAX_REFINERY_SUPPLY)]
    health: Points


class DamageEntry(Entry):
    asteroid: Points
    debris: Points
    attack: Points


class HazardsEntry(Entry, rename="kebab"):
    black_hole: Roll
    white_dwarf: Roll


class TokensEntry(Entry, rename="kebab"):
    small_asteroid: Count
    medium_asteroid: Count
    big_asteroid: Count
    debris: Count
    planet: Count
    black_hole: HazardCount
    white_dwarf: HazardCount


class ComponentsEntry(Entry):
    starting_ore: Ore
    extra_ore: Annotated[list[Ore], Meta(min_length=PLAYERS[-1], max_length=PLAYERS[-1])]
    moves_per_turn: Annotated[int, Meta(ge=1, le=6)]
    repair_price: Ore
    ore_cards: Annotated[list[Card], Meta(min_length=1, max_length=MAX_CARDS)]
    goal: GoalEntry
    ships: ShipsEntry
    refinery: RefineryEntry
    damage: DamageEntry
    hazards: HazardsEntry
    tokens: TokensEntry
    board: BoardEntry


def _build(entry: ComponentsEntry) -> Components:
    pieces = [
        getattr(entry.ships, kind.name.lower()) if kind in SHIPS else entry.refinery
        for kind in Kind
    ]
    components = Components(
        starting_ore=entry.starting_ore,
        moves_per_turn=entry.moves_per_turn,
        repair_price=entry.repair_price,
        top_card=max(entry.ore_cards) + RICH_BONUS,
        refinery_health=entry.refinery.health,
        asteroid_damage=entry.damage.asteroid,
        debris_damage=entry.damage.debris,
        attack_damage=entry.damage.attack,
        black_hole_roll=entry.hazards.black_hole,
        white_dwarf_roll=entry.hazards.white_dwarf,
        ranges=[piece.range if isinstance(piece, ShipEntry) else 0 for piece in pieces],
        prices=[piece.price for piece in pieces],
        strengths=[piece.strength for piece in pieces],
        supplies=[piece.supply for piece in pieces],
        token_supply=[getattr(entry.tokens, terrain.name.lower()) for terrain in Terrain],
        extra_ore=tuple(entry.extra_ore),
        ore_cards=tuple(sorted(entry.ore_cards)),
        solo_goals=dict(zip(PLAYERS, entry.goal.solo, strict=True)),
        team_goals=dict(zip(TEAM_TABLES, entry.goal.teams, strict=True)),
    )
    read_board(entry.board, components)
    _check_tokens(components)
    places = len(components.anchors) + len(components.fixed)
    components.tokens_dealt = min(sum(components.token_supply), places)
    with reading("components.ships"):
        if most_moves(components) > MAX_MOVES:
            # Translators: {limit} is several thousand.
            message = _(
                "a player could have more than {limit} moves to choose from; "
                "lower a ship's range or supply"
            )
            raise GameError(message.format(limit=MAX_MOVES))
    return components


def _check_tokens(components: Components) -> None:
    tokens = sum(components.token_supply)
    asteroids = sum(components.token_supply[terrain] for terrain in ASTEROIDS)
    with reading("components.tokens"):
        if tokens > MAX_TOKENS:
            message = ngettext(
                "that makes {tokens} token; the limit is {limit}",
                "that makes {tokens} tokens; the limit is {limit}",
                tokens,
            )
            raise GameError(message.format(tokens=tokens, limit=MAX_TOKENS))
        if asteroids == 0:
            raise GameError(_("there must be an asteroid"))
    with reading("components.ore_cards"):
        if len(components.ore_cards) < asteroids:
            message = ngettext(
                "there must be a card for the {asteroids} asteroid",
                "there must be a card for each of the {asteroids} asteroids",
                asteroids,
            )
            raise GameError(message.format(asteroids=asteroids))
    least = tokens - asteroids - len(components.fixed) + 1
    is_sure = any(terrain in ASTEROIDS for terrain in components.fixed.values())
    with reading("components.board"):
        if len(components.anchors) < least and not is_sure:
            message = _(
                "too few anchors are on the board ({anchors}); "
                "it takes {least} to be sure that an asteroid is dealt, "
                "so add anchors or use fewer tokens of other kinds"
            )
            raise GameError(message.format(anchors=len(components.anchors), least=least))


def most_moves(components: Components) -> int:
    """No position has more legal moves than this."""
    ships = sum(
        components.supplies[kind] * _disc(components.ranges[kind]) for kind in SHIPS
    ) + components.supplies[Kind.SCOUT] * _attacks_beyond_moves(components.ranges[Kind.SCOUT])
    # Each refinery has its docks and its repair, or else its sites while it is yet to be built.
    built = len(SHIPS) * len(STEP) + 1
    sites = max(quadrant.size for quadrant in components.quadrants)
    return ships + built + max(built, sites) + 1


def _disc(radius: int) -> int:
    return 3 * radius * (radius + 1) + 1


def _attacks_beyond_moves(radius: int) -> int:
    """An attack is an edge between an open hex and a target, which is itself no place to move to.

    The disc has 6r² triangles of hexes. At most two edges of each are attacks, and each attack
    borders two triangles. A target takes away one move for up to six attacks, which leaves 5r².
    A scout that shares its hex with a rival, as only a file can have it, gains three more.
    """
    return 5 * radius * radius + 3


COMPONENTS_FILE = ComponentsFile("belt-miner", ComponentsEntry, _build)
PRINTED = COMPONENTS_FILE.printed
