"""What each sound is made of. Every note is of D major pentatonic, so any two sounds agree."""

from typing import NamedTuple

from app.toolkit.sound import Sound
from tools.sounds.instruments import (
    DEEP,
    WARM,
    bell,
    breath,
    burst,
    chime,
    clack,
    knock,
    pad,
    thump,
)
from tools.sounds.signals import Signal, fade, flutter, glide, layer, strike, tone


def _octave(number: int) -> list[float]:
    return [440 * 2 ** (number - 4 + steps / 12) for steps in (-7, -5, -3, 0, 2)]


D3, E3, FS3, A3, B3 = _octave(3)
D4, E4, FS4, A4, B4 = _octave(4)
D5, E5, FS5, A5, B5 = _octave(5)

# Loudness in dB below full scale. The more often a sound is heard, the quieter it is.
CONSTANT, ROUTINE, NOTABLE, RARE = -31, -25, -21, -19


class Cue(NamedTuple):
    seconds: float
    loudness: float
    room: float  # how much echo
    signal: Signal


def compose() -> dict[Sound, Cue]:
    return _table() | _flight() | _work() | _combat() | _hazards() | _endings()


def _table() -> dict[Sound, Cue]:
    refuse = layer((0, 1, strike(tone(glide(D4, D4, 0.12), WARM))), (0.1, 1, bell(B3, 0.18)))
    place = layer((0, 1, knock(D4, 0.12)), (0, 0.4, thump(A3, 0.1)), (0.01, 0.3, bell(A4, 0.22)))
    # Two dice, whose bounces come closer together as they settle.
    bounces = [
        (0.0, 1.0, B4),
        (0.04, 0.7, FS5),
        (0.13, 0.8, D5),
        (0.185, 0.55, A5),
        (0.235, 0.55, B4),
        (0.29, 0.4, FS5),
        (0.32, 0.3, D5),
        (0.36, 0.18, E5),
    ]
    dice = layer(*((start, level, clack(pitch)) for start, level, pitch in bounces))
    turn = layer((0, 1, chime((A4, D5), 0.13, 0.5)), (0, 0.25, pad((D4, FS4), 0.55)))
    return {
        Sound.SELECT: Cue(0.1, CONSTANT, 0.1, bell(D5, 0.09)),
        Sound.REFUSE: Cue(0.3, ROUTINE, 0.15, refuse),
        Sound.PLACE: Cue(0.26, ROUTINE, 0.3, place),
        Sound.DICE: Cue(0.45, ROUTINE - 2, 0.2, dice),
        Sound.TURN: Cue(0.58, ROUTINE + 2, 0.5, turn),
    }


def _flight() -> dict[Sound, Cue]:
    engine = fade(tone(glide(A3, D4, 0.22), WARM), 0.06, 0.15)
    fly = layer((0, 1, breath(380, 820, 0.24, seed=1)), (0, 0.6, engine))
    drift = layer((0, 1, breath(480, 260, 0.28, seed=2)), (0, 0.7, pad((D3, A3), 0.28)))
    bump = layer((0, 1, thump(A3, 0.16)), (0, 0.5, knock(A3, 0.1)), (0.09, 0.3, knock(D4, 0.08)))
    return {
        Sound.FLY: Cue(0.26, CONSTANT, 0.2, fly),
        Sound.DRIFT: Cue(0.3, CONSTANT - 2, 0.3, drift),
        Sound.BUMP: Cue(0.24, ROUTINE - 1, 0.2, bump),
    }


