"""Synthesise the game's sounds into assets/sounds/<name>-<n>.wav. Every run makes the same sounds."""

import argparse
import wave
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import RandomState

import bootstrap
from generate.synthesis import RATE, Wave, fit, hertz, in_room, loudness, mix, ring, rub, tap

FOLDER = bootstrap.ROOT / "assets" / "sounds"
Voice = Callable[[RandomState], Wave]


def clack(rng: RandomState) -> Wave:
    """Clay on clay. A disc's modes are no harmonic series, and clay damps them within milliseconds."""
    pitch = rng.uniform(2050, 2550)
    modes = [
        (1, 1, 0.0050),
        (1.68, 0.8, 0.0042),
        (2.31, 0.5, 0.0030),
        (3.02, 0.25, 0.0022),
        (3.9, 0.1, 0.0015),
    ]
    disc = ring(
        [(pitch * ratio, gain * rng.uniform(0.7, 1.2), decay) for ratio, gain, decay in modes], 0.0003
    )
    stack = ring([(rng.uniform(780, 980), 0.45, 0.006)], 0.0006)
    return mix((0, disc), (0, stack), (0, 0.4 * tap(rng, 1200, 7000, 0.002)))


def thud(rng: RandomState) -> Wave:
    """The padded table taking a weight."""
    body = ring([(rng.uniform(150, 185), 1, 0.014), (rng.uniform(290, 340), 0.5, 0.009)], 0.002)
    return mix((0, body), (0, 0.3 * tap(rng, 150, 900, 0.008)))


def flick(rng: RandomState) -> Wave:
    """A card's edge springing free."""
    return mix((0, tap(rng, 1300, 6000, 0.0022)), (0, 0.5 * tap(rng, 450, 1400, 0.004)))


def chip(rng: RandomState) -> Wave:
    """It lands on one edge, drops flat and rattles once."""
    gap = rng.uniform(0.024, 0.040)
    return mix(
        (0, clack(rng)), (0, 0.4 * thud(rng)), (gap, 0.45 * clack(rng)), (gap * 1.6, 0.13 * clack(rng))
    )


def chips(rng: RandomState) -> Wave:
    """A stack is pushed over the felt, and its chips knock together as it stops."""
    knocks = 0.03 + np.cumsum(rng.uniform(0.016, 0.042, 7))
    gains = np.array([0.35, 0.6, 1, 0.7, 0.6, 0.35, 0.18]) * rng.uniform(0.8, 1.1, 7)
    rattle = [(start, gain * clack(rng)) for start, gain in zip(knocks, gains, strict=True)]
    slide = 0.07 * rub(rng, 0.18, 1300, 800, 0.3)
    return mix((0, 0.25 * clack(rng)), (0, slide), (knocks[2], 0.45 * thud(rng)), *rattle)


def card(rng: RandomState) -> Wave:
    """Out past the shoe's lip, across the felt, and down with a pat."""
    landing = rng.uniform(0.165, 0.19)
    slide = rub(rng, landing + 0.03, rng.uniform(2900, 3700), rng.uniform(1200, 1600), 0.25)
    pat = mix((0, tap(rng, 500, 2800, 0.006)), (0, 0.7 * thud(rng)))
    return mix((0, 0.3 * flick(rng)), (0, 0.22 * slide), (landing, pat))


def flip(rng: RandomState) -> Wave:
    snap = rng.uniform(0.065, 0.08)
    air = 0.22 * rub(rng, snap + 0.02, 1100, 2800, 0.7)
    return mix((0, air), (snap, flick(rng)), (snap + 0.012, 0.7 * thud(rng)))


def peek(rng: RandomState) -> Wave:
    """A corner bends up and is let down."""
    return mix((0, 0.3 * rub(rng, 0.2, 1400, 3000, 0.55)), (0.19, 0.5 * flick(rng)))


