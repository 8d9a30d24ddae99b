"""Editions and variants: getting their rules as a record, and telling which a game is played by."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine.catalogue import Catalogue
from engine.errors import one_line, quote
from engine.files.components import merged, read_printed
from engine.files.edition_files import changes_at
from engine.files.json_files import read_json
from engine.files.record import EDITIONS, FORMAT, PRINTED, TUNED, Record, on_top
from engine.files.validation import refuse
from engine.game import Game, read_record
from engine.i18n import N_, _
from engine.registry import game_type

__all__ = [
    "EDITIONS",
    "PRINTED",
    "TUNED",
    "UNNAMED",
    "changed_name",
    "changed_title",
    "edition_at",
    "explanations",
    "is_edition",
    "on_top",
    "read_variant",
    "same_rules",
    "shown_name",
    "title_of",
    "variant_from",
]

TITLE_LIMIT = 60
# Translators: in place of a variant's name.
UNNAMED = N_("No name yet")
"""Files hold this name in English, and `shown_name` translates it."""
# Translators: rules that started from a variant, or from the edition "As printed" or "Tuned".
CHANGED = N_("{edition}, changed")

_MAP_TITLES = Catalogue[Callable[[str], str]](
    "engine.games.{}.named_maps", "map_title", default=lambda _game: lambda name: name
)
_printed = cache(read_printed)


def edition_at(game: str, edition: str, players: int, team_size: int = 1) -> Record:
    """An edition as it is shipped for this table, with its options and components written out."""
    table = {"game": game, "players": players, "team_size": team_size}
    return read_record({"format": FORMAT, **table, "edition": edition})


def read_variant(
    path: Path, players: int | None = None, team_size: int | None = None, *, game: str | None = None
) -> Record:
    """The variant in a file, as `variant_from` gives it."""
    return variant_from(read_json(path), players, team_size, game=game)


def variant_from(
    data: Any, players: int | None = None, team_size: int | None = None, *, game: str | None = None
) -> Record:
    """A variant's name and rules at a table, which by default is the one that it suggests.

    Raises GameFileError if it is no variant, is not one of `game`, or cannot be played there.
    """
    own = read_record(data)
    _check_variant(own, game)
    players = own.players if players is None else players
    if team_size is None:
        team_size = own.team_size if players == own.players else 1
    table = {"players": players, "team_size": team_size}
    # A variant that only names an edition gets what that edition has for the other table.
    rest = {key: value for key, value in data.items() if key.strip().lower() not in table}
    moved = read_record(rest | table)
    variant = replace(
        edition_at(own.game, own.edition, players, team_size),
        name=own.name,
        options=moved.options,
        components=moved.components,
    )
    if players == own.players:
        variant = replace(variant, seat_options=own.seat_options, head_start=own.head_start)
    Game(variant)
    return variant


def _check_variant(record: Record, game: str | None) -> None:
    if game is not None and game != record.game:
        message = _("this is a variant of {found}, not of {wanted}")
        refuse("game", message.format(found=quote(record.game), wanted=quote(game)))
    if record.moves:
        # Translators: "none" means no moves.
        refuse("moves", _("a variant file has none, so this is a saved game"))
    if record.position is not None:
        # Translators: "none" means no position.
        refuse("position", _("a variant starts from the set-up, so it has none"))
    if not record.name:
        # Translators: "one" is a name.
        refuse("name", _("a variant file needs one, as a text"))


def same_rules(one: Record, other: Record) -> bool:
    """Whether the same options and components are in force, however they are spelled."""
    return _rules_of(one) == _rules_of(other)


def _rules_of(record: Record) -> tuple[object, ...]:
    options = game_type(record.game).options_in_force(record)
    return record.game, options, merged(_printed(record.game), record.components or {})


def is_edition(record: Record, edition: str) -> bool:
    """Whether a game is played by this edition as it is shipped now, whatever its file says."""
    return same_rules(record, edition_at(record.game, edition, record.players, record.team_size))


def title_of(record: Record) -> str:
    """Such as "Tuned", "Tuned, changed" or "Variant: Fast haulers"."""
    if record.mission:
        return _("Mission: {name}").format(name=one_line(_(record.mission.name), TITLE_LIMIT))
    if record.name:
        return _("Variant: {name}").format(
            name=one_line(shown_name(record.game, record.name), TITLE_LIMIT)
        )
    if is_edition(record, record.edition):
        return _(EDITIONS[record.edition])
    return changed_title(record.edition)


def changed_title(edition: str) -> str:
    return _(CHANGED).format(edition=_(EDITIONS[edition]))


def changed_name(variant: str) -> str:
    """For a file, so in English."""
    return CHANGED.format(edition=variant)


def shown_name(game: str, variant: str) -> str:
    """The parts of a name that the app has made are translated, and its author's words are not."""
    if (before := variant.removesuffix(changed_name(""))) != variant:
        return _(CHANGED).format(edition=shown_name(game, before))
    return _(UNNAMED) if variant == UNNAMED else _MAP_TITLES[game](variant)


def explanations(record: Record) -> list[str]:
    """A line for each change of the record's edition that is in force in this game."""
    changes = changes_at(record)
    return [_(change.say) for change in changes if same_rules(record, change.made_in(record))]
