# kernel
"""The legal moves, in groups, each with its facts."""

from ai.features.mining_inc.bills import Bill, add_treasure
from ai.features.mining_inc.cards import chance_of, deck_yield, steps_to_mine, worth_of
from ai.features.mining_inc.drawing import note_mining, note_order, note_scan, scan_news
from ai.features.mining_inc.facts import QUARTERS, Fact, Group
from ai.features.mining_inc.holdings import quote, room_of
from ai.features.mining_inc.outcomes import Outlook, note_outcome, take_outlook, try_move
from ai.features.mining_inc.race import Races, chance_within, span
from ai.features.mining_inc.sight import TREASURE_COUNT, Sight
from ai.net.description import (
    Description,
    add_choice,
    add_group,
    joined,
    magnitude,
    note,
    note_pair,
)
from engine.games.mining_inc.hand import sale_value
from engine.games.mining_inc.kinds import EFFECTS, Kind
from engine.games.mining_inc.legality import energy_cost, money_cost
from engine.games.mining_inc.model import Position, Stage, held, in_turn, stage_of
from engine.games.mining_inc.moves import Verb
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.moves import first_of, verb_of

NO_GROUP = -1


def note_stock(told: Description, position: Position, sight: Sight) -> None:
    """The decks in brief, for the moves that are not about one of them."""
    for deck in range(position.components.treasure_deck):
        access = joined(deck, steps_to_mine(position, in_turn(position), deck), 3)
        note_pair(told, Fact.OWN_DECK, access, (position.sizes[deck] + 1) // 2)
    for number in range(TREASURE_COUNT):
        if among(sight.left, number):
            note_pair(told, Fact.TOP_TREASURE, number, chance_within(sight, 1 << number, 1))


def note_choices(
    told: Description, position: Position, sight: Sight, races: Races, legal: MoveList
) -> None:
    race = races.of[position.turn]
    trial = Position()
    before = Outlook()
    take_outlook(before, position, sight, race, race.nearest)
    latest = NO_GROUP
    for move in legal.moves[: legal.count]:
        if _is_idle(position, move):
            continue
        group = _group_of(position, move)
        if group != latest:
            latest = group
            add_group(told)
            note_pair(told, Fact.GROUP_AIM, group, race.aim)
            note_pair(told, Fact.GROUP_SPAN, group, span(race))
            note_pair(told, Fact.GROUP_ENERGY, group, in_turn(position).energy)
        add_choice(told, move)
        if group == Verb.ORDER:
            note_order(told, position, races, first_of(move))
        else:
            try_move(trial, position, move)
            note_pair(told, Fact.MONEY_AFTER, group, (in_turn(trial).money + 1) // 2)
            if group != Group.DIG:
                note_outcome(told, trial, sight, race, before)
            _note_move(told, position, trial, sight, races, move)


def _is_idle(position: Position, move: int) -> bool:
    is_free_scan: bool = verb_of(move) == Verb.SCAN and position.components.scan_energy == 0
    return is_free_scan and scan_news(position, first_of(move)) == 0


def _group_of(position: Position, move: int) -> int:
    verb = verb_of(move)
    part = first_of(move)
    if verb == Verb.UPGRADE:
        return Group.UPGRADE + part
    if verb == Verb.USE:
        return Group.USE + part - EFFECTS[0]
    if (verb == Verb.MINE or verb == Verb.SCAN) and part == position.components.treasure_deck:
        return Group.DIG if verb == Verb.MINE else Group.SCAN_TREASURES
    return verb


def _note_move(
    told: Description, position: Position, trial: Position, sight: Sight, races: Races, move: int
) -> None:
    verb = verb_of(move)
    part = first_of(move)
    if verb == Verb.MINE:
        note_mining(told, position, sight, races, part)
    elif verb == Verb.SCAN:
        note_scan(told, position, sight, races, part)
    elif verb == Verb.SELL:
        _note_sale(told, position, trial, sight, move)
    elif verb == Verb.USE or verb == Verb.PLAY or verb == Verb.DISCARD:
        _note_shedding(told, position, verb, part)
    elif verb == Verb.UPGRADE:
        _note_upgrade(told, position, trial, sight, move)
    elif verb == Verb.OPEN_EXCHANGE:
        note_pair(told, Fact.TRADE, part, quote(position))
    elif verb == Verb.BUY_ENERGY or verb == Verb.SELL_ENERGY:
        note_pair(told, Fact.TRADE, 2 + (verb == Verb.SELL_ENERGY), quote(position))
    elif verb == Verb.RECALL_IRON:
        race = races.of[position.turn]
        afresh = Bill()
        add_treasure(afresh, position, in_turn(position), Kind.STATUE)
        saved: int = race.bills[race.nearest].energy - afresh.energy
        note_pair(told, Fact.RECALL, race.means.iron, 4 + saved)
        note(told, Fact.MUST_RECALL, race.bills[race.nearest].money > 0)


def _note_sale(
    told: Description, position: Position, trial: Position, sight: Sight, move: int
) -> None:
    player = in_turn(position)
    kind = first_of(move)
    count = held(position, player, kind)
    money = sale_value(position, player, kind, count)
    chance = 0
    for deck in range(position.components.treasure_deck):
        if steps_to_mine(position, player, deck) == 0:
            chance = max(chance, chance_of(position, sight, kind, deck, 2 * QUARTERS))
    note_pair(told, Fact.SALE, energy_cost(position, move) > 0, magnitude(money))
    note_pair(told, Fact.SALE_CARDS, count - 1, room_of(position, player))
    note_pair(told, Fact.SALE_MATCH, kind == Kind.ARTEFACT and count % 2 == 1, chance)
    note(told, Fact.MONEY_LOST, player.money + money - in_turn(trial).money)
    note_pair(told, Fact.GIVES_UP, 0, worth_of(position, player, kind, count - 1))


def _note_shedding(told: Description, position: Position, verb: int, kind: int) -> None:
    player = in_turn(position)
    is_full: bool = room_of(position, player) == 0
    note(told, Fact.SHEDS, 2 if stage_of(position) == Stage.DISCARD else is_full)
    if verb == Verb.PLAY:
        note(told, Fact.PLAYS, kind == Kind.MANUAL)
    elif verb == Verb.DISCARD:
        worth = worth_of(position, player, kind, held(position, player, kind) - 1)
        note_pair(told, Fact.GIVES_UP, 1, worth)


def _note_upgrade(
    told: Description, position: Position, trial: Position, sight: Sight, move: int
) -> None:
    player = in_turn(position)
    track = first_of(move)
    note_pair(told, Fact.LEVEL, track, player.levels[track] - 1)
    note_pair(told, Fact.PRICE, track, money_cost(position, move))
    for deck in range(position.components.treasure_deck):
        is_open: bool = steps_to_mine(position, in_turn(trial), deck) == 0
        if is_open and position.sizes[deck] > 0 and steps_to_mine(position, player, deck) > 0:
            gain = deck_yield(position, sight, in_turn(trial), deck)
            note_pair(told, Fact.OPENS_DECK, position.sizes[deck] // 3, gain)
