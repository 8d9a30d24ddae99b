"""Showing hints, which are as private as the secrets that they draw on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ai.coach.hints import hints_from, survey
from ai.coach.missions import towards_goal
from ai.coach.outlook import Outlook
from ai.rivals.imagine import imagine
from app.coach.hint_texts import HintTexts
from app.coach.move_list import Item, MoveList, Waiting
from app.display.announcer import Topic
from app.display.display import Display
from app.display.panels.banner import Banner
from app.play.session import Phase, Session
from app.play.words import percent
from app.table.effects import GOOD_PLATE
from app.table.interface import Tone
from app.table.layout import MoveBinding
from app.table.suggestion import PLAN_PLATE
from app.table.table import Table
from app.toolkit.pictures import Tag
from app.toolkit.speech import sentences
from app.toolkit.widgets import column, framed, label
from engine.core.referee import View
from engine.game import Game
from engine.i18n import _


@dataclass(frozen=True)
class _Hint:
    move: str
    item: Item
    tag: Tag | None = None
    plan: Sequence[MoveBinding] = ()


class Hinter:
    def __init__(self, session: Session, display: Display, banner: Banner) -> None:
        self._session = session
        self._display = display
        self._banner = banner
        self._held: tuple[View, list[_Hint]] | None = None  # with the position that they are for
        self._on_show = False
        self._following: View | None = None  # where a hint was played that has a plan
        self._is_unasked = False
        self.list = MoveList(_("Hints"))
        self.list.pointed.connect(self._point_out)
        self.list.chosen.connect(self._play_hint)
        self.plan = label(look="small", wrap=True)
        self.plan.setContentsMargins(10, 0, 0, 0)  # in line with the cards' words
        self.waiting = Waiting(_("Thinking…"), self._cancel)
        self.panel = framed(column(self.waiting, self.list, self.plan, spacing=4))
        display.table.followed.connect(self._play)
        self.refresh()

    @property
    def spoken(self) -> str:
        """The hints on show, for a screen reader."""
        if not (self._held and self._on_show):
            return ""
        best, *others = (hint.item for hint in self._held[1])
        texts = [_offer_of(best), best.figure, best.detail, *_steps_of(self._held[1][0])]
        for item in others:
            texts += [_("Another move: {move}").format(move=item.title), item.figure]
        return sentences(texts)

    def ask(self) -> None:
        self._is_unasked = False
        self._display.animator.skip()
        if move := self._session.scripted_hint():
            self._hold_one(move, "")
            return
        game = self._session.game
        # A chance to win would ignore any further part of a goal, such as a deadline.
        if game.progress is None or (game.progress.needs_win and len(game.progress.goal) == 1):
            self._session.consult(survey, self._receive)
        else:
            self._session.consult(partial(towards_goal, mission=game.progress), self._receive_move)
        self.refresh()

    def _receive_move(self, move: int) -> None:
        why = _("The coach would play this for the mission's goal.")
        self._hold_one(self._session.game.referee.spell(move), why)

    def _hold_one(self, move: str, why: str) -> None:
        deed = self._display.table.selection.bindings[move].deed
        self._hold([_Hint(move, Item(deed, "", why))])

    def _cancel(self) -> None:
        self._session.interrupt()
        self._session.proceed()

    def _receive(self, outlooks: Sequence[Outlook]) -> None:
        table, game = self._display.table, self._session.game
        spell, bindings = game.referee.spell, table.selection.bindings
        if self._is_unasked and table.selection.picked:  # the player has begun a move of their own
            self.refresh()
            return

        def warning(move: int) -> str:
            lines = (each.details for each in table.cautions(spell(move)))
            return " ".join(" ".join(lines).replace("•", "").split())

        def deed(move: int) -> str:
            return bindings[spell(move)].deed

        # Two ships of a kind may do what reads as one move.
        deeds = [deed(each.move) for each in outlooks]
        distinct = [outlooks[deeds.index(each)] for each in dict.fromkeys(deeds)]
        hints = hints_from(distinct, lambda move: bool(warning(move)))
        items = HintTexts(hints, self._display.ui.stakes, deed, warning).items()
        shown = []
        for each, item in zip([hints.best, *hints.others], items, strict=True):
            is_worse = hints.best.beats(each)
            figure = percent(each.chance) if is_worse or each is hints.best else "="
            tag = Tag(figure, PLAN_PLATE if is_worse else GOOD_PLATE)
            shown.append(_Hint(spell(each.move), item, tag, _plan_of(game, each, table)))
        self._hold(shown)

    def _hold(self, hints: list[_Hint]) -> None:
        self._held, self._on_show = (self._session.public, hints), False
        if self._session.may_peek:
            self._banner.notify(_("The hint draws on your secrets. Peek to see it."), lasting=True)
        self.refresh()

    def refresh(self) -> None:
        """Call it whenever the table has been drawn anew."""
        session = self._session
        if self._held and self._held[0] is not session.public:
            self._held, self._on_show = None, False
            self._display.announcer.say(Topic.COACH)  # it may still be waiting to be spoken
        choosing = session.phase is Phase.CHOOSING
        if self._following and session.phase is not Phase.SHOWING:
            before, self._following, now = self._following, None, session.public
            if choosing and (now.round, now.turn) == (before.round, before.turn):
                self._is_unasked = True
                session.consult(survey, self._receive)
        hidden = session.may_peek and not session.privacy.peeking
        was_on_show, self._on_show = self._on_show, bool(self._held) and choosing and not hidden
        if self._held and self._on_show:
            self.list.present([hint.item for hint in self._held[1]])
            self._point_out(0)
            if not was_on_show:  # a plan's reasons were heard with its first move
                words = _offer_of(self._held[1][0].item) if self._is_unasked else self.spoken
                self._display.announcer.say(Topic.COACH, words)
            self._display.announcer.say(Topic.PROMPT)  # the hint has taken its place
        else:
            self.list.present([])
            self.plan.hide()
            if was_on_show and choosing:
                self._banner.end_notice()
                self._display.table.suggestion.clear()
        self.waiting.setVisible(session.is_advising)
        self.panel.setVisible(session.is_advising or self._on_show)

    def _point_out(self, index: int) -> None:
        if self._held and self._on_show:
            hints = self._held[1]
            hint, tags = hints[index], {each.move: each.tag for each in hints if each.tag}
            self._display.table.suggest(hint.move, tags, hint.plan)
            self.list.mark(index)
            self.plan.setText("\n".join(_steps_of(hint)))
            self.plan.setVisible(bool(hint.plan))
            self._banner.notify(_offer_of(hint.item), Tone.GOOD, lasting=True, aloud=False)

    def _play_hint(self, index: int) -> None:
        if self._held:
            self._play(self._held[1][index].move)

    def _play(self, move: str) -> None:
        """It asks no warning, which the hint has answered. After a plan's move comes its next."""
        hints = self._held[1] if self._held else []
        has_plan = any(hint.move == move and hint.plan for hint in hints)
        self._following = self._session.public if has_plan else None
        self._session.choose(move)


def _offer_of(item: Item) -> str:
    # Translators: {move} is a move, such as "Move scout 1 to E9".
    return _("Hint: {move}. Press Enter to play it.").format(move=item.title)


def _steps_of(hint: _Hint) -> list[str]:
    steps = [f"{number}. {each.deed}" for number, each in enumerate(hint.plan, 2)]
    # Translators: the further moves of the turn follow, one a line.
    return [_("After “{move}”:").format(move=hint.item.title), *steps] if steps else []


def _plan_of(game: Game, outlook: Outlook, table: Table[Any, Any]) -> list[MoveBinding]:
    """As the moves would be offered in a world that is true to what the seat knows."""
    if not outlook.plan:
        return []
    world, plan = imagine(game), []
    world.play(world.referee.spell(outlook.move))
    for code in outlook.plan:
        if world.to_move != game.to_move or code not in world.referee.legal_moves():
            break
        move = world.referee.spell(code)
        plan.append(table.binding_in(world.view(world.to_move), world.referee.choices(), move))
        world.play(move)
    return plan
