"""What the new-game dialog and the rules page say about a game's edition."""

from engine.editions import PRINTED, explanations, is_edition
from engine.files.record import Record
from engine.i18n import _


def about_edition(record: Record) -> list[str]:
    """A few lines on how the game differs from the printed one, and why."""
    lines = explanations(record)
    if record.name:
        return [_("This variant has options and components of its own."), *lines]
    if not is_edition(record, record.edition):
        return [*lines, _("Some options or components are not those of this edition.")]
    if record.edition == PRINTED:
        return [_("This is the game as its rulebook has it.")]
    return lines or [_("With these players, nothing differs from the printed game.")]
