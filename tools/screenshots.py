"""Render the deck, every scene and every screen from the real game, and film strips of its motion."""

import argparse
import os
import sys
from pathlib import Path

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare()

import pygame

from shots import sheets
from support.tours import GROUPS, shots_of

SIZES = ((960, 540), (1920, 1080), (2560, 1080), (1024, 768))


def main() -> int:
    sizes = {f"{w}x{h}": (w, h) for w, h in SIZES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=[*GROUPS, "sheets"], default=[*GROUPS, "sheets"])
    parser.add_argument("--sizes", nargs="+", choices=sizes, default=sizes)
    flags = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    flags.folder.mkdir(parents=True, exist_ok=True)
    overflows = 0
    for group in flags.only:
        if group == "sheets":
            for name, picture in sheets.sheets():
                pygame.image.save(picture, flags.folder / f"{name}.png")
            continue
        for size in flags.sizes:
            for name, player in shots_of(group, sizes[size]):
                pygame.image.save(player.picture, flags.folder / f"{size}-{name}.png")
                for text in player.loop.canvas.overflows:
                    overflows += 1
                    print(f"{size} {name}: this text does not fit: {text}")
    print(f"The pictures are in {flags.folder}")
    return 1 if overflows else 0


if __name__ == "__main__":
    sys.exit(main())
