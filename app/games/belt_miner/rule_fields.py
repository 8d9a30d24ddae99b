"""What fills the blanks of Belt Miner's rules pages."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction

from app.games.belt_miner.words import rolls_from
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
        "the_repair_price": _repair_price(components.repair_price),
        "renews": bool(options["renewal"]),
        "asteroid_damage": components.asteroid_damage,
        "debris_damage": components.debris_damage,
        "attack_damage": components.attack_damage,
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
            f"{word(kind)}_bonus": _bonus(strength),
        }
    return fields | {"hauler_price": options["hauler_cost"]}


def _piles(components: Components, players: int) -> str:
    piles = [str(components.starting_ore + extra) for extra in components.extra_ore[:players]]
    if len(set(piles)) == 1:
        return _("Each player starts with {ore} ore.").format(ore=piles[0])
    return _("In seat order, the players start with {piles} ore.").format(piles=listed(piles))


def _repair_price(price: int) -> str:
    return _("It costs {price} ore.").format(price=price) if price else _("It is free.")


def _deal(components: Components) -> str:
    fixed = Counter(components.fixed.values())
    face_down = Counter(dict(enumerate(components.token_supply))) - fixed
    count = components.tokens_dealt - fixed.total()
    sentences = [_face_down(count, face_down)] if count else []
    if fixed:
        sentences.append(_("This map always has {mix} in place.").format(mix=_mix(fixed)))
    return " ".join(sentences)


def _mix(supply: Counter[int]) -> str:
    names: dict[Terrain, Callable[[int], str]] = {
        Terrain.BIG_ASTEROID: lambda n: ngettext("{n} big asteroid", "{n} big asteroids", n),
        Terrain.MEDIUM_ASTEROID: lambda n: ngettext(
            "{n} medium asteroid", "{n} medium asteroids", n
        ),
        Terrain.SMALL_ASTEROID: lambda n: ngettext("{n} small asteroid", "{n} small asteroids", n),
        Terrain.DEBRIS: lambda n: ngettext("{n} debris field", "{n} debris fields", n),
        Terrain.PLANET: lambda n: ngettext("{n} planet", "{n} planets", n),
        Terrain.BLACK_HOLE: lambda n: ngettext("{n} black hole", "{n} black holes", n),
        Terrain.WHITE_DWARF: lambda n: ngettext("{n} white dwarf", "{n} white dwarfs", n),
    }
    return listed(
        name(supply[each]).format(n=supply[each]) for each, name in names.items() if supply[each]
    )


def _face_down(count: int, supply: Counter[int]) -> str:
    if count < supply.total():
        text = ngettext(
            "{count} token is dealt face down, drawn at random from {mix}.",
            "{count} tokens are dealt face down, drawn at random from {mix}.",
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
    return ngettext(
        "There is {count} card, worth {ore} ore.",
        "There are {count} cards, worth {ore} ore in all.",
        len(cards),
    ).format(count=len(cards), ore=sum(cards))


def _bonus(strength: int) -> str:
    if strength == 0:
        return _("Neither side adds anything.")
    text = _("The defender adds {bonus}.") if strength > 0 else _("The attacker adds {bonus}.")
    return text.format(bonus=abs(strength))
