import itertools
import wave

import numpy as np
import pytest

from generate.sounds import FOLDER, SOUNDS, render
from generate.synthesis import RATE, clock, loudness

FILES = sorted(file.name for file in FOLDER.iterdir())


def samples(name):
    with wave.open(str(FOLDER / name)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767


def test_the_committed_sounds_are_what_the_script_makes():
    made = dict(render())
    assert sorted(made) == FILES
    for name, expected in made.items():
        np.testing.assert_allclose(samples(name), expected, atol=2 / 32767, err_msg=name)


def test_the_sounds_are_small():
    assert sum((FOLDER / name).stat().st_size for name in FILES) < 1_500_000


@pytest.mark.parametrize("name", FILES)
def test_a_sound_is_audible_with_room_for_another_and_does_not_click(name):
    sound = samples(name)
    assert 0.05 < np.abs(sound).max() < 0.5
    assert sound[0] == sound[-1] == 0
    assert np.abs(sound[-RATE // 500 :]).max() < 0.001
    assert abs(sound.mean()) < 0.002


def test_variants_differ_but_are_equally_loud():
    for name, sound in SOUNDS.items():
        variants = [samples(f"{name}-{n + 1}.wav") for n in range(len(sound.variants))]
        for one, other in itertools.combinations(variants, 2):
            assert abs(np.corrcoef(one, other)[0, 1]) < 0.9, name
            assert loudness(one) == pytest.approx(loudness(other), abs=0.1)


def test_bad_news_is_softer_than_good():
    def level(name):
        return loudness(samples(f"{name}-1.wav"))

    assert max(level("lose"), level("bust")) < level("push") < level("win") < level("blackjack")
    assert level("wrong") < level("right")


def test_the_combo_climbs_a_major_scale():
    pitches = np.array([np.abs(np.fft.rfft(samples(f"combo-{n}.wav"), RATE)).argmax() for n in range(1, 9)])
    assert list(np.round(12 * np.log2(pitches / 523.25))) == [0, 2, 4, 5, 7, 9, 11, 12]


@pytest.mark.parametrize(("frequency", "weight"), [(100, -19.1), (1000, 0), (4000, 1.0)])
def test_loudness_follows_the_standard_a_weighting(frequency, weight):
    unit_power = np.sqrt(2) * np.sin(2 * np.pi * frequency * clock(1))
    assert loudness(unit_power) == pytest.approx(weight, abs=0.3)
