"""Write the README's animation: a Cup's last round in the real game, played by the test driver."""

import argparse
import os

import pygame
from PIL import Image

import bootstrap
from game.arcade.matches.forms import CUP
from game.arcade.tour import TOUR
from game.rules.view import YOU
from support.matches import at_round, set_match, stepped, to_your_turn
from support.tours.table import saved_game

FILE = bootstrap.ROOT / "docs" / "table.gif"
CHIPS = {"plum": 295, "orange": 360, "lemon": 440, "melon": 600, YOU: 700}
BETS, CARDS = "70 35 10 310", "Tc 9c Ts Kd 7h 9s 9d Jd 9h 9d 4c Td Ks Kh"
SIZE, SHOWN_AT = (1280, 720), (768, 432)
FRAME_MS = 80


def frames() -> list[Image.Image]:
    taken: list[Image.Image] = []

    def film(seconds: float) -> None:
        """Until the cards have stopped, and then this much longer."""
        while seconds > 0:
            player.frame(elapsed=FRAME_MS / 1000)
            small = pygame.transform.smoothscale(player.picture, SHOWN_AT)
            taken.append(Image.frombytes("RGB", SHOWN_AT, pygame.image.tobytes(small, "RGB")))
            seconds -= FRAME_MS / 1000 * (not player.context.playback.busy)

    with saved_game("", SIZE) as player:
        player.context.change(coach=True)
        match = stepped(at_round(CUP, 10, CHIPS, CARDS), BETS)
        set_match(player, match._replace(fixture=match.fixture._replace(title=TOUR[2].title)))
        to_your_turn(player)
        film(2.4)
        for control, seconds in ("Ask", 1), ("Bet", 2), ("Hit", 1):
            player.click(control)
            film(seconds)
    return taken


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pictures = frames()
    # One palette and no dithering, so that what is still costs nothing.
    samples = pictures[:: len(pictures) // 12]
    strip = Image.new("RGB", (SHOWN_AT[0], SHOWN_AT[1] * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * SHOWN_AT[1]))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(FILE, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=True)
    print(f"Wrote {FILE}: {len(pictures)} frames, {FILE.stat().st_size / 1e6:.1f} MB")
