"""Setting up a position, reading one from a file, and writing one."""

from typing import Any

from engine.core.luck import DIE, Luck
from engine.core.options import resolve
from engine.core.turn_schema import read_turn, seat_bits, seat_numbers, turn_json
from engine.errors import GameFileError
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.games.prospectors.model import Claim, Components, Ending, Miner, Position, Rules
from engine.games.prospectors.schema import CARDS, OPTIONS, PositionEntry
from engine.i18n import _
from engine.kernel.deck import NO_CARD, cards_in, draw_card, shuffle_in


def start(record: Record, components: Components, luck: Luck) -> Position:
    rounds = int(resolve(OPTIONS, record.options)["round_limit"])
    position = Position(Rules(record.players, rounds), round=1, components=components)
    luck.attach("dice", position.dice, DIE)
    luck.attach("cards", position.deck.luck, CARDS)
    if record.position is not None:
        _read(position, checked(record.position, PositionEntry, "position"))
        return position
    for card in components.cards:
        shuffle_in(position.deck, card)
    for claim in position.claims[: components.claim_count]:
        claim.card = draw_card(position.deck)
    return position


def _read(position: Position, entry: PositionEntry) -> None:
    read_turn(position, entry, Ending)
    if len(entry.claims) != position.components.claim_count:
        raise GameFileError(_("position.claims: there must be one for each claim"))
    if len(entry.miners) != position.rules.players:
        raise GameFileError(_("position.miners: there must be one for each player"))
    for place, claim in enumerate(entry.claims):
        with reading(f"position.claims[{place}].seen_by"):
            seen_by = seat_bits(position.rules.players, claim.seen_by)
        if claim.card is None:
            position.claims[place] = Claim(NO_CARD)
        else:
            position.claims[place] = Claim(claim.card, claim.shafts, seen_by)
    position.miners[: len(entry.miners)] = [Miner(it.gold, it.rested) for it in entry.miners]
    for card in entry.deck:
        shuffle_in(position.deck, card)


def position_json(position: Position) -> dict[str, Any]:
    claims = [
        {}
        if claim.card == NO_CARD
        else {"card": claim.card, "shafts": claim.shafts, "seen_by": seat_numbers(claim.seen_by)}
        for claim in position.claims[: position.components.claim_count]
    ]
    miners = [
        {"gold": miner.gold, "rested": bool(miner.rested)}
        for miner in position.miners[: position.rules.players]
    ]
    deck = cards_in(position.deck)
    return {**turn_json(position, Ending), "claims": claims, "miners": miners, "deck": deck}