def sweep(rng: RandomState) -> Wave:
    """Cards gather under one hand and are dropped in the tray."""
    edges = [(start, 0.4 * flick(rng)) for start in 0.04 + np.cumsum(rng.uniform(0.03, 0.06, 4))]
    slide = 0.25 * rub(rng, 0.34, rng.uniform(1000, 1300), rng.uniform(2000, 2500), 0.45)
    return mix((0, slide), *edges, (0.31, 0.8 * thud(rng)), (0.31, 0.5 * tap(rng, 500, 2500, 0.006)))


def cut(rng: RandomState) -> Wave:
    """The cut card is plastic: a brighter slide, a hard edge, and one note to draw the eye."""
    edge = ring([(1250, 0.9, 0.006), (2900, 0.5, 0.004)], 0.0005)
    slide = 0.25 * rub(rng, 0.2, 4200, 2200, 0.3)
    return mix((0, slide), (0.17, edge), (0.17, 0.6 * thud(rng)), (0.18, 0.35 * marimba(hertz("G5"))))


def shuffle(rng: RandomState) -> Wave:
    """A riffle that gathers speed, the bridge falling in, and two knocks to square the pack."""

    def run(start: float, gaps: Wave, gain: float) -> list[tuple[float, Wave]]:
        times = start + np.cumsum(gaps * rng.uniform(0.65, 1.35, len(gaps)))
        gains = gain * np.sin(np.linspace(0.45, 2.75, len(gaps))) * rng.uniform(0.55, 1, len(gaps))
        return [(time, each * flick(rng)) for time, each in zip(times, gains, strict=True)]

    riffle = run(0, np.geomspace(0.026, 0.009, 38), 1)
    bridge = run(0.72, np.geomspace(0.006, 0.012, 36), 0.45)
    air = [(0, 0.07 * rub(rng, 0.64, 1500, 2600, 0.6)), (0.68, 0.2 * rub(rng, 0.42, 2600, 1100, 0.35))]
    knocks = [(time, mix((0, thud(rng)), (0, 0.6 * tap(rng, 600, 2600, 0.005)))) for time in (1.15, 1.25)]
    return mix(*riffle, *bridge, *air, *knocks)


def button(rng: RandomState) -> Wave:
    pitch = rng.uniform(950, 1200)
    body = ring([(pitch, 1, 0.004), (pitch * 0.42, 0.7, 0.006)], 0.0008)
    return mix((0, body), (0, 0.15 * tap(rng, 1500, 4000, 0.0015)))


def tick(rng: RandomState) -> Wave:
    """A wood block."""
    body = ring([(hertz("G6"), 1, 0.007), (hertz("G5"), 0.6, 0.009), (4100, 0.2, 0.003)], 0.0005)
    return mix((0, body), (0, 0.2 * tap(rng, 1500, 5000, 0.0012)))


def marimba(pitch: float) -> Wave:
    return ring([(pitch, 1, 0.085), (2 * pitch, 0.12, 0.05), (4 * pitch, 0.2, 0.022)], 0.002)


def chime(pitch: float) -> Wave:
    """Two fundamentals a hair apart, which shimmer as they fade."""
    overtones = [(2 * pitch, 0.25, 0.12), (3 * pitch, 0.08, 0.07), (4 * pitch, 0.1, 0.035)]
    return ring([(pitch, 0.8, 0.19), (pitch + 1.6, 0.25, 0.22), *overtones], 0.003)


def felt_piano(pitch: float) -> Wave:
    """Its overtones carry a low note on a laptop's speakers."""
    return ring([(n * pitch, 1 / n**1.5, 0.125 / n**0.5) for n in range(1, 6)], 0.009)


def knock(pitch: float) -> Wave:
    return ring([(pitch, 1, 0.024), (2 * pitch, 0.45, 0.016), (3 * pitch, 0.2, 0.01)], 0.003)


