"""What the balance lab counts in a game of The Mining Game."""

from collections import Counter
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.core.notation import word
from engine.games.mining_game.agency import AGENCY, turns_of
from engine.games.mining_game.components import Effect
from engine.games.mining_game.ending import points_of
from engine.games.mining_game.events import (
    CardDrawn,
    Claimed,
    EndAnnounced,
    Graduated,
    Renewed,
    Tried,
)
from engine.games.mining_game.labels import EFFECT_LABELS, SCORE_LABELS
from engine.games.mining_game.model import Cause, Position
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_
from engine.kernel.bits import among, members


def _sites_in(view: MiningGameView) -> dict[str, str]:
    components = view.components
    sites = members(components.sites)
    return {components.space_words[site]: components.places[site].name for site in sites}


COUNTED = (
    Metric("winner_points", N_("The winner's points"), SCORE_LABELS),
    Metric("claimed", N_("Sites claimed"), parts_in=_sites_in),
    Metric("contracts", N_("Sites claimed by contractor")),
    Metric(
        "events",
        N_("Event cards drawn"),
        {word(effect): label for effect, label in EFFECT_LABELS.items()},
    ),
    Metric(
        "tries",
        N_("Tries for each success"),
        {"papers": N_("Degrees and permits"), "sites": SCORE_LABELS["sites"]},
    ),
    Metric(
        "announced_by",
        N_("What started the race"),
        {
            "player": N_("A player's announcement"),
            "delivery": N_("The sale of a Product"),
            "all-sites": N_("The claim of the last site"),
            "late-round": N_("The round limit"),
        },
    ),
    Metric("race_rounds", N_("Rounds of the race")),
    Metric(
        "permit_rounds",
        N_("Rounds that a lost permit costs"),
        about=N_("The turns that a player begins without a permit, for each permit that is lost."),
        per="permits_lost",
        since=2,
    ),
)


def _count(events: Sequence[Event], view: MiningGameView) -> dict[str, float]:
    components, counts = view.components, Counter[str]()
    failures, successes = Counter[str](), Counter[str]()
    for event in events:
        match event:
            case Claimed(place=site, by_contractor=by_contractor):
                counts[f"claimed.{components.space_words[site]}"] += 1
                counts["contracts"] += by_contractor
                successes["sites"] += 1
            case Graduated() | Renewed():
                successes["papers"] += 1
            case Tried(place=place, passed=False):
                failures["sites" if among(components.sites, place) else "papers"] += 1
            case CardDrawn(card=card):
                counts[f"events.{word(Effect(components.effect[card]))}"] += 1
            case EndAnnounced(cause=cause, last_round=last):
                counts[f"announced_by.{word(Cause(cause))}"] = 1
                counts["race_rounds"] = view.round - (last - components.race_rounds)
    counts["permits_lost"] = counts["events.lost-permit"]
    counts["permit_rounds"] = sum(not turn.has_permit for turn in turns_of(events, view))
    tries = {f"tries.{key}": 1 + failures[key] / count for key, count in successes.items()}
    return {**counts, **tries, **_winner_points(view)}


def _winner_points(view: MiningGameView) -> dict[str, float]:
    if view.result is None:
        return {}
    score = view.players[view.result.winners[0]].score
    return {f"winner_points.{key}": points for key, points in score._asdict().items()}


def _score(position: Position, seat: int) -> float:
    return (
        0 if among(position.out, seat) else points_of(position.components, position.players[seat])
    )


METRICS = Metrics(
    endings={
        "museum": N_("Somebody reached the Museum"),
        "round-limit": N_("Nobody reached the Museum in time"),
        "last-player": N_("All the others resigned"),
    },
    score=_score,
    figures=COUNTED,
    count=_count,
    goals=("museum",),
    forced_by="announced_by.late-round",
    agency=AGENCY,
)
