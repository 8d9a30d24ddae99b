"""The card beside the star chart: one mission's briefing, its stars and its rivals."""

from collections.abc import Iterator

from PySide6.QtWidgets import QFrame, QWidget

from ai.rivals.missions import at_difficulty
from app.campaign.objectives import Objectives
from app.new_game.introduction import about_player, seated_introduction
from app.play.campaign import Campaign
from app.play.seating import players_of, role_of
from app.toolkit.widgets import column, framed, label
from engine.campaigns import table_of
from engine.files.mission import Difficulty
from engine.game import Game
from engine.i18n import _


def briefing_of(campaign: Campaign, key: str, difficulty: Difficulty) -> QFrame:
    mission = campaign.missions[key]
    title = label(_(mission.name), "heading", wrap=True)
    if not campaign.is_open(key):
        return framed(column(title, label(how_to_open(campaign, key), "muted", wrap=True), None))
    game = Game(at_difficulty(table_of(campaign.game, key), difficulty))
    objectives = Objectives(game.progress_after(0))
    objectives.show_stars(campaign.earned(key, difficulty))
    parts = [title, label(_(mission.briefing), wrap=True), objectives, *_others(game)]
    note = _("While you play, the key B shows the briefing again.")
    return framed(column(*parts, None, label(note, "small", wrap=True), spacing=10))


def how_to_open(campaign: Campaign, key: str) -> str:
    names = [_(campaign.missions[each].name) for each in campaign.missions[key].after]
    if len(names) == 1:
        # Translators: it is a mission, and {name} is another.
        return _("To open it, win {name}.").format(name=names[0])
    return _("To open it, win one of these missions: {names}.").format(names=", ".join(names))


def _others(game: Game) -> Iterator[QWidget]:
    """Without the record against them, which counts no missions."""
    progress, view = game.progress_after(0), game.view(None)
    for player in players_of(game.seats):
        if player.rival and player.seat not in view.out:
            # Translators: a heading for an ally, and then one for a rival, in a mission
            text = _("With {name}") if player.seat in progress.side else _("Against {name}")
            lines = [role_of(player, view), *about_player(player, game.type.id, None)]
            yield seated_introduction(player, text.format(name=player.name), lines)
