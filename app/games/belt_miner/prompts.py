"""Words for the human who is deciding: the status and the prompt."""

from collections.abc import Sequence

from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import A_KIND, cost, emergency, piece_name
from app.play.seating import Player
from app.play.words import capital, percent
from app.table.interface import Line, Tone
from app.table.layout import Status
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, ngettext, pgettext

COUNTDOWN_ROUNDS = 5


def status(draft: MoveDraft, players: Sequence[Player]) -> Status:
    view = draft.view
    if view.result:
        heading = _("Game over in round {round}")
    else:
        # Translators: {name} is the player in turn.
        heading = _("Set-up: {name}") if view.setting_up else _("Round {round}: {name}")
    moves = view.components.moves_per_turn
    counts = {"made": moves - view.moves_left, "moves": moves}
    spent = not view.moves_left or (draft.choices and not draft.ready_ships())
    moving = view.stage == Stage.DEFEND or (view.stage == Stage.MOVE and not spent)
    step = 0 if moving else 2 if view.stage == Stage.REPAIRED else 1
    steps = (
        # Translators: ships moved so far, of those that may move. Very short: one word and 0/3.
        pgettext("stage of a turn", "Moved {made}/{moves}").format(**counts),
        # Translators: at most 10 letters.
        pgettext("stage of a turn", "Build"),
        # Translators: at most 10 letters.
        pgettext("stage of a turn", "Repair"),
    )
    return Status(
        heading.format(round=view.round, name=players[view.turn].name),
        steps,
        None if view.setting_up or view.result else step,
        (Line(warning, Tone.DANGER),) if (warning := countdown(view)) else (),
    )


def countdown(view: BeltView) -> str:
    """Shown once a limit on the length of the game is near."""
    left = min(view.round_limit, view.last_quiet_round) - view.round + 1
    if left > COUNTDOWN_ROUNDS or view.result or view.setting_up:
        return ""
    if view.round_limit <= view.last_quiet_round:
        text = ngettext("{count} round is left.", "{count} rounds are left.", left)
    else:
        text = ngettext(
            "Stalemate in {count} round unless ore is banked.",
            "Stalemate in {count} rounds unless ore is banked.",
            left,
        )
    return text.format(count=left)


def prompt(draft: MoveDraft, players: Sequence[Player]) -> str:
    view, selection = draft.view, draft.selection
    first = draft.choices[0]
    if view.stage == Stage.SETUP and first.piece.kind == Kind.REFINERY:
        return _(
            "Place your refinery on a lit hex. At a warning sign, a hidden token may drift in."
        )
    if view.stage == Stage.SETUP:
        return _("Place {kind} on a lit hex beside your refinery.").format(
            kind=_(A_KIND[first.piece.kind])
        )
    if view.stage == Stage.DEFEND:
        # Translators: both {name} and {attacker} are players.
        text = _("{name}, {attacker} is attacking you on {hex}. Choose the ship that defends.")
        names = {"name": players[first.piece.owner].name, "attacker": players[view.turn].name}
        return text.format(hex=hex_name(view.attacked), **names)
    if selection.target is not None:
        text = _("Choose a lit hex to attack from, or the target again to attack from {hex}.")
        return text.format(hex=hex_name(draft.targets()[selection.target][0].cell))
    if (piece := draft.ship_to_go_on()) and draft.shows_routes:
        return _route_prompt(draft, piece)
    if selection.ship:
        if draft.targets():
            # Translators: {ship} is such as "scout 1".
            text = _("Choose a lit hex for {ship}, or a target to attack.")
        else:
            text = _("Choose a lit hex for {ship}, or a far one to plan a route.")
        text = text.format(ship=piece_name(selection.ship))
        dangers = (draft.danger_of(choices[0]) for choices in draft.spots().values())
        if any(danger and danger.loss for danger in dangers):
            text += " " + _("On some hexes, the ship may be lost.")
        return text
    if selection.building is not None:
        text = _("Build {kind} on a lit hex.").format(kind=_(A_KIND[selection.building]))
        owed = view.prices[selection.building].emergency_ore
        return f"{text} {emergency(owed)}" if owed else text
    if selection.repairing:
        return _("Choose the piece to repair.") + " " + cost(view.components.repair_price)
    return _idle_prompt(draft)


def _route_prompt(draft: MoveDraft, piece: Piece) -> str:
    names = {"ship": piece_name(piece), "end": hex_name(draft.destinations[piece])}
    if not (step := draft.next_step(piece)):
        # Translators: {ship} is such as "hauler 1", and {end} and {hex} are hexes, such as K5.
        text = _("No way to {end} is open for {ship} now. Move it yourself, or cancel its route.")
        return text.format(**names)
    danger = draft.danger(piece, step.cell)
    text = _("{ship} is bound for {end}. Press G to move it to {hex}.")
    text = capital(text.format(hex=hex_name(step.cell), **names))
    if danger.loss:
        return text + " " + _("Its risk there is {risk}.").format(risk=percent(danger.loss))
    return text + " " + _("A rival's scout can attack it there.") if danger.raid.chance else text


def _idle_prompt(draft: MoveDraft) -> str:
    if draft.ready_ships():
        if draft.view.stage == Stage.MOVE and not any(ship.moved for ship in draft.view.ships):
            if draft.view.sheltered:
                return _("Your turn. Choose a ship. Rivals are safe until their first turn.")
            return _("Your turn. Click one of your ringed ships to move it, or press N.")
        count = min(draft.view.moves_left, len(draft.ready_ships()))
        return ngettext(
            "{count} more ship may move: click it, or press N. Then build, or end your turn.",
            "{count} more ships may move: click one, or press N. Then build, or end your turn.",
            count,
        ).format(count=count)
    if draft.has_free_repair():
        return _("Build if you like. Then make your free repair, and end your turn.")
    if draft.of(Verb.REPAIR):
        return _("Build or repair if you like, then end your turn.")
    return (
        _("Build if you like, then end your turn.") if draft.of(Verb.BUILD) else _("End your turn.")
    )
