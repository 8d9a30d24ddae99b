"""What can be wrong with a message, or with its translation."""

import gettext
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter

from babel.messages.catalog import Catalog, Message

ENTITY = r"&#?\w+;"
MARKUP = re.compile(rf"</?[a-z][^<>]*>|{ENTITY}")
MNEMONIC = re.compile(rf"(?<!&)(?!{ENTITY})&\w")
SHORTCUT = re.compile(r"(\w+\+)+\w+")  # a lesson's {Ctrl+Z}, which each system spells its own way


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A message has one form, or one for each kind of count."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def fields(text: str) -> set[str]:
    """Each as it stands between its braces. Raises ValueError if the braces do not pair."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _words, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def faults_of_template(template: Catalog) -> Iterator[str]:
    """A field is a plain name. With a format of its own, it would write numbers as English does."""
    for message in messages(template):
        names = {name for form in forms(message.id) for name in fields(form)}
        for name in sorted(
            name for name in names if not (name.isidentifier() or SHORTCUT.fullmatch(name))
        ):
            yield f"{describe(message)}: the field {{{name}}} is not a plain name"


def faults_of(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """All that keeps a catalogue from being whole and up to date."""
    for wanted in messages(template):
        message = catalogue.get(wanted.id, wanted.context)
        if message is None or not all(forms(message.string)):
            yield f"{describe(wanted)}: not translated"
        elif message.fuzzy or forms(message.id) != forms(wanted.id):
            yield f"{describe(wanted)}: the English has changed, so the translation needs work"
        elif fault := breakage(message, catalogue):
            yield f"{describe(wanted)}: {fault}"
    for message in messages(catalogue):
        if template.get(message.id, message.context) is None:
            yield f"{describe(message)}: no longer used"


def breakage(message: Message, catalogue: Catalog) -> str:
    """Why the app could not show this translation rightly. Empty if it could."""
    english = forms(message.id)
    for_several = _forms_for_several(catalogue.plural_expr)
    for index, text in enumerate(forms(message.string)):
        # As in "a ship", a form that is only for one thing may leave out the count.
        source = english[-1] if index in for_several else english[0]
        try:
            found = fields(text)
        except ValueError:
            return "a brace has no partner"
        if unknown := found - fields(english[0]) - fields(english[-1]):
            return f"there is no field {{{min(unknown)}}}"
        if lost := fields(source) & fields(english[-1]) - found:
            return f"the field {{{min(lost)}}} is missing"
        if sorted(MARKUP.findall(text)) != sorted(MARKUP.findall(source)):
            return "the markup differs"
        if len(MNEMONIC.findall(text)) != len(MNEMONIC.findall(source)):
            return "an & marks a key, so it must be there just as often as in the English"
    return ""


@cache
def _forms_for_several(plural_rule: str) -> frozenset[int]:
    return frozenset(map(gettext.c2py(plural_rule), range(2, 200)))


def messages(catalogue: Catalog) -> list[Message]:
    """Without the header."""
    return [message for message in catalogue if message.id]


def describe(message: Message) -> str:
    context = f"{message.context}|" if message.context else ""
    return f'"{context}{forms(message.id)[0]}"'
