"""The referee of Asteroid Mining, and the game's registration."""

from collections import Counter
from typing import Any

from engine.core.kernel_referee import LUCK_LIMIT, Kernel, KernelReferee
from engine.core.referee import GameType
from engine.errors import GameError, GameFileError
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.games.asteroid_mining import PLAYERS, TITLE
from engine.games.asteroid_mining.choices import MiningChoice, describe_move
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.components_reader import COMPONENTS_FILE
from engine.games.asteroid_mining.hiring import refill_market, widen_market
from engine.games.asteroid_mining.knowledge import DEAL, SHIP_LUCK
from engine.games.asteroid_mining.model import Position, Rules, Stage
from engine.games.asteroid_mining.options import OPTIONS, rules_of
from engine.games.asteroid_mining.position_reader import read_position
from engine.games.asteroid_mining.position_writer import position_json
from engine.games.asteroid_mining.refusals import refusal
from engine.games.asteroid_mining.resignation import resign
from engine.games.asteroid_mining.rule_set import RULE_SET
from engine.games.asteroid_mining.schema import AsteroidEntry, LuckEntry, PositionEntry
from engine.games.asteroid_mining.state import AsteroidMiningState
from engine.games.asteroid_mining.tiles import PILE_SIZE
from engine.games.asteroid_mining.view import MiningView, result_of, view_of
from engine.i18n import _
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import to_word

KERNEL = Kernel(
    RULE_SET,
    resign,
    result_of,
    refusal,
    lambda components, text: components.ids.moves.parse(text),
    lambda components, move: components.ids.moves.spell(move),
    position_json,
    AsteroidMiningState,
)


class AsteroidMiningReferee(KernelReferee[MiningView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        rules, luck = rules_of(record), checked(record.luck, LuckEntry, "luck")
        if components.ship_count < rules.players:
            message = _("components.ships: there must be a ship for each of the {players} players")
            raise GameFileError(message.format(players=rules.players))
        self._deal: list[list[str]] = []
        if record.position is None:
            with reading("luck.deal"):
                given = _checked_deal(luck.deal, rules, components)
            self._deal = given or _deal(record.seed, rules, components)
            entry = _opening(record, rules, components, self._deal)
        else:
            entry = checked(record.position, PositionEntry, "position")
        super().__init__(read_position(entry, rules, components), components, KERNEL)
        stream = self._position.yard.luck
        reseed(stream, to_word(record.seed), SHIP_LUCK)
        with reading("luck.ships"):
            cards = {name: components.ids.ships.number(name) for name in dict.fromkeys(luck.ships)}
        stream.outcomes = [cards[name] for name in luck.ships[:LUCK_LIMIT]]
        if self._position.stage != Stage.EXPLORE:
            refill_market(self._position)
        if self._position.stage == Stage.LAST_CALL:
            widen_market(self._position)
        self.check_luck()

    def view(self, seat: int | None) -> MiningView:
        return view_of(self._position, seat)

    def choices(self) -> tuple[MiningChoice, ...]:
        return tuple(describe_move(self._position, move) for move in self.legal_moves())

    def luck(self) -> dict[str, Any]:
        ids = self._position.components.ids
        ships = {"ships": [ids.ships[card] for card in self._position.yard.luck.outcomes or ()]}
        return {"deal": [list(pile) for pile in self._deal], **ships} if self._deal else ships

    def check_luck(self) -> None:
        if (index := self._position.yard.misdealt) is not None:
            message = _("luck.ships[{index}]: that ship is not in the deck when it is drawn")
            raise GameFileError(message.format(index=index))


def _box(rules: Rules, components: Components) -> list[str]:
    copies = rules.pile_size // PILE_SIZE
    kinds = enumerate(components.ids.tiles.names)
    return [name for tile, name in kinds for _copy in range(components.supply[tile] * copies)]


def _deal(seed: int, rules: Rules, components: Components) -> list[list[str]]:
    stream, box = Stream(), _box(rules, components)
    reseed(stream, to_word(seed), DEAL)
    return [
        [box.pop(draw(stream, len(box))) for _tile in range(rules.pile_size)]
        for _pile in range(components.asteroid_count)
    ]


def _checked_deal(given: list[list[str]], rules: Rules, components: Components) -> list[list[str]]:
    tiles, piles = components.ids.tiles, components.asteroid_count
    deal = [[tiles[tiles.number(name)] for name in pile] for pile in given]
    in_box = Counter(tile for pile in deal for tile in pile) <= Counter(_box(rules, components))
    if deal and not (in_box and [*map(len, deal)] == [rules.pile_size] * piles):
        message = _("it must hold a pile of {size} for each asteroid, from the tiles of the game")
        raise GameError(message.format(size=rules.pile_size))
    return deal


def _opening(
    record: Record, rules: Rules, components: Components, deal: list[list[str]]
) -> PositionEntry:
    extras = record.head_start or [0] * rules.players
    return PositionEntry(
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
    referee=AsteroidMiningReferee,
    position_of=KERNEL.position_of,
    head_start_limit=20,
)