def _work() -> dict[Sound, Cue]:
    ping = bell(A5, 0.26)
    sweep = fade(tone(glide(A4, A5, 0.1)), 0.06, 0.03)
    scan = layer((0, 0.35, sweep), (0.08, 1, ping), (0.23, 0.35, ping), (0.38, 0.12, ping))
    motor = tone(glide(D3, A3, 0.12) + glide(A3, A3, 0.28), DEEP)
    grind = layer((0, 1, motor), (0, 0.7, breath(600, 1000, 0.4, seed=3)))
    drill = layer((0, 1, fade(flutter(grind, 22, 0.7), 0.04, 0.14)), (0.33, 0.7, knock(D5, 0.1)))
    load = layer((0, 0.7, knock(A3, 0.09)), (0.04, 1, chime((FS4, A4), 0.07, 0.2)))
    bank = layer((0, 1, chime((A4, D5, FS5, A5), 0.06, 0.38)), (0, 0.5, bell(D4, 0.45)))
    build = layer(
        (0, 1, knock(A3, 0.11)),
        (0.1, 1, knock(D4, 0.11)),
        (0.2, 0.55, chime((D4, A4, D5), 0.015, 0.38)),
    )
    ratchet = layer(*((turn * 0.05, 1, clack(B4)) for turn in range(3)))
    repair = layer((0, 0.6, ratchet), (0.17, 1, chime((E5, FS5), 0.09, 0.28)))
    return {
        Sound.SCAN: Cue(0.58, ROUTINE - 1, 0.6, scan),
        Sound.DRILL: Cue(0.48, ROUTINE, 0.2, drill),
        Sound.LOAD: Cue(0.34, ROUTINE, 0.3, load),
        Sound.BANK: Cue(0.58, NOTABLE, 0.5, bank),
        Sound.BUILD: Cue(0.58, NOTABLE - 1, 0.4, build),
        Sound.REPAIR: Cue(0.55, ROUTINE + 1, 0.4, repair),
    }


def _combat() -> dict[Sound, Cue]:
    bolt = strike(tone(glide(B5, A3, 0.2), WARM))
    shot = layer((0, 1, bolt), (0.035, 0.3, bolt), (0, 0.25, burst(1200, 500, 0.08, seed=4)))
    field = flutter(chime((E4, B4, E5), 0.008, 0.42), 17, 0.6)
    shield = layer((0, 1, field), (0, 0.8, strike(tone(glide(E4, E5, 0.1)))))
    hit = layer(
        (0, 1, thump(B3, 0.24)), (0, 0.9, burst(1000, 300, 0.2, seed=5)), (0, 0.5, knock(FS4, 0.2))
    )
    explode = layer(
        (0, 1, burst(480, 110, 0.75, seed=6)),
        (0, 1.1, thump(D3, 0.6)),
        (0.11, 0.35, burst(520, 180, 0.4, seed=7)),
    )
    return {
        Sound.SHOT: Cue(0.3, ROUTINE + 1, 0.4, shot),
        Sound.SHIELD: Cue(0.48, ROUTINE + 1, 0.5, shield),
        Sound.HIT: Cue(0.32, NOTABLE - 1, 0.3, hit),
        Sound.EXPLODE: Cue(0.8, NOTABLE, 0.5, explode),
    }


def _hazards() -> dict[Sound, Cue]:
    inrush = fade(tone(glide(D4, D5, 0.2), WARM), 0.16, 0.03)
    blast = layer(
        (0, 0.2, inrush),
        (0.18, 1, burst(450, 80, 1.55, seed=8)),
        (0.18, 1.2, thump(D3, 1.0)),
        (0.22, 0.45, pad((D3, A3, E4), 1.5)),
        (0.4, 0.1, chime((A5, E5, D5, A4), 0.16, 0.6)),
    )
    spiral = flutter(tone(glide(A4, D3 / 2, 0.8), DEEP), 9, 0.5)
    swallow = layer((0, 1, fade(spiral, 0.12, 0.5)), (0, 0.6, breath(1000, 140, 0.8, seed=9)))
    return {
        Sound.BLAST: Cue(1.8, RARE, 0.7, blast),
        Sound.SWALLOW: Cue(0.9, NOTABLE - 1, 0.6, swallow),
    }


def _endings() -> dict[Sound, Cue]:
    win = layer(
        (0, 0.8, chime((D4, FS4, A4, D5), 0.11, 0.55)),
        (0.46, 0.8, bell(E5, 0.4)),
        (0.62, 0.7, chime((D5, FS5, A5), 0.02, 1.3)),
        (0.3, 0.8, pad((D3, A3, FS4, A4), 1.65)),
    )
    # B minor, which has the same notes: wistful, and no mockery.
    lose = layer(
        (0, 1, chime((FS4, E4, D4), 0.22, 0.6)),
        (0.7, 1, bell(B3, 1.05)),
        (0.4, 0.6, pad((B3 / 2, FS3, D4), 1.35)),
    )
    return {Sound.WIN: Cue(2.0, RARE, 0.7, win), Sound.LOSE: Cue(1.8, NOTABLE - 1, 0.7, lose)}
