# kernel
"""The table, and what a seat has and where it stands."""

from ai.features.mining_game.chart import POINT, worth_of_money
from ai.features.mining_game.facts import Fact
from ai.features.mining_game.pace import TURN, ticks_to
from ai.features.mining_game.race import steps_to_range
from ai.features.mining_game.standing import Standings, note_leads, note_race
from ai.features.mining_game.survey import Survey, free_sites
from ai.net.description import Description, magnitude, note, note_pair
from engine.games.mining_game.business import has_degree, is_equipped, spare_equipment
from engine.games.mining_game.components import (
    MUSEUM,
    SIDES,
    Components,
    Effect,
    Kind,
    distance_between,
)
from engine.games.mining_game.deck import copies_in_deck
from engine.games.mining_game.ending import is_admitted, last_round, sites_delivered
from engine.games.mining_game.model import NO_PRODUCT, MuseumRoll, Player, Position, Rules, Stage
from engine.games.mining_game.movement import rolls_home
from engine.kernel.bits import size_of
from engine.kernel.native import lowest_bit


def note_table(
    description: Description, standings: Standings, survey: Survey, position: Position
) -> None:
    components = position.components
    rules = position.rules
    note_pair(description, Fact.SEATING, rules.players - size_of(position.out), standings.phase)
    note_pair(description, Fact.FREE_SITES, standings.phase, size_of(free_sites(position)))
    last: int = last_round(position) if position.announced else components.announcing_round
    note_pair(description, Fact.ROUNDS_LEFT, position.announced, magnitude(last - position.round))
    note_pair(description, Fact.OPTIONS, rules.equipment_per_site, rules.museum_roll)
    _note_house_rules(description, rules)
    note(description, Fact.SITE_RETRIES, components.site_roll - 1)
    _note_deck(description, survey, components)


def _note_house_rules(description: Description, rules: Rules) -> None:
    if rules.degree_first:
        note(description, Fact.HOUSE_RULES, 0)
    if rules.contractor_on_call:
        note(description, Fact.HOUSE_RULES, 1)
    if rules.sure_claims:
        note(description, Fact.HOUSE_RULES, 2)
    if rules.summons:
        note(description, Fact.HOUSE_RULES, 3)
    if rules.earned_race:
        note(description, Fact.HOUSE_RULES, 4)


def _note_deck(description: Description, survey: Survey, components: Components) -> None:
    """What a draw from the whole deck brings on average."""
    size = 0
    money = 0
    turns = 0
    losses = 0
    for card in range(components.card_count):
        copies: int = components.copies[card]
        effect: int = components.effect[card]
        size += copies
        money += copies * components.amount[card] * (-1 if effect == Effect.FINE else 1)
        turns += copies * ((effect == Effect.EXTRA_TURN) - (effect == Effect.MISSED_TURN))
        losses += copies if effect == Effect.LOST_PERMIT else 0
    worth = worth_of_money(survey.chart, components, money // size)
    note(description, Fact.EVENT_MONEY, 3 + 20 * worth // POINT)
    note(description, Fact.EVENT_TURNS, 3 + 12 * turns // size)
    note(description, Fact.EVENT_RISK, (20 * losses + size - 1) // size)


def note_seat(
    description: Description, standings: Standings, survey: Survey, position: Position, seat: int
) -> None:
    components = position.components
    player = position.players[seat]
    standing = standings.of[seat]
    footing = survey.seats[seat].footing
    players = position.rules.players
    turn: int = position.stage
    if seat != position.turn:
        turn = Stage.OVER + (seat + players - position.turn) % players
    note_pair(description, Fact.TURN, turn, player.misses_turn)
    _note_holdings(description, standings, position, player)
    note_pair(description, Fact.CARDS_LEFT, standings.phase, 2 * standing.cards_left // POINT)
    missing: int = components.sites_to_announce - sites_delivered(position, player)
    if not (position.announced and is_admitted(position, player)):
        note_pair(description, Fact.SITES_MISSING, missing, (standing.margin + 8) // 4)
    if player.product != NO_PRODUCT:
        ticks = ticks_to(position, footing, components.buyer[player.product])
        note_pair(description, Fact.CARGO, 3 * standing.cargo // POINT, 2 * ticks // TURN - 2)
    if player.permit:
        odds = _membership_copies(position, player)
        note_pair(description, Fact.MEMBERSHIP_ODDS, standing.stance, odds)
    else:
        ticks = ticks_to(position, footing, components.office)
        note_pair(description, Fact.NO_PERMIT, standings.phase, 3 * ticks // (2 * TURN) - 1)
    note_space(description, position, standing.stance, player.space)
    note_leads(description, standings, position, seat)
    note_race(description, standings, survey, position, seat)


def _note_holdings(
    description: Description, standings: Standings, position: Position, player: Player
) -> None:
    components = position.components
    papers: int = has_degree(position, player) << 3 | is_equipped(position, player) << 2
    papers |= player.contractor << 1 | player.permit
    note_pair(description, Fact.PAPERS, papers, standings.era)
    spare = 3
    if position.rules.equipment_per_site:
        spare = min(2, spare_equipment(components, player))
    note_pair(description, Fact.AFFORDS, spare, player.money // max(1, components.equipment_price))
    note_pair(description, Fact.REROLLS, standings.phase, player.rerolls)
    tenths: int = 10 * player.money // components.money_per_point % 10
    note_pair(description, Fact.CHANGE, standings.phase, tenths)


def _membership_copies(position: Position, player: Player) -> int:
    """In the deck, of those that the player lacks."""
    cards: int = position.components.memberships & ~player.memberships
    copies = 0
    while cards:
        copies += copies_in_deck(position, lowest_bit(cards))
        cards &= cards - 1
    return copies


def note_space(description: Description, position: Position, stance: int, space: int) -> None:
    """For a seat that stands there, or would."""
    components = position.components
    home = distance_between(components, space, MUSEUM)
    office = distance_between(components, space, components.office)
    note_pair(description, Fact.WHEREABOUTS, home, office)
    note_pair(description, Fact.NEAREST_EVENT, stance, _steps_to_event(components, space) - 1)
    note_pair(description, Fact.HOME, stance, steps_to_range(position, space))
    if position.rules.museum_roll == MuseumRoll.ENOUGH:
        note_pair(description, Fact.STEPS_HOME, stance, home)
    elif position.rules.museum_roll == MuseumRoll.ANY_PATH:
        note_pair(description, Fact.ROLLS_HOME, stance, size_of(rolls_home(position, space)))


def _steps_to_event(components: Components, space: int) -> int:
    """To the nearest other one, up to a full roll."""
    row: int = space * components.space_count
    for other in components.nearest[row + 1 : row + components.space_count]:
        steps = distance_between(components, space, other)
        if components.kind[other] == Kind.EVENT or steps >= SIDES:
            return steps
    return SIDES
