"""Words for the human who is deciding: the status, the prompt and what a choice does."""

from collections.abc import Sequence

from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import A_KIND, owned, piece_name
from app.play.seating import Player
from app.play.words import capital, percent
from app.table.interface import Line, Tone
from app.table.layout import Status
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, ngettext

COUNTDOWN_ROUNDS = 5


def status(draft: MoveDraft, players: Sequence[Player]) -> Status:
    view = draft.view
    if view.result:
        heading = _("Game over in round {round}")
    else:
        heading = _("Set-up: {name}") if view.setting_up else _("Round {round}: {name}")
    moves = view.components.moves_per_turn
    counts = {"made": moves - view.moves_left, "moves": moves}
    spent = not view.moves_left or (draft.choices and not draft.ready_ships())
    moving = view.stage == Stage.DEFEND or (view.stage == Stage.MOVE and not spent)
    step = 0 if moving else 2 if view.stage == Stage.REPAIRED else 1
    return Status(
        heading.format(round=view.round, name=players[view.turn].name),
        (_("Moved {made}/{moves}").format(**counts), _("Build"), _("Repair")),
        None if view.setting_up or view.result else step,
        (Line(countdown, Tone.DANGER),) if (countdown := _countdown(view)) else (),
    )


def _countdown(view: BeltView) -> str:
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
        text = _("{name}, {attacker} is attacking you. Choose the ship that defends.")
        return text.format(name=players[first.piece.owner].name, attacker=players[view.turn].name)
    if selection.target is not None:
        return _("Choose the hex to attack from, or click the target again for the marked one.")
    if (piece := draft.ship_to_go_on()) and draft.shows_routes:
        return _route_prompt(draft, piece)
    if selection.ship:
        if draft.targets():
            text = _("Choose a lit hex for {ship}, or a red one to attack.")
        else:
            text = _("Choose a lit hex for {ship}, or a far one to plan a route.")
        text = text.format(ship=piece_name(selection.ship))
        dangers = (draft.danger_of(choices[0]) for choices in draft.spots().values())
        if any(danger and danger.loss for danger in dangers):
            text += " " + _("Amber shows the risk of losing it.")
        return text
    if selection.building is not None:
        text = _("Choose a lit hex on which to build {kind}.")
        if owed := view.prices[selection.building].emergency_ore:
            text += " " + _("You are short of ore, so it takes {ore} from your refinery's health.")
        return text.format(kind=_(A_KIND[selection.building]), ore=owed)
    if selection.repairing:
        price = view.components.repair_price
        if not price:
            return _("Click a framed piece to repair it for free.")
        return _("Click a framed piece to repair it for {price} ore.").format(price=price)
    return _idle_prompt(draft)


def _route_prompt(draft: MoveDraft, piece: Piece) -> str:
    names = {"ship": piece_name(piece), "end": hex_name(draft.destinations[piece])}
    if not (step := draft.next_step(piece)):
        text = _("No way to {end} is open for {ship} now. Move it yourself, or cancel its route.")
        return text.format(**names)
    danger = draft.danger(piece, step.cell)
    if danger.loss:
        text = _("{ship} is bound for {end}. Press G to move it to {hex}, at a {risk} risk.")
    elif danger.raid.chance:
        text = _("{ship} is bound for {end}. Press G to move it to {hex}, in reach of a scout.")
    else:
        text = _("{ship} is bound for {end}. Press G to move it to {hex}.")
    return capital(text.format(hex=hex_name(step.cell), risk=percent(danger.loss), **names))


def _idle_prompt(draft: MoveDraft) -> str:
    if draft.ready_ships():
        if draft.view.stage == Stage.MOVE and not any(ship.moved for ship in draft.view.ships):
            if draft.view.sheltered:
                return _("Your turn. Click a ringed ship. Rivals are safe until their first turn.")
            return _("Your turn. Click one of your ringed ships to move it.")
        return _("Click another ringed ship to move it. Then build, or end your turn.")
    if draft.has_free_repair():
        return _("Build if you like. Then make your free repair, and end your turn.")
    if draft.of(Verb.REPAIR):
        return _("Build or repair if you like, then end your turn.")
    return (
        _("Build if you like, then end your turn.") if draft.of(Verb.BUILD) else _("End your turn.")
    )


def deed(choice: BeltChoice, players: Sequence[Player], *, is_guess: bool = False) -> str:
    """What the choice does, such as "Move hauler 1 to F5 and bank 3 ore".

    In a position that may be a guess, the value of the card that a hauler loads is left out.
    """
    names = {"kind": _(A_KIND[choice.piece.kind]), "piece": piece_name(choice.piece)}
    if choice.verb == Verb.END:
        return _("End your turn")
    names["hex"] = hex_name(choice.cell)
    match choice.verb:
        case Verb.PLACE:
            text = _("Place {kind} on {hex}")
        case Verb.ATTACK:
            names["target"] = owned(choice.odds[0].defender, players)
            text = _("Attack {target} from {hex}")
        case Verb.DEFEND:
            names["chance"] = percent(1 - choice.odds[0].chance)
            text = _("Defend with {piece}: {chance} to hold")
        case Verb.BUILD if choice.emergency_ore:
            names["health"] = str(choice.emergency_ore)
            text = _("Build {kind} on {hex}, paying {health} health")
        case Verb.BUILD:
            text = _("Build {kind} on {hex}")
        case Verb.REPAIR:
            text = _("Repair {piece}")
        case _ if is_guess and choice.loads:
            text = _guessed_haul_text(choice)
        case _:
            text = _move_text(choice)
    return text.format(ore=choice.banks or choice.loads, **names)


def _guessed_haul_text(choice: BeltChoice) -> str:
    stays = len(choice.route) == 1
    if choice.banks:
        return _("Stay and bank the ore") if stays else _("Move {piece} to {hex} and bank the ore")
    return _("Stay and load the ore") if stays else _("Move {piece} to {hex} and load the ore")


def _move_text(choice: BeltChoice) -> str:
    stays = len(choice.route) == 1
    if choice.banks:
        return (
            _("Stay and bank {ore} ore") if stays else _("Move {piece} to {hex} and bank {ore} ore")
        )
    if choice.loads:
        return (
            _("Stay and load {ore} ore") if stays else _("Move {piece} to {hex} and load {ore} ore")
        )
    if choice.scans:
        return _("Stay and scan") if stays else _("Move {piece} to {hex} and scan")
    return _("Move {piece} to {hex} and drill") if choice.drills else _("Move {piece} to {hex}")
