"""Entering a game's achievements in its players' profiles, and announcing them."""

import logging
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.play.achievements import Achievement, earned_in, is_real
from app.play.session import Session
from app.services import Services
from app.storage.database import StorageError
from app.storage.profiles import Profile
from app.toolkit.pictures import Art
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, label, picture_label, row
from engine.files.record import HUMAN
from engine.i18n import _, ngettext

logger = logging.getLogger(__name__)


class Awards(QObject):
    """It lasts as long as its session. Only a game that is in a profile earns anything there."""

    def __init__(self, session: Session, services: Services) -> None:
        super().__init__(session)
        self._session = session
        self._services = services
        self._new: dict[str, list[Achievement]] = {}  # by the profile's name
        session.changed.connect(self._follow)
        self._follow()  # the app may have been killed between the result and this entry

    def _follow(self) -> None:
        self._new = self._award(lambda seat: earned_in(self._session.game, seat)) or self._new

    def award(self, achievement: Achievement) -> bool:
        """For what is done with the finished game. True if it is new to anybody."""
        return bool(self._award(lambda _seat: [achievement]))

    def _award(
        self, earned: Callable[[int], Sequence[Achievement]]
    ) -> dict[str, list[Achievement]]:
        game, new = self._session.game, {}
        if game.result is None:
            return {}
        try:
            for profile in self._services.profiles.unassisted_in(game.rated or game.save_id or ""):
                if (seat := self._seat_of(profile)) is not None and is_real(game, seat):
                    found = {each.key: each for each in earned(seat)}
                    if keys := self._services.milestones.add(profile, found):
                        new[profile.name] = [found[key] for key in keys]
        except StorageError as error:  # opening the finished game again enters them
            logger.warning("The achievements could not be saved: %s", error)
        return new

    def _seat_of(self, profile: Profile) -> int | None:
        humans = {n: it.name for n, it in enumerate(self._session.game.seats) if it.player == HUMAN}
        name = profile.name.casefold()
        return next(
            (n for n, it in humans.items() if len(humans) == 1 or it.casefold() == name), None
        )

    def announcement(self) -> QWidget:
        """For the ending. It is empty if there is nothing new."""
        whole = column(spacing=4)
        for name, achievements in self._new.items():
            titles = " · ".join(_(each.title) for each in achievements)
            heading = ngettext(
                "{name} earns an achievement", "{name} earns achievements", len(achievements)
            )
            words = column(
                label(heading.format(name=name), "caption", wrap=True),
                label(titles, "bold", wrap=True),
                *(
                    label(_(it.task), "small", wrap=True)
                    for it in achievements
                    if len(achievements) == 1
                ),
                spacing=0,
            )
            parts = row(picture_label(Art(achievements[0].art), scaled(34)), words, margin=5)
            parts.setStretch(1, 1)
            whole.addWidget(card := framed(parts, "question"))
            card.setToolTip("\n".join(f"{_(it.title)} · {_(it.task)}" for it in achievements))
        return framed(whole)
