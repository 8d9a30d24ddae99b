"""Reading what a seat remembers, which must be true of the position."""

from collections import Counter

from engine.errors import GameError, quote
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.mining_inc.hidden_cards import Deal, Unseen, count_unseen, deal_out, gather
from engine.games.mining_inc.memory import hand_place, remember
from engine.games.mining_inc.model import Position, back_of, first_card
from engine.games.mining_inc.notation import DECK_WORDS, parse_face, spell_face
from engine.games.mining_inc.odds import is_tangled
from engine.games.mining_inc.schema import ClueEntry, PlayerEntry
from engine.i18n import _
from engine.kernel.luck import Stream


def read_memory(position: Position, seat: int, entry: PlayerEntry, place: str) -> None:
    player, components = position.players[seat], position.components
    with reading(f"{place}.seen"):
        for name, places in entry.seen.items():
            deck = components.deck_words.number(name)
            player.seen[deck] = _places(position, deck, places)
    with reading(f"{place}.clues"):
        unseen = Unseen()
        for deck in range(components.deck_count):
            count_unseen(position, seat, deck, unseen)
        faces = [parse_face(components, clue.card) for clue in entry.clues]
        for face, count in Counter(faces).items():
            if count > unseen.copies[face]:
                message = _("the clues name {card} more often than it is hidden from the player")
                raise GameError(message.format(card=quote(spell_face(components, face))))
        for face, clue in zip(faces, entry.clues, strict=True):
            remember(position, player, face, _clue_places(position, seat, clue))
        if not all(_clues_hold(position, seat, deck) for deck in range(components.deck_count)):
            raise GameError(_("the cards are not where the clues say"))
        for deck in range(components.deck_count):
            if is_tangled(position, seat, deck):
                raise GameError(
                    _("the clues overlap in too many ways for the odds to be worked out")
                )


def _places(position: Position, deck: int, numbers: list[int]) -> int:
    """Files count from 1 at the top."""
    size = position.sizes[deck]
    for number in numbers:
        if not 1 <= number <= size:
            message = _("deck {deck} has no card at place {number}")
            raise GameError(message.format(deck=DECK_WORDS[deck], number=quote(number)))
    return sum(1 << size - number for number in set(numbers))


def _clue_places(position: Position, seat: int, clue: ClueEntry) -> int:
    deck = back_of(position, parse_face(position.components, clue.card))
    owners = {seat_numbered(position.rules.players, number) for number in clue.hands}
    places = _places(position, deck, clue.places) + sum(map(hand_place, owners))
    if not places or places & (hand_place(seat) | position.players[seat].seen[deck]):
        raise GameError(_("a clue needs places or hands, all of them hidden from the player"))
    return places


def _clues_hold(position: Position, seat: int, deck: int) -> bool:
    """Whether the cards can be dealt as the clues allow to the slots where they really are."""
    slots = position.piles[first_card(position, deck) :][: position.sizes[deck]]
    for owner, player in enumerate(position.players[: position.rules.players]):
        for face in range(position.components.face_count):
            if owner != seat and back_of(position, face) == deck:
                slots += [face] * player.hand[face]
    deal = Deal()
    gather(position, seat, deck, deal)
    for card, face in enumerate(deal.faces[: deal.count]):
        deal.allowed[card] &= sum(1 << slot for slot, there in enumerate(slots) if there == face)
    return deal_out(deal, Stream())
