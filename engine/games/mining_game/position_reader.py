"""Reading a position. Every value is checked here, because the compiled rules check nothing."""

from engine.core.notation import Words, parse_word
from engine.errors import GameError
from engine.files.components import check_distinct
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.mining_game.business import business_at
from engine.games.mining_game.components import MUSEUM, Components, Effect
from engine.games.mining_game.deck import copies_in_deck, copies_with
from engine.games.mining_game.ending import finish, last_round
from engine.games.mining_game.legality import may
from engine.games.mining_game.model import Ending, Player, Position, Rules, Stage
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.schema import PlayerEntry, PositionEntry
from engine.games.mining_game.turn import failed_verb
from engine.i18n import _
from engine.kernel.bits import among, members


def read_position(rules: Rules, components: Components, entry: PositionEntry) -> Position:
    position = Position(rules=rules, round=entry.round, components=components)
    with reading("position.round"):
        _check_at_most(entry.round, components.announcing_round + components.race_rounds)
    with reading("position.first"):
        position.first = seat_numbered(rules.players, entry.first)
    with reading("position.turn"):
        position.turn = seat_numbered(rules.players, entry.turn)
    _read_players(position, entry.players)
    with reading("position.announced"):
        _read_announcement(position, entry.announced)
    with reading("position.stage"):
        position.stage = parse_word(entry.stage, Stage)
        _read_stage(position, entry)
        _read_ending(position)
    return position


def _check_at_most(number: int, limit: int) -> None:
    if number > limit:
        raise GameError(_("it can be at most {limit}").format(limit=limit))


def _read_players(position: Position, entries: list[PlayerEntry] | None) -> None:
    components = position.components
    entries = [PlayerEntry()] * position.rules.players if entries is None else entries
    with reading("position.players"):
        if len(entries) != position.rules.players:
            raise GameError(_("there must be one entry for each player"))
    for seat, entry in enumerate(entries):
        player = position.players[seat] = _player(components, entry, f"position.players[{seat}]")
        with reading(f"position.players[{seat}].sites"):
            for site in members(player.cards & position.claimed):
                message = _("{site} has an owner already")
                raise GameError(message.format(site=components.space_words[site]))
        with reading(f"position.players[{seat}].contracts"):
            if entry.contracts and not position.rules.contractor_on_call:
                raise GameError(_("contracts are counted only if the contractor is on call"))
            _check_at_most(entry.contracts, len(entry.sites))
        position.claimed |= player.cards & components.sites
        position.out |= entry.out << seat
    with reading("position.players"):
        if all(entry.out for entry in entries):
            raise GameError(_("everybody is out"))
        if sum(entry.museum_card for entry in entries) > 1:
            raise GameError(_("there is only one Museum card"))
        for card in range(components.card_count):
            if copies_in_deck(position, card) < 0:
                message = _('the players hold more "{card}" cards than the deck has')
                raise GameError(message.format(card=components.card_words[card]))


def _player(components: Components, entry: PlayerEntry, place: str) -> Player:
    player = Player(
        money=components.starting_money if entry.money is None else entry.money,
        cards=entry.museum_card << MUSEUM,
        rerolls=entry.rerolls,
        halved=entry.halved,
        contractor=entry.contractor,
        contracts=entry.contracts,
        permit=entry.permit,
        tries=entry.tries,
        misses_turn=entry.misses_turn,
    )
    with reading(f"{place}.at"):
        player.space = MUSEUM if entry.at is None else components.space_words.number(entry.at)
    with reading(f"{place}.tries"):
        _check_at_most(entry.tries, components.sure_try - 1)
    with reading(f"{place}.rerolls"):
        _check_at_most(entry.rerolls, copies_with(components, Effect.REROLL))
    for field, allowed in (
        ("degrees", components.universities),
        ("equipment", components.companies),
        ("sites", components.sites),
    ):
        with reading(f"{place}.{field}"):
            player.cards |= _bits(getattr(entry, field), components.space_words, allowed)
    with reading(f"{place}.memberships"):
        player.memberships = _bits(entry.memberships, components.card_words, components.memberships)
    with reading(f"{place}.product"):
        if entry.product is not None:
            player.product = components.space_words.number(entry.product)
            if not among(player.cards & components.sites, player.product):
                raise GameError(_("it must come from one of the player's sites"))
    with reading(f"{place}.halved"):
        if entry.halved and entry.product is None:
            raise GameError(_("there is no Product to halve"))
    return player


def _bits(names: list[str], words: Words, allowed: int) -> int:
    numbers = members(allowed)
    if names and not numbers:
        raise GameError(_("this game has no such cards"))
    known = Words(words[number] for number in numbers)
    chosen = [numbers[known.number(name)] for name in names]
    check_distinct(words[number] for number in chosen)
    return sum(1 << number for number in chosen)


def _read_announcement(position: Position, announced: int | None) -> None:
    """An announcement that the rules force need not be spelled out."""
    components = position.components
    if announced is not None:
        _check_at_most(announced, components.announcing_round)
        position.announced = announced
        if not announced <= position.round <= last_round(position):
            message = _("the race would then run from round {first} to round {last}")
            raise GameError(message.format(first=announced, last=last_round(position)))
    elif position.claimed == components.sites or position.round > components.announcing_round:
        position.announced = min(position.round, components.announcing_round)


def _read_stage(position: Position, entry: PositionEntry) -> None:
    stage, player = position.stage, position.players[position.turn]
    position.die = entry.die or 0
    position.by_contractor = entry.by_contractor
    position.extra_turn = entry.extra_turn
    if (stage == Stage.MOVE) != (entry.die is not None):
        # Translators: here and in the next, what is in quotes or backticks is a word of the file.
        raise GameError(_('"move" needs a `die`, and no other stage has one'))
    if entry.by_contractor and stage != Stage.FAILED:
        raise GameError(_('only "failed" can be `by_contractor`'))
    if entry.by_contractor and position.rules.contractor_on_call:
        raise GameError(_("a contractor on call never fails"))
    if stage == Stage.ROLL_OFF and (position.round > 1 or position.out):
        raise GameError(_("the roll-off comes before round 1, and before anybody is out"))
    if stage == Stage.FAILED:
        rolled = business_at(position.components, player.space) not in {Verb.BUY, Verb.END}
        could = rolled and may(position, player, failed_verb(position), player.space)
        if not (could and player.rerolls):
            raise GameError(_('"failed" needs a try that is allowed there, and a reroll card'))


def _read_ending(position: Position) -> None:
    still_in = position.rules.players - len(members(position.out))
    if any(among(player.cards, MUSEUM) for player in position.players):
        ending = Ending.MUSEUM
    else:
        ending = Ending.LAST_PLAYER if still_in == 1 else Ending.ROUND_LIMIT
    if position.stage != Stage.OVER:
        if ending is not Ending.ROUND_LIMIT:
            raise GameError(_('with the Museum card taken or one player left, it must be "over"'))
        if among(position.out, position.turn):
            raise GameError(_("the player whose turn it is has resigned"))
        return
    is_late = position.announced and position.round == last_round(position)
    if ending is Ending.ROUND_LIMIT and not is_late:
        raise GameError(_("nothing has ended the game"))
    finish(position, ending)
