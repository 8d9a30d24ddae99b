"""The referee of Asteroid Mining, and the game's registration."""

from collections import Counter

from engine.core.luck import Luck
from engine.core.options import resolve
from engine.core.referee import GameType
from engine.core.standard_referee import StandardReferee
from engine.errors import GameError, quote
from engine.files.record import Record, seat_numbered
from engine.files.validation import checked, reading, refuse
from engine.games.asteroid_mining import PLAYERS, TITLE
from engine.games.asteroid_mining.choices import AsteroidMiningChoice
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.components_reader import COMPONENTS_FILE
from engine.games.asteroid_mining.foresight import list_choices
from engine.games.asteroid_mining.gauges import Gauge
from engine.games.asteroid_mining.hiring import refill_market, widen_market
from engine.games.asteroid_mining.knowledge import DEAL, LOT
from engine.games.asteroid_mining.model import Ending, Position, Rules, Stage
from engine.games.asteroid_mining.options import OPTIONS, rules_of
from engine.games.asteroid_mining.position_reader import read_position
from engine.games.asteroid_mining.position_writer import position_json
from engine.games.asteroid_mining.refusals import refusal
from engine.games.asteroid_mining.resignation import withdraw
from engine.games.asteroid_mining.rule_functions import RULE_FUNCTIONS
from engine.games.asteroid_mining.schema import AsteroidEntry, Deal, PositionEntry
from engine.games.asteroid_mining.search_state import AsteroidMiningState
from engine.games.asteroid_mining.tiles import PILE_SIZE
from engine.games.asteroid_mining.view import AsteroidMiningView, view_of
from engine.i18n import _
from engine.kernel.luck import Stream, draw


class AsteroidMiningReferee(StandardReferee[AsteroidMiningView, Position]):
    rule_functions, state_type, endings = RULE_FUNCTIONS, AsteroidMiningState, Ending
    position_json = staticmethod(position_json)

    @staticmethod
    def start(record: Record, components: Components, luck: Luck) -> Position:
        rules = rules_of(record)
        if components.ship_count < rules.players:
            message = _("there must be a ship for each of the {players} players")
            refuse("components.ships", message.format(players=rules.players))
        given = luck.given("deal", Deal) or []
        first = luck.given("first", int)
        if record.position is None:
            with reading("luck.deal"):
                given = _checked_deal(given, rules, components)
            deal = given or _deal(luck.seeded(DEAL), rules, components)
            first = _lot(record, first, luck.seeded(LOT))
            entry = _opening(record, rules, components, deal, first or 1)
        else:
            deal, first, entry = None, None, checked(record.position, PositionEntry, "position")
        luck.keep("deal", deal)
        luck.keep("first", first)
        position = read_position(entry, rules, components)
        luck.attach("ships", position.yard.luck, components.ids.ships)
        if position.stage != Stage.EXPLORE:
            refill_market(position)
        if position.stage == Stage.LAST_CALL:
            widen_market(position)
        return position

    def parse(self, text: str) -> int:
        return self._position.components.ids.moves.parse(text)

    def spell(self, move: int) -> str:
        return self._position.components.ids.moves.spell(move)

    def view(self, seat: int | None) -> AsteroidMiningView:
        """Exploring and hiring draw on secrets, so they are turns and not a set-up."""
        return view_of(self._position, self.common_view(seat))

    def choices(self) -> tuple[AsteroidMiningChoice, ...]:
        return list_choices(self._position)

    def refusal(self, move: int) -> str:
        return refusal(self._position, move)

    def after_resigning(self) -> None:
        withdraw(self._position)


def _box(rules: Rules, components: Components) -> list[str]:
    copies = rules.pile_size // PILE_SIZE
    kinds = enumerate(components.ids.tiles.names)
    return [name for tile, name in kinds for _copy in range(components.supply[tile] * copies)]


def _deal(stream: Stream, rules: Rules, components: Components) -> list[list[str]]:
    box = _box(rules, components)
    return [
        [box.pop(draw(stream, len(box))) for _tile in range(rules.pile_size)]
        for _pile in range(components.asteroid_count)
    ]


def _checked_deal(given: list[list[str]], rules: Rules, components: Components) -> list[list[str]]:
    tiles, piles = components.ids.tiles, components.asteroid_count
    deal = [[tiles[tiles.number(name)] for name in pile] for pile in given]
    in_box = Counter(tile for pile in deal for tile in pile) <= Counter(_box(rules, components))
    if deal and not (in_box and [*map(len, deal)] == [rules.pile_size] * piles):
        message = _("it must hold a pile of {size} of the game's tiles for each asteroid")
        raise GameError(message.format(size=rules.pile_size))
    return deal


def _lot(record: Record, given: int | None, stream: Stream) -> int | None:
    """The seat that is drawn to begin, counted from 1, if the game has such a draw."""
    by_lot = resolve(OPTIONS, record.options)["first_by_lot"]
    if given is None:
        return draw(stream, record.players) + 1 if by_lot else None
    with reading("luck.first"):
        if not by_lot:
            raise GameError(_("it needs the option {option}").format(option=quote("first_by_lot")))
        return seat_numbered(record.players, given) + 1


def _opening(
    record: Record, rules: Rules, components: Components, deal: list[list[str]], first: int
) -> PositionEntry:
    extras = (
        extra + components.extra_money * ((seat - first) % rules.players)
        for seat, extra in enumerate(record.head_start or [0] * rules.players, 1)
    )
    return PositionEntry(
        first=first,
        stage="mine" if rules.revised else "explore",
        money=[components.starting_money + extra for extra in extras],
        asteroids=[*map(AsteroidEntry, components.ids.asteroids.names, deal)],
    )


GAME_TYPE = GameType(
    id="asteroid-mining",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    components_schema=COMPONENTS_FILE.schema,
    referee=AsteroidMiningReferee,
    position_of=AsteroidMiningReferee.position_of,
    gauges=Gauge,
    head_start_limit=20,
)
