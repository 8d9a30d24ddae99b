"""The stats and verdicts that the shared panels show."""

from collections.abc import Sequence

from app.games.mining_inc.art import CARGO, ENERGY, MONEY, kind_art, rig
from app.games.mining_inc.dig_needs import upgrades_from_start, upgrades_to_dig
from app.games.mining_inc.words import card_name, dollars, last_deck, strength
from app.play.seating import Player
from app.table.interface import Progress, Standing, Stat
from app.table.narration import NOBODY_LEFT
from engine.games.mining_inc.components import Components, level_value
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import N_, _, decimal, ngettext

TREASURE_STEPS = 4

_VERDICTS = {
    "ultimate-machine": N_("{name} completed the Ultimate Machine in round {round}."),
    "motherload": N_("{name} made a fortune from the Motherload in round {round}."),
    "laser-cannon": N_("{name} completed the Laser Cannon in round {round}."),
    "iron-statue": N_("{name} completed the Iron Statue in round {round}."),
    "round-limit": N_("Round {round} was the last, so treasures, upgrades and money decided."),
    "resignation": NOBODY_LEFT,
}


def goal(_view: MiningIncView) -> str:
    return _("The first to mine a treasure and complete it wins.")


def steps_in_all(components: Components) -> int:
    """The upgrades that open the last deck, the dig, and the treasure in quarters."""
    return upgrades_from_start(components) + 1 + TREASURE_STEPS


def standings(view: MiningIncView, players: Sequence[Player]) -> list[Standing]:
    """The rules know no score, so the steps only fill the bar and rank the players."""
    total = steps_in_all(view.components)
    return [
        Standing(
            steps := _steps(view, player.seat),
            None,
            _stats(view, player),
            progress=Progress(steps, total, _distance(view, player.seat, is_won=steps == total)),
        )
        for player in players
    ]


def _distance(view: MiningIncView, seat: int, *, is_won: bool) -> str:
    """What the player still lacks, in the game's own terms."""
    own = view.players[seat]
    if is_won:
        return _("Completed the treasure")
    if own.treasure is not None:
        left = goal_of(view.components, own.treasure) - own.progress[own.treasure]
        return _to_win(own.treasure, left, is_sure=all(it.kind is not None for it in own.hand))
    if not view.decks[view.components.treasure_deck].cards:
        return _("No treasure is left")
    if left := upgrades_to_dig(view.components, own.levels):
        # Translators: so many upgrades are still needed to mine there. At most 26 letters.
        text = ngettext(
            "{count} upgrade from deck {deck}", "{count} upgrades from deck {deck}", left
        )
        return text.format(count=left, deck=last_deck(view.components))
    return _("Ready to mine a treasure")


def _to_win(treasure: Kind, left: int, *, is_sure: bool) -> str:
    """Unless the whole hand is known, it may hold more Iron than the viewer has seen."""
    if left <= 0:
        return _("Ready to win")
    if treasure == Kind.MOTHERLOAD:
        # Translators: so much is still needed to win, here and below. At most 26 letters.
        return _("{money} from winning").format(money=dollars(left))
    if treasure != Kind.STATUE:
        text = ngettext("{count} upgrade from winning", "{count} upgrades from winning", left)
    elif is_sure:
        text = ngettext("{count} Iron from winning", "{count} Iron from winning", left)
    else:
        text = ngettext("Needs at most {count} Iron", "Needs at most {count} Iron", left)
    return text.format(count=left)


def _steps(view: MiningIncView, seat: int) -> int:
    own, result = view.players[seat], view.result
    dig_steps = upgrades_from_start(view.components)
    if own.treasure is None:
        return dig_steps - upgrades_to_dig(view.components, own.levels)
    if result and seat in result.winners and result.reason not in {"round-limit", "resignation"}:
        return steps_in_all(view.components)
    quarters = TREASURE_STEPS * own.progress[own.treasure] // goal_of(view.components, own.treasure)
    return dig_steps + 1 + min(TREASURE_STEPS - 1, quarters)


def _stats(view: MiningIncView, player: Player) -> tuple[Stat, ...]:
    own = view.players[player.seat]
    fresh, room, drill = (
        level_value(view.components, track, own.levels[track])
        for track in (Track.ENERGY, Track.CARGO, Track.DRILL)
    )
    energy = _("Energy: {now} now, {fresh} each turn").format(now=own.energy, fresh=fresh)
    cards = _("Cards: {count}, at most {room}").format(count=len(own.hand), room=room)
    if own.treasure is None:
        last = Stat(rig(player.colour), str(drill), strength(Track.DRILL, drill))
    else:
        last = Stat(kind_art(own.treasure), "", card_name(view.components, own.treasure))
    return (
        Stat(MONEY, decimal(own.money), _("Money: {money}").format(money=dollars(own.money))),
        Stat(ENERGY, f"+{fresh}", energy),
        Stat(CARGO, f"{len(own.hand)}/{room}", cards),
        last,
    )


def verdict(view: MiningIncView, players: Sequence[Player]) -> str:
    assert view.result
    name = players[view.result.winners[0]].name
    return _(_VERDICTS[view.result.reason]).format(name=name, round=view.round)
