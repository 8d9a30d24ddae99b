"""The referee of Belt Miner, and the game's registration."""

from engine.core.events import Event
from engine.core.luck import DIE, Luck
from engine.core.notation import Words, word
from engine.core.referee import GameType
from engine.core.standard_referee import StandardReferee
from engine.errors import IllegalMoveError
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.games.belt_miner import TITLE
from engine.games.belt_miner.choices import BeltChoice, list_choices
from engine.games.belt_miner.components import MAX_TOKENS, Components
from engine.games.belt_miner.components_reader import COMPONENTS_FILE
from engine.games.belt_miner.gauges import Gauge
from engine.games.belt_miner.knowledge import DEAL, RENEWAL
from engine.games.belt_miner.model import Colour, Ending, Position, Stage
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
from engine.games.belt_miner.resignation import withdraw
from engine.games.belt_miner.rule_functions import RULE_FUNCTIONS
from engine.games.belt_miner.schema import Deal, PositionEntry, TokenEntry
from engine.games.belt_miner.search_state import BeltMinerState
from engine.games.belt_miner.stage_reader import EVERYONE
from engine.games.belt_miner.tokens import sort_tokens
from engine.games.belt_miner.view import BeltView, view_of
from engine.i18n import _
from engine.kernel.luck import Stream, draw


class BeltMinerReferee(StandardReferee[BeltView, Position]):
    rule_functions, state_type, endings = RULE_FUNCTIONS, BeltMinerState, Ending
    position_json = staticmethod(position_json)

    def __init__(self, record: Record, components: Components) -> None:
        super().__init__(record, components)
        self._card_values = sorted(set(full_deck(components, record.options)))

    @staticmethod
    def start(record: Record, components: Components, luck: Luck) -> Position:
        deck = full_deck(components, record.options)
        reader = PositionReader(rules_of(record), components, deck)
        position = reader.position
        luck.attach("dice", position.dice, DIE)
        luck.attach("drift", position.drift, Words(map(word, Colour)))
        cards = luck.given("cards", list[int]) or []
        with reading("luck.cards"):
            for value in dict.fromkeys(cards):
                check_card(value, deck)
        luck.attach("cards", position.cards, range(max(deck) + 1))
        if position.rules.renewal:
            luck.attach("renewal", position.renewal, range(MAX_TOKENS), RENEWAL)
        deal = luck.given("deal", Deal)
        if record.position is None:
            tokens = deal or _deal(components, luck.seeded(DEAL))
            piles = starting_piles(record, position.rules, components)
            start = PositionEntry(stage="setup", ore=piles, refineries=[], tokens=tokens)
            reader.read(start, "luck.deal")
            luck.keep("deal", token_entries(position) or None)
        else:
            reader.read(checked(record.position, PositionEntry, "position"))
            luck.keep("deal", None)
        return position

    def put_in_order(self) -> None:
        position = self._position
        sort_tokens(position)
        loose, lost = position.loose[: position.loose_count], position.lost[: position.lost_count]
        position.loose[: len(loose)] = sorted(loose, key=lambda ore: (ore.cell, ore.value))
        position.lost[: len(lost)] = sorted(lost, key=lambda card: (card.seen_by, card.value))

    def parse(self, text: str) -> int:
        return parse_move(self._position.components, text)

    def spell(self, move: int) -> str:
        return spell_move(move)

    def view(self, seat: int | None) -> BeltView:
        return view_of(self._position, seat, self._card_values)

    def choices(self) -> tuple[BeltChoice, ...]:
        return list_choices(self._position, self.legal_moves())

    def refusal(self, move: int) -> str:
        return refusal(self._position, move)

    def resign(self) -> list[Event]:
        if self._position.stage in {Stage.SETUP, Stage.DEFEND}:
            raise IllegalMoveError(
                _("a player can resign only in their own turn, after the set-up")
            )
        return super().resign()

    def after_resigning(self) -> None:
        withdraw(self._position)

    def mark_out(self) -> None:
        """Not yet: ending the turn finds the player out by the usual rule, and tells of it."""


def _deal(components: Components, stream: Stream) -> list[TokenEntry]:
    """The fixed tokens where they belong, and each other one on an anchor of its own."""
    position = Position(token_count=components.tokens_dealt, components=components)
    anchors = list(components.anchors)
    for token, (cell, terrain) in zip(position.tokens, components.fixed.items(), strict=False):
        token.cell, token.terrain, token.seen_by = cell, terrain, EVERYONE
    for token in position.tokens[len(components.fixed) : position.token_count]:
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
    components_schema=COMPONENTS_FILE.schema,
    referee=BeltMinerReferee,
    position_of=BeltMinerReferee.position_of,
    gauges=Gauge,
    seat_options=(QUADRANTS,),
    head_start_limit=6,
)
