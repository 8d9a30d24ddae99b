"""The position at which a game file starts."""

from engine.core.notation import parse_word
from engine.errors import GameError, GameFileError
from engine.files.record import Record, seat_numbered
from engine.files.validation import checked, reading
from engine.games.prospectors.components import Components
from engine.games.prospectors.deck import draw_card
from engine.games.prospectors.knowledge import seed_luck
from engine.games.prospectors.model import NO_CARD, Claim, Ending, Miner, Position
from engine.games.prospectors.options import rules_of
from engine.games.prospectors.schema import LuckEntry, PositionEntry
from engine.i18n import _
from engine.kernel.native import to_word


def start_of(record: Record, components: Components) -> Position:
    position = Position(rules_of(record), round=1, components=components)
    luck = checked(record.luck, LuckEntry, "luck")
    seed_luck(position, to_word(record.seed))
    position.dice.outcomes, position.cards.outcomes = list(luck.dice), list(luck.cards)
    if record.position is None:
        position.deck[:] = components.deck
        for claim in position.claims[: components.claim_count]:
            claim.card = draw_card(position)
    else:
        _read(position, checked(record.position, PositionEntry, "position"))
    return position


def _seats(position: Position, numbers: list[int]) -> int:
    return sum({1 << seat_numbered(position.rules.players, number) for number in numbers})


def _read(position: Position, entry: PositionEntry) -> None:
    _read_turn(position, entry)
    if len(entry.claims) != position.components.claim_count:
        raise GameFileError(_("position.claims: there must be one for each claim"))
    if len(entry.miners) != position.rules.players:
        raise GameFileError(_("position.miners: there must be one for each player"))
    for place, claim in enumerate(entry.claims):
        with reading(f"position.claims[{place}].seen_by"):
            seen_by = _seats(position, claim.seen_by)
        if claim.card is None:
            position.claims[place] = Claim(NO_CARD)
        else:
            position.claims[place] = Claim(claim.card, claim.shafts, seen_by)
    for seat, miner in enumerate(entry.miners):
        position.miners[seat] = Miner(miner.gold, miner.rested)
    for gold in entry.deck:
        position.deck[gold] += 1


def _read_turn(position: Position, entry: PositionEntry) -> None:
    position.round = entry.round
    with reading("position.out"):
        position.out = _seats(position, entry.out)
    with reading("position.turn"):
        position.turn = seat_numbered(position.rules.players, entry.turn)
        if entry.turn in entry.out and not entry.result:
            raise GameError(_("that seat is out of the game"))
    if entry.result:
        with reading("position.result"):
            position.ending = parse_word(entry.result.reason, Ending)
            position.winners = _seats(position, entry.result.winners)
