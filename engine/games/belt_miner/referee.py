"""The referee of Belt Miner, and the game's registration."""

from collections.abc import Callable
from typing import Any

from msgspec import to_builtins

from engine.core.events import Event
from engine.core.kernel_referee import LUCK_LIMIT, Kernel, KernelReferee
from engine.core.notation import parse_word, word
from engine.core.referee import GameType
from engine.errors import GameFileError
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.games.belt_miner import TITLE
from engine.games.belt_miner.choices import BeltChoice, list_choices
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.components_reader import COMPONENTS_FILE
from engine.games.belt_miner.knowledge import DEAL, seed_luck
from engine.games.belt_miner.model import Colour, Position
from engine.games.belt_miner.notation import parse_move, spell_move
from engine.games.belt_miner.options import (
    OPTIONS,
    QUADRANTS,
    TEAM_SIZES,
    full_deck,
    rules_of,
    starting_piles,
    table_defaults,
)
from engine.games.belt_miner.placement import shuffle_tokens
from engine.games.belt_miner.position_reader import PositionReader, check_card
from engine.games.belt_miner.position_writer import position_json, token_entries
from engine.games.belt_miner.refusals import refusal
from engine.games.belt_miner.resignation import resign
from engine.games.belt_miner.rule_set import RULE_SET
from engine.games.belt_miner.schema import LuckEntry, PositionEntry, TokenEntry
from engine.games.belt_miner.state import BeltMinerState
from engine.games.belt_miner.tokens import sort_tokens
from engine.games.belt_miner.view import BeltView, result_of, view_of
from engine.i18n import _
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import to_word

KERNEL = Kernel(
    RULE_SET,
    resign,
    result_of,
    refusal,
    parse_move,
    lambda _components, move: spell_move(move),
    position_json,
    BeltMinerState,
)


class BeltMinerReferee(KernelReferee[BeltView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        deck = full_deck(components, record.options)
        reader = PositionReader(rules_of(record), components, deck)
        luck = checked(record.luck, LuckEntry, "luck")
        self._deal: list[TokenEntry] = []
        if record.position is None:
            tokens = luck.deal or _deal(components, record.seed)
            piles = starting_piles(record, reader.position.rules, components)
            start = PositionEntry(stage="setup", ore=piles, refineries=[], tokens=tokens)
            position = reader.read(start, "luck.deal")
            self._deal = token_entries(position)
        else:
            position = reader.read(checked(record.position, PositionEntry, "position"))
        super().__init__(position, components, KERNEL)
        self._card_values = sorted(set(deck))
        self._impossible_card: int | None = None
        seed_luck(self._position, to_word(record.seed))
        self._script(luck, deck)
        self._put_in_order()

    def _script(self, luck: LuckEntry, deck: list[int]) -> None:
        position = self._position
        position.dice.outcomes = luck.dice[:LUCK_LIMIT]
        with reading("luck.drift"):
            colours = {text: parse_word(text, Colour) for text in dict.fromkeys(luck.drift)}
            position.drift.outcomes = [colours[text] for text in luck.drift[:LUCK_LIMIT]]
        with reading("luck.cards"):
            for value in dict.fromkeys(luck.cards):
                check_card(value, deck)
        # A card that the deck cannot give is an error only for a move that needs it.
        position.cards.outcomes = []
        for index, value in enumerate(luck.cards):
            if position.cards.outcomes.count(value) == position.deck[value]:
                self._impossible_card = index
                break
            position.cards.outcomes.append(value)

    def _put_in_order(self) -> None:
        """Equal positions then have equal lists, however they came about."""
        position = self._position
        sort_tokens(position)
        loose, lost = position.loose[: position.loose_count], position.lost[: position.lost_count]
        position.loose[: len(loose)] = sorted(loose, key=lambda ore: (ore.cell, ore.value))
        position.lost[: len(lost)] = sorted(lost, key=lambda card: (card.seen_by, card.value))

    def _watch(self, change: Callable[[Position], None]) -> list[Event]:
        events = super()._watch(change)
        self._put_in_order()
        return events

    def view(self, seat: int | None) -> BeltView:
        return view_of(self._position, seat, self._card_values)

    def choices(self) -> tuple[BeltChoice, ...]:
        return list_choices(self._position)

    def luck(self) -> dict[str, Any]:
        position = self._position
        luck = {
            "dice": position.dice.outcomes,
            "drift": [word(Colour(colour)) for colour in position.drift.outcomes or ()],
            "cards": position.cards.outcomes,
        }
        return dict(to_builtins({**luck, "deal": self._deal} if self._deal else luck))

    def check_luck(self) -> None:
        index = self._impossible_card
        if index is not None and self._position.cards.index > index:
            message = _("luck.cards[{index}]: the deck has no such card left when it is drawn")
            raise GameFileError(message.format(index=index))


def _deal(components: Components, seed: int) -> list[TokenEntry]:
    """Each token on an anchor of its own."""
    stream = Stream()
    reseed(stream, to_word(seed), DEAL)
    position = Position(token_count=components.tokens_dealt, components=components)
    anchors = list(components.anchors)
    for token in position.tokens[: position.token_count]:
        token.cell = anchors.pop(draw(stream, len(anchors)))
    shuffle_tokens(position, stream)
    return token_entries(position)


GAME_TYPE = GameType(
    id="belt-miner",
    title=TITLE,
    revision=1,
    team_sizes=TEAM_SIZES,
    options=OPTIONS,
    table_defaults=table_defaults,
    components=COMPONENTS_FILE.read,
    referee=BeltMinerReferee,
    position_of=KERNEL.position_of,
    seat_options=(QUADRANTS,),
    head_start_limit=6,
)
