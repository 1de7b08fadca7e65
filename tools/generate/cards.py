"""Draw the deck, the cherries and the icon as SVG files. Needs only the standard library."""

import argparse
import sys
from pathlib import Path

import bootstrap
from generate.card_art.deck import drawings


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=bootstrap.ROOT / "assets", help="default: assets/")
    folder = parser.parse_args(arguments).out
    pictures = drawings()
    try:
        (folder / "cards").mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            (folder / name).write_text(picture, encoding="utf-8", newline="\n")
    except OSError as error:
        print(f"Cannot write the pictures to {folder}: {error.strerror}.", file=sys.stderr)
        return 1
    print(f"Wrote {len(pictures)} pictures to {folder}.")
    return 0