def tune(instrument: Callable[[float], Wave], notes: str, step: float = 0) -> Voice:
    """Notes `step` apart, with + joining a chord, which is rolled a little. Every tune is in C major."""

    def play(rng: RandomState) -> Wave:
        parts = [
            (beat * step + place * 0.012, instrument(hertz(note)) * rng.uniform(0.88, 1) * 0.8**place)
            for beat, chord in enumerate(notes.split())
            for place, note in enumerate(chord.split("+"))
        ]
        return in_room(rng, mix(*parts), 0.06, 0.16)

    return play


def bust(rng: RandomState) -> Wave:
    fall = tune(felt_piano, "B3+E4 E3+A3+C4", 0.1)
    return mix((0, 1.6 * thud(rng)), (0, 0.3 * tap(rng, 400, 2000, 0.015)), (0, fall(rng)))


class Sound(NamedTuple):
    seconds: float
    level: float  # as `loudness` measures it: what is heard most often is softest
    variants: Sequence[Voice]


SCALE = ("C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6")
SOUNDS = {
    "chip": Sound(0.12, -29, [chip] * 4),
    "chips": Sound(0.34, -28, [chips] * 3),
    "card": Sound(0.26, -32, [card] * 4),
    "flip": Sound(0.16, -31, [flip] * 2),
    "peek": Sound(0.26, -35, [peek]),
    "sweep": Sound(0.42, -33, [sweep] * 2),
    "cut": Sound(0.52, -27, [cut]),
    "shuffle": Sound(1.4, -29, [shuffle]),
    "button": Sound(0.05, -39, [button] * 2),
    "tick": Sound(0.07, -34, [tick]),
    "denied": Sound(0.22, -32, [tune(knock, "D4 C4", 0.085)]),
    "win": Sound(0.8, -23, [tune(chime, "G4 C5 G5+E5", 0.075), tune(chime, "C5 E5 C6+G5", 0.075)]),
    "blackjack": Sound(1.25, -20.5, [tune(chime, "C5+C4 E5 G5 C6+G4 G5 E6+C6+G5+C5+C4", 0.072)]),
    "push": Sound(0.48, -29, [tune(marimba, "G4 G4", 0.14)]),
    "lose": Sound(0.62, -30, [tune(felt_piano, "E4 C4+A3", 0.16)]),
    "surrender": Sound(0.5, -30, [tune(marimba, "G4 E4 C4", 0.09)]),
    "bust": Sound(0.55, -30, [bust]),
    "refill": Sound(0.8, -25, [tune(marimba, "C4 E4 G4 A4 C5 D5 G5+E5", 0.062)]),
    "right": Sound(0.38, -27, [tune(marimba, "G5 C6", 0.065), tune(marimba, "E5 G5", 0.065)]),
    "wrong": Sound(0.42, -30, [tune(marimba, "F4 D4", 0.11)]),
    "combo": Sound(0.3, -26, [tune(marimba, note) for note in SCALE]),
    "finish": Sound(1.3, -22, [tune(chime, "A4+F4 C5 B4+G4 D5 E5+C5+G4+C4", 0.125)]),
}


def render() -> Iterator[tuple[str, Wave]]:
    """Each file's name and samples."""
    for name, sound in SOUNDS.items():
        for number, voice in enumerate(sound.variants, 1):
            file = f"{name}-{number}.wav"
            # RandomState, unlike Generator, promises the same numbers in every NumPy release.
            samples = fit(voice(RandomState(zlib.crc32(file.encode()))), sound.seconds)
            yield file, samples * 10 ** ((sound.level - loudness(samples)) / 20)


def write(file: Path, samples: Wave) -> None:
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE, len(samples), "NONE", ""))
        out.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, samples in render():
        write(FOLDER / name, samples)
        peak = 20 * np.log10(np.abs(samples).max())
        print(f"{name:16} {len(samples) / RATE:.2f} s   peak {peak:5.1f} dB")
    return 0
