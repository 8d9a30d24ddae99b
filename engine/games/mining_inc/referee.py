"""The referee of Mining Inc, and the game's registration."""

from engine.core.events import Event
from engine.core.luck import Luck
from engine.core.referee import GameType
from engine.core.standard_referee import StandardReferee
from engine.errors import IllegalMoveError
from engine.files.record import Record, seat_numbered
from engine.files.validation import checked, reading
from engine.games.mining_inc import PLAYERS, TITLE
from engine.games.mining_inc.choices import MiningIncChoice, list_choices
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.components_reader import COMPONENTS_FILE
from engine.games.mining_inc.decks import SHUFFLE_SIDES
from engine.games.mining_inc.gauges import Gauge
from engine.games.mining_inc.knowledge import STARTER
from engine.games.mining_inc.model import NO_DECK, Ending, Position
from engine.games.mining_inc.options import OPTIONS, rules_of
from engine.games.mining_inc.position_reader import PositionReader
from engine.games.mining_inc.position_writer import position_json
from engine.games.mining_inc.refusals import refusal
from engine.games.mining_inc.resignation import withdraw
from engine.games.mining_inc.rule_functions import RULE_FUNCTIONS
from engine.games.mining_inc.schema import PositionEntry
from engine.games.mining_inc.search_state import MiningIncState
from engine.games.mining_inc.set_up import set_up
from engine.games.mining_inc.view import MiningIncView, view_of
from engine.i18n import _
from engine.kernel.luck import Stream, draw


class MiningIncReferee(StandardReferee[MiningIncView, Position]):
    rule_functions, state_type, endings = RULE_FUNCTIONS, MiningIncState, Ending
    position_json = staticmethod(position_json)

    @staticmethod
    def start(record: Record, components: Components, luck: Luck) -> Position:
        rules, starter = rules_of(record, components), luck.given("starter", int)
        if starter is not None:
            with reading("luck.starter"):
                seat_numbered(rules.players, starter)
        if record.position is None:
            starter = starter or 1 + draw(luck.seeded(STARTER), record.players)
            luck.keep("starter", starter)
            entry = set_up(record, components, starter)
        else:
            entry = checked(record.position, PositionEntry, "position")
        shuffles = Stream()
        luck.attach("shuffles", shuffles, range(SHUFFLE_SIDES))
        return PositionReader(rules, shuffles, components).read(entry)

    def put_in_order(self) -> None:
        components = self._position.components
        for player in self._position.players:
            for face in components.faces[: components.face_count]:
                copies = slice(face.first_card, face.end_card)
                player.clues[copies] = sorted(player.clues[copies])

    def view(self, seat: int | None) -> MiningIncView:
        return view_of(self._position, self.common_view(seat))

    def choices(self) -> tuple[MiningIncChoice, ...]:
        return list_choices(self._position, self.legal_moves())

    def refusal(self, move: int) -> str:
        return refusal(self._position, move)

    def resign(self) -> list[Event]:
        if self._position.ordering != NO_DECK:
            raise IllegalMoveError(_("the scanned cards must be put back first"))
        return super().resign()

    def after_resigning(self) -> None:
        withdraw(self._position)


GAME_TYPE = GameType(
    id="mining-inc",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    components_schema=COMPONENTS_FILE.schema,
    referee=MiningIncReferee,
    position_of=MiningIncReferee.position_of,
    gauges=Gauge,
    head_start_limit=COMPONENTS_FILE.printed.money_cap - COMPONENTS_FILE.printed.starting_money,
)
