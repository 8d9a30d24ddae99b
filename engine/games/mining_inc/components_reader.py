"""Checking the components, and building the tables that the rules read."""

from itertools import pairwise

from engine.files.components import ComponentsFile
from engine.files.validation import refuse
from engine.games.mining_inc.cards_reader import read_cards
from engine.games.mining_inc.components import SCAN_LIMIT, Components, Rate, copies_of, is_in_game
from engine.games.mining_inc.components_schema import ComponentsEntry, ExchangeEntry, TrackEntry
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.notation import notation_for, track_key
from engine.i18n import _, ngettext

_NEVER_WORSE = (Track.DRILL, Track.HULL, Track.CARGO)
_NEVER_NOTHING = (Track.SCANNER, Track.CARGO, Track.ENERGY)


def _build(entry: ComponentsEntry) -> Components:
    components = Components(
        starting_money=entry.starting_money,
        order_bonus=tuple(entry.order_bonus),
        printed_company_price=entry.tracks.company.printed_price,
        money_cap=entry.money_cap,
        kept_energy=entry.kept_energy,
        scan_energy=entry.scan_energy,
        sale_energy=entry.sale_energy,
        artefact_pair=entry.artefact_pair,
        motherload_grant=entry.treasures.motherload_grant,
        motherload_goal=entry.treasures.motherload_goal,
        statue_iron=entry.treasures.statue_iron,
        statue_recall=entry.treasures.statue_recall,
    )
    if entry.starting_money > entry.money_cap:
        # Translators: "it" is the starting money. money_cap is a key in the file.
        refuse("components.starting_money", _("it is above money_cap"))
    for track in Track:
        _read_track(components, track, getattr(entry.tracks, track_key(track)))
    if len(entry.kinds_sold) != len(entry.tracks.trading.levels):
        refuse("components.kinds_sold", _("give one number for each level of the Trading House"))
    components.kinds_sold[1 : len(entry.kinds_sold) + 1] = entry.kinds_sold
    _read_exchange(components, entry.exchange)
    read_cards(components, entry)
    _check_reach(entry, Track.DRILL)
    _check_reach(entry, Track.HULL)
    if is_in_game(components, Kind.STATUE):
        _check_statue(components, entry)
    components.notation = notation_for(components.kind_words, components.deck_words)
    return components


def _read_track(components: Components, track: Track, entry: TrackEntry) -> None:
    field = f"components.tracks.{track_key(track)}.levels"
    if track in _NEVER_WORSE and entry.levels != sorted(entry.levels):
        refuse(field, _("no level may be below the one before it"))
    if track in _NEVER_NOTHING and min(entry.levels) == 0:
        refuse(field, _("every level must give at least 1"))
    if track == Track.SCANNER and max(entry.levels) > SCAN_LIMIT:
        cause = ngettext(
            "a scanner sees at most {most} card", "a scanner sees at most {most} cards", SCAN_LIMIT
        )
        refuse(field, cause.format(most=SCAN_LIMIT))
    values = components.tracks[track]
    values.top_level = len(entry.levels)
    values.price = entry.price
    values.energy = entry.energy
    values.gives[1 : values.top_level + 1] = entry.levels


def _read_exchange(components: Components, entry: ExchangeEntry) -> None:
    if entry.starting_rate > len(entry.rates):
        cause = _("the last rate is number {last}").format(last=len(entry.rates))
        refuse("components.exchange.starting_rate", cause)
    if entry.starting_counter >= entry.steps:
        # Translators: the counter is the place of the dot within a rate of the exchange.
        cause = _("the counter runs from 0 to {last}").format(last=entry.steps - 1)
        refuse("components.exchange.starting_counter", cause)
    rates = [Rate(rate.money, rate.energy) for rate in entry.rates]
    for index, (before, rate) in enumerate(pairwise(rates), 1):
        if rate.money * before.energy < before.money * rate.energy:
            refuse(
                f"components.exchange.rates[{index}]",
                _("this rate is cheaper than the rate before it"),
            )
    components.fee_money = entry.fee.money
    components.fee_energy = entry.fee.energy
    components.rate_count = len(rates)
    components.rates[: len(rates)] = rates
    components.rate_steps = entry.steps
    components.starting_rate = entry.starting_rate - 1
    components.starting_counter = entry.starting_counter


def _check_reach(entry: ComponentsEntry, track: Track) -> None:
    """The first deck is open from the start, and upgrades open the others from the top down."""
    key = track_key(track)
    levels = getattr(entry.tracks, key).levels
    above = 0
    for number, deck in enumerate(entry.decks):
        field, need = f"components.decks[{number}].{key}", getattr(deck, key)
        if number == 0 and need > levels[0]:
            # Translators: tracks.{track} is a key in the file, such as tracks.drill.
            cause = _("the first deck must be open to the first level of tracks.{track}")
            refuse(field, cause.format(track=key))
        if need > levels[-1]:
            refuse(field, _("no level of tracks.{track} reaches this deck").format(track=key))
        if track == Track.DRILL and need < above:
            # Translators: "it" is the drill that a deck needs.
            refuse(field, _("it is less than the deck above needs"))
        above = need


def _check_statue(components: Components, entry: ComponentsEntry) -> None:
    iron = sum(
        copies_of(components, face)
        for face in range(components.face_count)
        if components.faces[face].kind == Kind.IRON
    )
    if components.statue_iron > iron:
        cause = ngettext(
            "the decks have only {count} Iron", "the decks have only {count} Iron", iron
        )
        refuse("components.treasures.statue_iron", cause.format(count=iron))
    # The last Iron can be offered straight from a hold that it has overfilled.
    if components.statue_iron > entry.tracks.cargo.levels[-1] + 1:
        refuse("components.treasures.statue_iron", _("no cargo hold takes so much Iron"))


COMPONENTS_FILE = ComponentsFile("mining-inc", ComponentsEntry, _build)
