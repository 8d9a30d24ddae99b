"""Looking up messages, and writing numbers."""

import pytest

from engine.errors import one_line
from engine.i18n import NC_, _, decimal, trimmed


def test_a_context_never_shows():
    assert _(NC_("verb", "Mine")) == "Mine"


def test_an_empty_text_stays_empty_in_any_language(pseudo_language):
    assert _("") == ""


@pytest.mark.parametrize(
    ("value", "fixed", "short"),
    [
        (1234.5, "1,234.50", "1,234.5"),
        (2, "2.00", "2"),
        (-0.001, "0.00", "0"),
        (0.126, "0.13", "0.13"),
    ],
)
def test_numbers_in_english(value, fixed, short):
    assert (decimal(value, 2), trimmed(value)) == (fixed, short)


def test_a_no_break_space_survives_where_control_characters_do_not():
    french = "Niveau\N{NO-BREAK SPACE}: 4\N{NARROW NO-BREAK SPACE}%"
    assert one_line(french + "\n\x1b\N{LINE SEPARATOR}", 60) == french + "???"
