import pytest

from tests.app.workshop.designer import Designer


@pytest.fixture
def designer(open_app, ship):
    ship()
    made = open_app(Designer)
    made.window.commands.workshop.trigger()
    made.dialog.reject()
    return made
