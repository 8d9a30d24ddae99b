"""What each hint says: its figure, and how it compares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ai.coach.hints import Hints
from ai.coach.outlook import Outlook
from ai.coach.reasons import Horizon, Stake, reasons_for
from app.coach.move_list import Item
from app.coach.words import risk_taken, sentence, why_better, why_worse
from app.play.words import percent
from engine.i18n import _, pgettext


@dataclass(frozen=True)
class HintTexts:
    hints: Hints
    stakes: Sequence[Stake]
    deed: Callable[[int], str]
    warning: Callable[[int], str]  # what the table would ask before a move, if anything

    def items(self) -> list[Item]:
        best = self.hints.best
        first = Item(self.deed(best.move), _to_win(best), " ".join(filter(None, self._case())))
        return [first, *map(self._other, self.hints.others)]

    def _case(self) -> list[str]:
        best, foil = self.hints.best, self.hints.foil
        if foil is None:
            return [_("It is your only move.")]
        fields = {"move": self.deed(foil.move), "chance": percent(foil.chance)}
        warning, parts = self.warning(best.move), []
        if warning:
            parts += [_("This move goes against a warning."), warning]
        if not best.beats(foil):
            return [*parts, _("No move is plainly better or worse here."), self._edge(best, foil)]
        if warning:
            # Translators: "it" is the move suggested. {chance} is the other move's chance to win.
            text = _("It still beats “{move}” ({chance}).")
        else:
            # Translators: "it" is the move suggested. {chance} is the other move's chance to win.
            text = _("It beats “{move}” ({chance}).")
        parts += [text.format(**fields), why_better(best, foil, self.stakes)]
        if risk := risk_taken(best, foil, self.stakes):
            parts += [_("That is worth a risk."), risk]
        return parts

    def _edge(self, best: Outlook, foil: Outlook) -> str:
        """What sets it apart from an equal move, if anything does."""
        reasons = reasons_for(best.changes, foil.changes, self.stakes)
        if not reasons:
            return ""
        text = _("Compare this move with “{move}”.").format(move=self.deed(foil.move))
        return f"{text} {sentence(reasons[0])}"

    def _other(self, other: Outlook) -> Item:
        best, deed = self.hints.best, self.deed(other.move)
        if best.beats(other):
            is_told = other is self.hints.foil
            detail = "" if is_told else why_worse(other, best, self.stakes, most=1)
            return Item(deed, _to_win(other), detail)
        # Translators: this move is as good as the best one. At most 14 letters.
        return Item(deed, pgettext("a move", "As good"), self._drawback(other))

    def _drawback(self, equal: Outlook) -> str:
        """What a player can see against an equal move. Left unsaid, it would look overlooked."""
        best = self.hints.best
        if risk := risk_taken(equal, best, self.stakes):
            return " ".join([_("But this move is riskier."), risk])
        for reason in reasons_for(best.changes, equal.changes, self.stakes):
            if reason.horizon is Horizon.TURN:
                return " ".join([_("But this move does less now."), sentence(reason.reversed())])
        return ""


def _to_win(outlook: Outlook) -> str:
    # Translators: the chance of winning the game, as in "45% to win". Room is tight.
    return _("{chance} to win").format(chance=percent(outlook.chance))
