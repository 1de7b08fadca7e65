"""For a command whose first argument names the module that does the work."""

import argparse
import importlib
import sys
from collections.abc import Sequence


def run_part(package: str, parts: Sequence[str], description: str | None) -> int:
    parser = argparse.ArgumentParser(description=description, epilog="Each part has a --help of its own.")
    parser.add_argument("part", choices=parts)
    part = parser.parse_args(sys.argv[1:2]).part
    sys.argv[:2] = [f"{sys.argv[0]} {part}"]
    return importlib.import_module(f"{package}.{part}").main() or 0
