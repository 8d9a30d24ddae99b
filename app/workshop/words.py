"""Fields and their values, as a designer reads them."""

from app.workshop.faults import limits_of
from app.workshop.fields import Field, Place
from engine.i18n import _, pgettext

FAULT_MARK = "\N{WARNING SIGN}"
CHANGE_MARK = "\N{BLACK CIRCLE}"


def spelled(field: Field) -> str:
    """Its value in a few words. A blank gives no text."""
    if field.is_leaf:
        value = field.value
        titles = [title for choice, title in (field.choices or {}).items() if choice == value]
        return titles[0] if titles else "" if value is None else str(value)
    parts = [each for each in field.children.values() if each.value is not None]
    if isinstance(field.value, dict):
        return ", ".join(f"{each.label} {spelled(each)}" for each in parts)
    return ", ".join(map(spelled, parts))


def was(field: Field) -> str:
    """What the original has, if that differs."""
    if field.original is None or not field.is_changed:
        return ""
    # Translators: as in "It was not set."
    return spelled(field.original) or pgettext("a field's earlier value", "not set")


def history_of(field: Field) -> str:
    """A sentence, or nothing if it is as in the original."""
    if field.original is None:
        # Translators: here and below, "it" is a field of a form.
        return _("It is new.")
    return _("It was {value}.").format(value=was(field)) if was(field) else ""


def blank_of(field: Field) -> str:
    """What stands for no value."""
    if field.usual is None:
        return pgettext("a field's value", "Not set")
    return _("Not set, so it is {value}").format(value=field.usual)


def help_of(field: Field) -> str:
    about = _(field.caption.about) if field.caption.about else ""
    return f"{about} {limits_of(field)}".strip()


def marked(text: str, mark: str) -> str:
    return f"{mark} {text}" if text else ""


def state_of(title: str, *, has_fault: bool, is_changed: bool) -> str:
    """What the marks say of a page or a row, for a screen reader."""
    if has_fault:
        # Translators: in these two, {title} is a page of the workshop or a row of a table.
        return _("{title}, with a fault").format(title=title)
    return _("{title}, with changes").format(title=title) if is_changed else title


def row_title(row: Field) -> str:
    """A row of a list goes by its name or its id, where it has one."""
    return row.name or row.label


def full_title(root: Field, place: Place) -> str:
    """Such as "Ships, Hauler, Range"."""
    steps = (root.nearest(place[:length]) for length in range(2, len(place) + 1))
    return ", ".join(map(row_title, dict.fromkeys(steps)))
