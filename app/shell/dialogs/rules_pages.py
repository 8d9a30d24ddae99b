"""The text of the rules, filled in for the game in hand."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import resources
from app.games.registry import GAME_UIS
from app.play.edition_words import about_edition
from app.play.words import labelled, written
from engine.core.options import Option, Value
from engine.editions import title_of
from engine.files.record import Record
from engine.i18n import _, decimal, pgettext
from engine.registry import GAME_TYPES

WORDS = {"name", "text", "also"}
PICTURES = {"picture", "diagram"}


@dataclass(frozen=True)
class Part:
    """A `[[topic.part]]` of a file in resources/rules.

    Its name and text may have blanks such as {ore_goal}, for an option, `players`, `team_size`,
    a number of the game's `Components` or one of its `rule_fields`.
    With `when = { field = [values] }` it is shown only under those values.
    With `each = "field"` it is repeated for every table of blanks in that list.
    """

    text: str
    name: str = ""
    picture: str = ""  # an illustration to put beside it
    diagram: str = ""  # or one to put below it
    also: str = ""  # more words by which a search finds it


@dataclass(frozen=True)
class Topic:
    title: str
    parts: list[Part]


def rule_values(record: Record) -> dict[str, Any]:
    """What fills the blanks of the rules pages and of the lessons."""
    kind = GAME_TYPES[record.game]
    options = kind.options_in_force(record)
    table = {**options, "players": record.players, "team_size": record.team_size}
    components = kind.components(record.components or {})
    numbers = {key: value for key, value in vars(components).items() if isinstance(value, int)}
    return {**numbers, **table, **GAME_UIS[record.game].rule_fields(components, table)}


def read_topics(record: Record) -> list[Topic]:
    kind, values = GAME_TYPES[record.game], rule_values(record)
    pages = tomllib.loads((resources.ROOT / "rules" / f"{record.game}.toml").read_text("utf-8"))
    topics = [
        Topic(
            pgettext(record.game, topic["title"]),
            [part for each in topic["part"] for part in _parts(each, values, record.game)],
        )
        for topic in pages["topic"]
    ]
    options = kind.options_in_force(record)
    in_force = [_option_part(option, options[option.key]) for option in kind.options]
    topics += [_edition_topic(record), Topic(_("Options in force"), in_force)]
    return [topic for topic in topics if topic.parts]


def _edition_topic(record: Record) -> Topic:
    first, *others = about_edition(record)
    # Translators: unseen words by which a search of the rules finds the page on the edition
    also = _("edition variant tuned printed differences changes")
    return Topic(_("This edition"), [Part(first, title_of(record), also=also), *map(Part, others)])


def _parts(fields: dict[str, Any], values: Mapping[str, Any], game_id: str) -> Iterator[Part]:
    for item in values[fields["each"]] if "each" in fields else [{}]:
        blanks = {**values, **item}
        if all(blanks[key] in allowed for key, allowed in fields.get("when", {}).items()):
            words = {
                key: pgettext(game_id, fields[key]).format(**written(blanks))
                for key in fields.keys() & WORDS
            }
            pictures = {key: fields[key].format(**blanks) for key in fields.keys() & PICTURES}
            yield Part(**words, **pictures)


def _option_part(option: Option, value: Value) -> Part:
    names = {} if isinstance(option.choices, range) else option.choices
    chosen = _(names[value]) if value in names else decimal(int(value))
    return Part(_(option.about), labelled(_(option.label), chosen))
