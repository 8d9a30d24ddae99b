"""What fills the blanks of Belt Miner's rules pages."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction

from app.games.belt_miner.move_details import bonus
from app.games.belt_miner.words import cost, health, ore, rolls_from
from app.play.words import listed, percent
from engine.core.notation import word
from engine.core.options import Value
from engine.games.belt_miner.combat import rolls_won_with
from engine.games.belt_miner.components import Components, attack_range
from engine.games.belt_miner.forecast import black_hole_chance, white_dwarf_chance
from engine.games.belt_miner.hexes import GRID_SIZE
from engine.games.belt_miner.kinds import SHIPS, Kind, Terrain
from engine.games.belt_miner.options import full_deck
from engine.i18n import _, ngettext


def rule_fields(components: Components, options: Mapping[str, Value]) -> dict[str, object]:
    """Such as `scout_range` for each kind of piece. A blank for words is a whole sentence."""
    fields: dict[str, object] = {
        "repair_price": components.repair_price,
        "salvages": bool(options["salvage"]),
        "the_piles": _piles(components, int(options["players"])),
        "the_repair_price": cost(components.repair_price),
        "renews": bool(options["renewal"]),
        "salvage_ore": ore(int(options["salvage"])),
        "renewal_asteroids": _asteroids(int(options["renewal"])),
        "asteroid_health": health(components.asteroid_damage),
        "debris_health": health(components.debris_damage),
        "attack_health": health(components.attack_damage),
        "black_hole_rolls": rolls_from(components.black_hole_roll),
        "white_dwarf_rolls": rolls_from(components.white_dwarf_roll),
        "black_hole_chance": percent(black_hole_chance(components)),
        "white_dwarf_chance": percent(white_dwarf_chance(components)),
        "attack_range": attack_range(components),
        "the_deal": _deal(components),
        "the_board": _board(components),
        "the_moves": _moves(components.moves_per_turn),
        "the_attack": _attack(attack_range(components)),
        "the_deck": _deck(full_deck(components, options)),
    }
    for kind in Kind:
        strength = components.strengths[kind] if kind in SHIPS else int(options["refinery_defence"])
        fields |= {
            f"{word(kind)}_range": components.ranges[kind],
            f"{word(kind)}_price": components.prices[kind],
            f"{word(kind)}_supply": components.supplies[kind],
            f"{word(kind)}_odds": percent(Fraction(rolls_won_with(-strength), 36)),
            f"{word(kind)}_bonus": bonus(strength),
        }
    return fields | {"hauler_price": options["hauler_cost"]}


def _piles(components: Components, players: int) -> str:
    piles = [components.starting_ore + extra for extra in components.extra_ore[:players]]
    if len(set(piles)) == 1:
        # Translators: {ore} is such as "2 ore".
        return _("Each player starts with {ore}.").format(ore=ore(piles[0]))
    # Translators: {piles} is such as "2, 2 and 3".
    return _("In seat order, the players start with this much ore: {piles}.").format(
        piles=listed(map(str, piles))
    )


def _asteroids(count: int) -> str:
    return ngettext("{count} asteroid", "{count} asteroids", count).format(count=count)


def _deal(components: Components) -> str:
    fixed = Counter(components.fixed.values())
    face_down = Counter(dict(enumerate(components.token_supply))) - fixed
    count = components.tokens_dealt - fixed.total()
    sentences = [_face_down(count, face_down)] if count else []
    if fixed:
        # Translators: {mix} is a list such as "2 planets and 1 black hole".
        sentences.append(_("This map always has {mix} in place.").format(mix=_mix(fixed)))
    return " ".join(sentences)


def _mix(supply: Counter[int]) -> str:
    names: dict[Terrain, Callable[[int], str]] = {
        Terrain.BIG_ASTEROID: lambda n: ngettext(
            "{count} big asteroid", "{count} big asteroids", n
        ),
        Terrain.MEDIUM_ASTEROID: lambda n: ngettext(
            "{count} medium asteroid", "{count} medium asteroids", n
        ),
        Terrain.SMALL_ASTEROID: lambda n: ngettext(
            "{count} small asteroid", "{count} small asteroids", n
        ),
        Terrain.DEBRIS: lambda n: ngettext("{count} debris field", "{count} debris fields", n),
        Terrain.PLANET: lambda n: ngettext("{count} planet", "{count} planets", n),
        Terrain.BLACK_HOLE: lambda n: ngettext("{count} black hole", "{count} black holes", n),
        Terrain.WHITE_DWARF: lambda n: ngettext("{count} white dwarf", "{count} white dwarfs", n),
    }
    return listed(
        name(supply[each]).format(count=supply[each])
        for each, name in names.items()
        if supply[each]
    )


def _face_down(count: int, supply: Counter[int]) -> str:
    if count < supply.total():
        # Translators: {mix} is a list such as "5 small asteroids, 2 planets and 1 black hole".
        text = ngettext(
            "{count} token is dealt face down, drawn at random from these: {mix}.",
            "{count} tokens are dealt face down, drawn at random from these: {mix}.",
            count,
        )
    else:
        text = ngettext(
            "{count} token is dealt face down: {mix}.",
            "{count} tokens are dealt face down: {mix}.",
            count,
        )
    return text.format(count=count, mix=_mix(supply))


def _board(components: Components) -> str:
    count = len(components.cells)
    text = ngettext("The board has {count} hex.", "The board has {count} hexes.", count)
    if count < GRID_SIZE:
        text += " " + _("Any gap in it counts as its edge, for ships and tokens alike.")
    return text.format(count=count)


def _moves(count: int) -> str:
    return ngettext(
        "Move {count} ship, once.", "Move up to {count} different ships, once each.", count
    ).format(count=count)


def _attack(hexes: int) -> str:
    if hexes == 0:
        return _(
            "As its move, a scout may stay and attack a rival's working ship or refinery beside it."
        )
    return ngettext(
        "As its move, a scout may fly {count} hex, or stay, "
        "and attack a rival's working ship or refinery beside it.",
        "As its move, a scout may fly up to {count} hexes, or stay, "
        "and attack a rival's working ship or refinery beside it.",
        hexes,
    ).format(count=hexes)


def _deck(cards: list[int]) -> str:
    # Translators: {ore} is such as "27 ore".
    return ngettext(
        "There is {count} card, worth {ore}.",
        "There are {count} cards, worth {ore} in all.",
        len(cards),
    ).format(count=len(cards), ore=ore(sum(cards)))
