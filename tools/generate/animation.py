"""Write the README's animation: the real game, played by the test driver."""

import argparse
import os
from contextlib import closing

import pygame
from PIL import Image

import bootstrap
from game.coach import advise
from game.rules.view import Phase
from game.ui.table.rail import MOVE_NAMES
from support.player import Player

FILE = bootstrap.ROOT / "docs" / "table.gif"
CARDS = "8s 6d 8h Qc 3s Js Kc Qd  As 9d Kh 7c"  # a split with a double, and then a blackjack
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

    with closing(Player(CARDS, size=SIZE)) as player:
        player.context.change(coach=True)
        player.click("Chip 25")
        player.wait(1)
        for _ in range(2):
            film(0.2)
            player.click("Deal")
            film(1.4)
            while (view := player.session.table.view).phase is not Phase.BETTING:
                player.click(MOVE_NAMES[advise(view).action])
                film(1.2)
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
