"""The cards that stop play: a hand-over, an offer to resign, and the end of the game."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from app.play.resignation_offers import sides_in_play
from app.play.seating import Player, role_of
from app.play.words import listed
from app.table.game_ui import GameUi
from app.toolkit.pictures import Art, seat_tag
from app.toolkit.theme import scaled
from app.toolkit.widgets import action, button, column, framed, grid, label, picture_label, row
from engine.core.referee import View
from engine.i18n import _, ngettext


def hand_over_card(player: Player, ready: Callable[[], None]) -> QFrame:
    go = button(_("I am {name}").format(name=player.name), ready, "primary")
    go.setAutoDefault(True)
    words = _("What only {name} knows is about to be shown. Everyone else, please look away.")
    card = framed(
        column(
            picture_label(seat_tag(player.seat, player.colour), scaled(48)),
            label(_("Over to {name}").format(name=player.name), "heading", wrap=True, centred=True),
            label(words.format(name=player.name), "muted", wrap=True, centred=True),
            row(None, go, None),
            spacing=12,
            margin=20,
        ),
        "card",
    )
    card.setFocusProxy(go)
    return card


def offer_card(
    player: Player, view: View, answer: Callable[[bool], None], *, rated: bool
) -> QFrame:
    """Accepting is final, so a stray Enter plays on."""
    if len(sides_in_play(view, without=player.seat)) > 1:
        outcome = _("If you accept, it leaves the game and the others play on.")
    elif rated:
        outcome = _("If you accept, the game ends and counts as a win for your rating.")
    else:
        outcome = _("If you accept, the game ends and you win.")
    heading = _("{name} offers to resign").format(name=player.name)
    details = "\n".join([_("It sees no way left to win."), outcome])
    accept = button(_("Accept"), lambda: answer(True))
    play_on = button(_("Play on"), lambda: answer(False))
    for each in (accept, play_on):
        each.setAutoDefault(True)
    card = framed(
        column(
            picture_label(seat_tag(player.seat, player.colour), scaled(48)),
            label(heading, "heading", wrap=True, centred=True),
            label(details, "muted", wrap=True, centred=True),
            row(None, accept, play_on, None),
            spacing=12,
            margin=20,
        ),
        "card",
    )
    escape = action(card, _("Play on"), play_on.click, "Esc")
    escape.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    card.addAction(escape)
    card.setFocusProxy(play_on)
    return card


def headline(view: View, players: Sequence[Player]) -> str:
    """Who won a finished game."""
    winners = view.result.winners if view.result else ()
    if not winners:
        return _("Nobody wins")
    names = listed(players[seat].name for seat in winners)
    if len({view.sides[seat] for seat in winners}) > 1:
        return _("{names} share the win").format(names=names)
    return ngettext("{names} wins!", "{names} win!", len(winners)).format(names=names)


def closing_card(
    ui: GameUi,
    view: View,
    players: Sequence[Player],
    notes: Sequence[str],
    ways_on: Sequence[tuple[str, Callable[[], object]]],
) -> QFrame:
    """The first of the ways on gets the focus."""
    buttons = [button(text, run, "" if n else "primary") for n, (text, run) in enumerate(ways_on)]
    ways = QGridLayout()
    for index, each in enumerate(buttons):
        each.setAutoDefault(True)
        ways.addWidget(each, index // 2, index % 2)
    card = framed(
        column(
            picture_label(Art("trophy"), scaled(64)),
            label(headline(view, players), "title", wrap=True, centred=True),
            label(" ".join(notes), "muted", wrap=True, centred=True),
            _ranking(ui, view, players),
            ways,
            spacing=10,
            margin=20,
        ),
        "card",
    )
    card.setFocusProxy(buttons[0])
    return card


def _ranking(ui: GameUi, view: View, players: Sequence[Player]) -> QGridLayout:
    standings = ui.standings(view, players)
    winners = view.result.winners if view.result else ()

    def rank(player: Player) -> tuple[bool, int, int, bool, int]:
        """Teams stay together."""
        seat, side = player.seat, view.sides[player.seat]
        team = [other for other, its in enumerate(view.sides) if its == side]
        total = sum(standings[other].score + 1 for other in team if other not in view.out)
        return seat not in winners, -total, side, seat in view.out, -standings[seat].score

    cells = grid(10, 4)
    cells.setColumnStretch(2, 1)
    for line, player in enumerate(sorted(players, key=rank)):
        standing, look = standings[player.seat], "strong" if player.seat in winners else ""
        cells.addWidget(picture_label(seat_tag(player.seat, player.colour), scaled(22)), line, 0)
        cells.addWidget(label(player.name, look), line, 1)
        cells.addWidget(label(role_of(player, view), "small"), line, 2)
        cells.addWidget(label(str(standing.score), "strong"), line, 3)
    return cells
