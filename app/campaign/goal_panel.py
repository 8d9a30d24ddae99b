"""The goal of the mission in hand, which is always beside the board."""

from PySide6.QtWidgets import QFrame

from app.campaign.objectives import Objectives
from app.play.session import Session
from app.toolkit.questions import tell
from app.toolkit.widgets import action, column, label, styled
from engine.files.mission import Mission
from engine.i18n import _, pgettext


class GoalPanel(QFrame):
    def __init__(self, session: Session, mission: Mission) -> None:
        super().__init__()
        styled(self, "card")
        self._session = session
        self._mission = mission
        self.setWindowTitle(pgettext("of a mission", "Goal"))
        self.setAccessibleName(pgettext("of a mission", "Goal"))
        self.briefing = action(self, pgettext("View menu", "&Briefing…"), self._brief, "B")
        self.briefing.setEnabled(bool(mission.briefing))
        self._objectives = Objectives(session.game.progress_after(0))
        name = label(_(mission.name), "caption", wrap=True)
        name.setMinimumWidth(1)
        self.setLayout(column(name, self._objectives, spacing=3, margin=7))

    def follow(self, moves: int) -> None:
        """Stars that help has put out of reach are no longer listed."""
        game = self._session.game
        self._objectives.show_counts(game.progress_after(moves))
        self._objectives.offer_bonuses(offered=not game.assisted)

    def _brief(self) -> None:
        tell(self.window(), _(self._mission.name), _(self._mission.briefing))
