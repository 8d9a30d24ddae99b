"""What each of the coach's sentences claims, worked out again from a move's events.

Each function gives, by a stake's name, the amount for one seat: `own` is the seat that the
sentence is about, and `before` and `after` are that seat's views.
"""

from engine.games.asteroid_mining import events as asteroid
from engine.games.asteroid_mining.model import Fate
from engine.games.belt_miner import events as belt
from engine.games.belt_miner.kinds import Kind
from engine.games.mining_game import events as travel
from engine.games.mining_game.components import Effect
from engine.games.mining_inc import events as inc
from engine.games.mining_inc.kinds import Track, is_goods
from engine.games.time_miners import events as time
from engine.games.time_miners.components import type_of


def of(events, own, *kinds):
    found = (each for each in events if isinstance(each, kinds))
    return [it for it in found if (it.piece.owner if hasattr(it, "piece") else it.seat) == own]


def belt_miner(events, own, before, after):
    lost = [each.piece.kind for each in of(events, own, belt.Destroyed)]
    loaded, banked = (
        sum(it.value for it in of(events, own, k)) for k in (belt.Loaded, belt.Banked)
    )
    salvaged = sum(each.value for each in of(events, own, belt.Salvaged))
    mended = of(events, own, belt.Built, belt.Repaired)
    health = sum(each.health for each in before.refineries if each.piece.owner == own)
    left = sum(each.health for each in after.refineries if each.piece.owner == own)
    return {
        "Ore gained": banked + salvaged,
        "Ore spent": max(0, before.ore[own] - after.ore[own]),
        "Ore loaded": 0 if banked else loaded,
        "Losing a hauler": Kind.HAULER in lost,
        "Losing a driller": Kind.DRILLER in lost,
        "Losing a scout": Kind.SCOUT in lost,
        "Losing a refinery": Kind.REFINERY in lost,
        "The loss of a rival ship": set(lost) - {Kind.REFINERY},
        "Having a ship disabled": of(events, own, belt.Disabled),
        "Disabling a rival ship": of(events, own, belt.Disabled),
        "Building or repairing a ship": [
            it for it in [*mended, *of(events, own, belt.Placed)] if it.piece.kind != Kind.REFINERY
        ],
        "Refinery health lost": max(0, health - left),
        "Scanning an asteroid": of(events, own, belt.Scanned),
    }


def asteroid_mining(events, own, before, after):
    prices, dug = before.components.prices, of(events, own, asteroid.Dug)
    paid = sum(each.price for each in of(events, own, asteroid.Hired))
    paid += before.components.fuel_price * sum(
        it.bought for it in of(events, own, asteroid.Fuelled)
    )
    legs = sum(len(each.route) - 1 for each in of(events, own, asteroid.Flew))
    probed = sum(each.stop - each.start for each in of(events, own, asteroid.Probed))
    return {
        "Dollars earned": sum(it.price for it in of(events, own, asteroid.Sold))
        + sum(each.fee for each in dug),
        "Dollars spent": paid,
        "Cargo loaded, in dollars": sum(prices[it.face] for it in dug if it.fate == Fate.LOADED),
        "Fuel used": legs + sum(each.fuel for each in dug) + probed,
        "Losing a ship": of(events, own, asteroid.ShipLost),
        "Stranding a ship": of(events, own, asteroid.Flew, asteroid.Dug, asteroid.Probed),
        "Tiles probed": probed,
    }


def time_miners(events, own, before, after):
    shifts, built = of(events, own, time.Shifted), of(events, own, time.Built, time.Replaced)
    ended = [each for each in events if isinstance(each, time.BattleEnded)]
    lost = [piece for each in ended for piece in each.losses if piece.owner == own]
    return {
        "Goals scored": len(of(events, own, time.Scored)),
        "Time earned": sum(not each.forward for each in shifts),
        "Resources mined": sum(each.mined for each in shifts),
        "Gaining a ship": built,
        "Losing a ship": lost,
        "The loss of a rival ship": lost,
        "Strength gained": sum(type_of(before.components, it.piece.berth).strength for it in built),
    }


def mining_game(events, own, before, after):
    cards = of(events, own, travel.CardDrawn)
    effects = [before.components.effect[each.card] for each in cards]
    income = sum(each.income for each in of(events, own, travel.Sold))
    income += sum(max(0, each.money) for each in [*cards, *of(events, own, travel.Compensated)])
    income += sum(
        it.income for it in of(events, own, travel.Claimed) if not after.players[own].product
    ) * (not of(events, own, travel.Sold))
    return {
        "Points gained": max(0, after.players[own].points - before.players[own].points),
        "Money earned": income,
        "Earning a degree": of(events, own, travel.Graduated),
        "Buying equipment": of(events, own, travel.Bought),
        "Claiming a site": of(events, own, travel.Claimed),
        "A rival's claim": of(events, own, travel.Claimed),
        "Selling a Product": income and of(events, own, travel.Sold, travel.Claimed),
        "Drawing a membership": Effect.MEMBERSHIP in effects and cards[0].kept,
        "Losing the permit": Effect.LOST_PERMIT in effects,
        "The loss of a rival's permit": Effect.LOST_PERMIT in effects,
        "Renewing the permit": of(events, own, travel.Renewed),
        "Taking the Museum card": of(events, own, travel.MuseumReached),
        "Spending a reroll card": of(events, own, travel.RerollSpent),
    }


def mining_inc(events, own, before, after):
    tracks = [each.track for each in of(events, own, inc.Upgraded)]
    goods = [each.kind for each in of(events, own, inc.Mined) if is_goods(each.kind)]
    was, now = before.players[own], after.players[own]
    return {
        "Dollars earned": max(0, now.money - was.money),
        "Energy gained": max(0, now.energy - was.energy),
        "Goods mined, in dollars": sum(before.components.kinds[kind].money for kind in goods),
        "Upgrades bought": len(tracks),
        "Upgrading the Drill": Track.DRILL in tracks,
        "Upgrading the Hull": Track.HULL in tracks,
        "Upgrading Energy": Track.ENERGY in tracks,
        "Upgrading the Company": Track.COMPANY in tracks,
        "Digging up a treasure": of(events, own, inc.TreasureFound),
        "A rival's treasure": of(events, own, inc.TreasureFound),
    }
