"""The Mining Game's options, and the rules that they select."""

from engine.core.notation import parse_word
from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.mining_game.model import MuseumRoll, Rules
from engine.i18n import N_

HEAD_START_STEP = 1000  # the money that each unit of a head start gives
HEAD_START_LIMIT = 15

OPTIONS = (
    Option(
        "equipment",
        N_("Use of equipment"),
        N_("Whether one equipment card is enough for all sites, or each site needs its own."),
        "lasting",
        {"lasting": N_("One card serves every site"), "per-site": N_("One card for each site")},
    ),
    Option(
        "counted_sites",
        N_("Sites that count for the race"),
        N_("Which sites count towards the sales that a player needs for the race home."),
        "all",
        {"all": N_("Any sites"), "mines": N_("Mines and deposits only")},
    ),
    Option(
        "museum_roll",
        N_("Reaching the Museum"),
        N_("Which rolls reach the Museum in the race. The more that do, the shorter the race."),
        "shortest",
        {
            "shortest": N_("Roll the exact distance"),
            # Translators: you may walk back and forth, to use up the whole roll.
            "any-path": N_("May double back"),
            "enough": N_("Roll the distance or more"),
        },
    ),
    Option(
        "race",
        N_("The race home"),
        N_("Whether one player announces a race for all, or each joins it by selling enough."),
        "announced",
        # Translators: both are said of the race home.
        {"announced": N_("Announced for all"), "earned": N_("Earned by each player")},
        house_rule=True,
    ),
    Option(
        "degree_first",
        N_("Buying equipment"),
        N_("Whether the companies sell only to players who have a degree."),
        False,
        {False: N_("At any time"), True: N_("After a degree")},
        house_rule=True,
    ),
    Option(
        "contractor",
        N_("The contractor"),
        N_("On call, the contractor claims any number of mines and deposits, and needs no roll."),
        "once",
        # Translators: both are said of the contractor.
        {"once": N_("Works once"), "on-call": N_("Always on call")},
        house_rule=True,
    ),
    Option(
        "sure_claims",
        N_("Tries for a site"),
        N_("Whether a player who keeps trying is sure to get a site, as with a degree."),
        False,
        # Translators: both are said of the tries for a site.
        {False: N_("Always need a roll"), True: N_("A later try is sure")},
        house_rule=True,
    ),
    Option(
        "lost_permit",
        N_("A lost permit"),
        N_("How a player who loses the permit gets to the permit office."),
        "walk",
        {"walk": N_("Walk to the office"), "summons": N_("Go straight there")},
        house_rule=True,
    ),
)


def rules_of(record: Record) -> Rules:
    values = resolve(OPTIONS, record.options)
    return Rules(
        players=record.players,
        equipment_per_site=values["equipment"] == "per-site",
        refineries_count=values["counted_sites"] == "all",
        museum_roll=parse_word(str(values["museum_roll"]), MuseumRoll),
        degree_first=bool(values["degree_first"]),
        contractor_on_call=values["contractor"] == "on-call",
        sure_claims=bool(values["sure_claims"]),
        earned_race=values["race"] == "earned",
        summons=values["lost_permit"] == "summons",
    )
