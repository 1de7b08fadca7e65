"""The raw material of the sounds: things that ring, things that rub, and a mixer. Times are in seconds."""

from collections.abc import Sequence

import numpy as np
from numpy.random import RandomState
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Mode = tuple[float, float, float]  # frequency in Hz, strength, time to fall to 1/e

RATE = 44_100
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The pitch of a white key, such as "A4"."""
    return 440 * 2 ** (int(note[1]) - 4 + (SEMITONES[note[0]] - 9) / 12)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """The sum of waves, each given with the time at which it starts."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(first + len(wave) for first, wave in placed))
    for first, wave in placed:
        total[first : first + len(wave)] += wave
    return total


def ring(modes: Sequence[Mode], attack: float) -> Wave:
    """A struck object: each mode is a dying sine. The softer the blow, the longer the attack."""
    t = clock(8 * max(decay for _, _, decay in modes))
    wave = np.zeros_like(t)
    for frequency, strength, decay in modes:
        wave += strength * np.sin(2 * np.pi * frequency * t) * np.exp(-t / decay)
    return wave * _rise(t / attack)


def noise(rng: RandomState, seconds: float, low: float, high: float) -> Wave:
    """Noise of unit power between two frequencies, with soft skirts and less of the shrill end."""
    count = len(clock(seconds))
    f = np.fft.rfftfreq(count, 1 / RATE) + 1
    gain = 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 6) * f**0.5)
    wave = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * gain, count)
    return np.asarray(wave / wave.std(), dtype=np.float64)


def tap(rng: RandomState, low: float, high: float, decay: float) -> Wave:
    """A blow on something too floppy to ring."""
    t = clock(max(8 * decay, 0.02))
    fall: Wave = np.exp(-t / decay)
    return noise(rng, len(t) / RATE, low, high) * fall * _rise(t / (decay / 5))


def rub(rng: RandomState, seconds: float, start: float, end: float, crest: float) -> Wave:
    """Card on cloth: grainy noise that glides between two frequencies, loudest at `crest` of the way."""
    along = clock(seconds) / seconds
    first, last = (noise(rng, seconds, centre / 2, centre * 1.7) for centre in (start, end))
    grain = np.exp(0.22 * noise(rng, seconds, 40, 220))
    swell = _rise(along / crest) * _rise((1 - along) / (1 - crest))
    wave: Wave = (first * np.sqrt(1 - along) + last * np.sqrt(along)) * grain * swell
    return wave


def in_room(rng: RandomState, wave: Wave, decay: float, wet: float) -> Wave:
    """The wave and its reflections from a softly furnished room."""
    echoes = mix((0.011, tap(rng, 200, 3500, decay)))
    echoes *= wet / np.sqrt(np.sum(echoes**2))
    echoes[0] = 1
    count = len(wave) + len(echoes)
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echoes, size))[:count]


def fit(wave: Wave, seconds: float) -> Wave:
    """Cut or pad to a length, and ease both ends to zero so that neither clicks."""
    t = clock(seconds)
    padded = np.pad(wave, (0, max(0, len(t) - len(wave))))[: len(t)]
    return padded * _rise(t / 0.0003) * _rise(t[::-1] / (seconds / 4 if seconds < 0.5 else 0.125))


def loudness(wave: Wave) -> float:
    """Decibels below full scale of the loudest tenth of a second, A-weighted as the ear hears soft sounds."""
    window = RATE // 10
    padded = np.pad(wave, window)
    f2 = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    poles = (f2 + 20.6**2) * np.sqrt((f2 + 107.7**2) * (f2 + 737.9**2)) * (f2 + 12194**2)
    heard = np.fft.irfft(np.fft.rfft(padded) * 1.259 * 12194**2 * f2**2 / poles)
    energy = np.cumsum(heard**2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def _rise(x: Wave) -> Wave:
    """A smooth step from 0 to 1."""
    return np.sin(np.clip(x, 0, 1) * np.pi / 2) ** 2
