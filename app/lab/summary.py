"""A run at one moment, as the report, the window and the command all present it."""

from dataclasses import dataclass

from ai.lab.estimates import Estimate
from ai.lab.findings import Finding, Row, by_turn_order, findings, rival_title
from ai.lab.measures import GAMES
from ai.lab.plan import Plan
from ai.lab.results import Results
from app.lab import words
from engine.i18n import _

WIDEST_DOUBT = 0.4  # of a seat gap that is still worth a verdict
TRENDS = {1: " ▲", -1: " ▼", 0: ""}


@dataclass(frozen=True)
class Headline:
    row: Row
    is_share: bool
    about: str

    def value(self, index: int) -> str:
        estimate = self.row.estimates[index]
        return words.number(estimate.value, is_share=self.is_share) if estimate else words.NO_FIGURE

    def interval(self, index: int) -> str:
        estimate = self.row.estimates[index]
        return words.bounds(estimate, is_share=self.is_share) if estimate else ""


@dataclass(frozen=True)
class SetSummary:
    options: str
    games: int
    verdict: str


@dataclass(frozen=True)
class Summary:
    plan: Plan
    played: int
    sets: tuple[SetSummary, ...]
    headlines: tuple[Headline, ...]
    sections: dict[str, list[Finding]]

    @property
    def findings(self) -> list[Finding]:
        return [finding for section in self.sections.values() for finding in section]

    @property
    def note(self) -> str:
        """On the headlines."""
        trends = _("A triangle marks a clear difference from set A.") if self.sets[1:] else ""
        return f"{_('Under each figure is its 95% interval.')} {trends}".strip()


def summarise(results: Results) -> Summary:
    plan, indices = results.plan, range(len(results.plan.sets))

    def means(key: str, label: str, about: str) -> Headline:
        row = Row(key, label, tuple(tally.mean(key) for tally in results.tallies))
        return Headline(row, False, about)

    gap = Row("seat_gap", _("Seat gap"), tuple(map(results.seat_gap, indices)))
    headlines = [
        Headline(gap, True, _("The best seat's share of the wins, less the worst one's.")),
        means("rounds", _("Rounds"), _("The mean length of a game.")),
        means("decisions", _("Decisions"), _("The mean number of moves in a game, by all seats.")),
        means("lead_changes", _("Lead changes"), _("How often a game gets a new leader.")),
    ]
    if plan.skill_games:
        skill = Row("skill", _("Skill decides"), tuple(map(results.skill, indices)))
        headlines.append(
            Headline(skill, True, _("The share of games that the stronger rival's edge decides."))
        )
    sets = tuple(
        SetSummary(
            words.options_text(plan, index),
            round(results.tallies[index].total(GAMES)),
            " ".join(filter(None, (_on_seats(results, index), _on_skill(results, index)))),
        )
        for index in indices
    )
    return Summary(plan, results.played, sets, tuple(headlines), findings(results))


def trend(row: Row, index: int) -> int:
    """1 if a set's figure is clearly above the first set's, -1 if below, and otherwise 0."""
    first, this = row.estimates[0], row.estimates[index]
    if not (first and this and this.differs_from(first)):
        return 0
    return 1 if this.value > first.value else -1


def _on_seats(results: Results, index: int) -> str:
    gap = results.seat_gap(index)
    if not (gap and gap.interval):
        return ""
    if not gap.interval[0] and gap.interval[1] > WIDEST_DOUBT:
        return _("That is too few to judge the seats.")
    if not gap.interval[0]:
        message = _("No seat is shown to be favoured, though a gap of up to {gap} is possible.")
        return message.format(gap=words.number(gap.interval[1], is_share=True))
    rows = by_turn_order(results).rows
    ranked = sorted((share.value, row.label) for row in rows if (share := row.estimates[index]))
    best, worst = (
        f"{label}, {words.number(value, is_share=True)}" for value, label in (ranked[-1], ranked[0])
    )
    message = _("The seats are not equal. Best: {best}. Worst: {worst}.")
    if results.order_varies:
        message = _("The turn order matters. Best: {best}. Worst: {worst}.")
    return message.format(best=best, worst=worst)


def _on_skill(results: Results, index: int) -> str:
    wins: Estimate | None = results.tallies[index].share("skill")
    if not wins:
        return ""
    return _("“{rival}” won {share} of {games} for skill, where an equal would win {par}.").format(
        rival=rival_title(results.plan.skill_rivals[0]),
        share=words.number(wins.value, is_share=True),
        games=words.games(round(wins.size)),
        par=words.number(1 / results.plan.sides, is_share=True),
    )
