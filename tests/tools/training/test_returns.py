import numpy as np
import pytest

from ai.net.description import STYLE_ROWS
from ai.self_play.layout import COLUMNS, Column
from tools.training.experience import gains, style_returns
from tools.training.parts import first_parts, inherited, quantised


def game_of(*steps):
    """Each step gives its columns by name."""
    table = np.zeros((1, len(steps), COLUMNS))
    for row, step in zip(table[0], steps, strict=True):
        for name, number in step.items():
            row[Column[name.upper()]] = number
    return table


def test_a_gain_flows_back_by_lambda_but_not_into_the_game_before():
    steps = game_of({"after": 0.1}, {"after": 0.2, "ended": 1}, {"after": 0.4}, {"after": 0.8})
    assert gains(steps, 0.5)[0, :, 0] == pytest.approx([0.2, 0.2, 0.8, 0.8])


def test_a_move_made_at_random_teaches_nothing_and_hides_what_follows():
    steps = game_of({"after": 0.1}, {"before": 0.9, "strayed": 1}, {"after": 0.4})
    assert gains(steps, 0.5)[0, :, 0] == pytest.approx([0.1, 0, 0.4])


def test_a_styles_reward_goes_only_to_earlier_moves_of_the_same_seat_and_game():
    steps = game_of({"ended": 1}, {}, {"seat": 1}, {"reward": 1})
    assert style_returns(steps, 0.5)[0] == pytest.approx([0, 0.5, 0, 1])


def test_inherited_weights_keep_the_rows_of_the_facts_that_are_unchanged():
    parts = first_parts(STYLE_ROWS + 5, 0)
    parts["move_table"][STYLE_ROWS:] = np.arange(1, 6)[:, None]
    old, new = {"A": (2,), "B": (1, 2), "C": (1,)}, {"C": (2,), "B": (1, 2)}
    found = inherited(quantised(parts), old, new)
    assert list(found["move_table"][STYLE_ROWS:, 0]) == [0, 0, 3, 4]
    np.testing.assert_allclose(found["own_matrix"], parts["own_matrix"], atol=0.001)
