"""The referee of Mining Inc, and the game's registration."""

from collections.abc import Callable
from typing import Any

from engine.core.events import Event
from engine.core.kernel_referee import LUCK_LIMIT, Kernel, KernelReferee
from engine.core.referee import GameType
from engine.files.record import Record, seat_numbered
from engine.files.validation import checked, reading
from engine.games.mining_inc import PLAYERS, TITLE
from engine.games.mining_inc.choices import MiningIncChoice, list_choices
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.components_reader import COMPONENTS_FILE
from engine.games.mining_inc.knowledge import SHUFFLES, STARTER
from engine.games.mining_inc.model import Position
from engine.games.mining_inc.notation import parse_move, spell_move
from engine.games.mining_inc.options import OPTIONS, rules_of
from engine.games.mining_inc.position_reader import PositionReader
from engine.games.mining_inc.position_writer import position_json
from engine.games.mining_inc.refusals import refusal
from engine.games.mining_inc.resignation import resign
from engine.games.mining_inc.rule_set import RULE_SET
from engine.games.mining_inc.schema import LuckEntry, PlayerEntry, PositionEntry
from engine.games.mining_inc.state import MiningIncState
from engine.games.mining_inc.view import MiningIncView, result_of, view_of
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import to_word

KERNEL = Kernel(
    RULE_SET,
    resign,
    result_of,
    refusal,
    parse_move,
    spell_move,
    position_json,
    MiningIncState,
)


class MiningIncReferee(KernelReferee[MiningIncView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        rules = rules_of(record, components)
        luck = checked(record.luck, LuckEntry, "luck")
        self._starter = luck.starter
        if luck.starter is not None:
            with reading("luck.starter"):
                seat_numbered(rules.players, luck.starter)
        if record.position is None:
            self._starter = self._starter or _draw_starter(record)
            entry = _set_up(record, components, self._starter)
        else:
            entry = checked(record.position, PositionEntry, "position")
        shuffles = Stream(outcomes=luck.shuffles[:LUCK_LIMIT])
        reseed(shuffles, to_word(record.seed), SHUFFLES)
        super().__init__(
            PositionReader(rules, shuffles, components).read(entry), components, KERNEL
        )
        self._put_in_order()

    def _put_in_order(self) -> None:
        """Equal positions then have equal lists, however they came about."""
        components = self._position.components
        for player in self._position.players:
            for face in components.faces[: components.face_count]:
                copies = slice(face.first_card, face.end_card)
                player.clues[copies] = sorted(player.clues[copies])

    def _watch(self, change: Callable[[Position], None]) -> list[Event]:
        events = super()._watch(change)
        self._put_in_order()
        return events

    def view(self, seat: int | None) -> MiningIncView:
        return view_of(self._position, seat)

    def choices(self) -> tuple[MiningIncChoice, ...]:
        return list_choices(self._position)

    def luck(self) -> dict[str, Any]:
        luck = {"shuffles": list(self._position.shuffles.outcomes or ())}
        return luck if self._starter is None else {"starter": self._starter, **luck}

    def check_luck(self) -> None:
        """Every outcome that is in range fits every shuffle."""


def _draw_starter(record: Record) -> int:
    stream = Stream()
    reseed(stream, to_word(record.seed), STARTER)
    return 1 + draw(stream, record.players)


def _set_up(record: Record, components: Components, starter: int) -> PositionEntry:
    players = [
        PlayerEntry(money=min(components.money_cap, components.starting_money + extra))
        for extra in record.head_start or ()
    ]
    return PositionEntry(turn=starter, starter=starter, players=players)


GAME_TYPE = GameType(
    id="mining-inc",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    referee=MiningIncReferee,
    position_of=KERNEL.position_of,
    head_start_limit=COMPONENTS_FILE.printed.money_cap - COMPONENTS_FILE.printed.starting_money,
)
