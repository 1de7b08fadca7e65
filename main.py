"""Play Blackjack from a clone. The first start installs what the game needs in .venv."""

# No shebang: on Windows, some Python launchers follow "env python3" to the Microsoft Store.
# Python 3.6 syntax, so that an old Python gets as far as being told so.

import os
import sys
import traceback
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
NEEDED = ("tools/bootstrap", "pyproject.toml", "game/cli.py", "assets")


def play() -> int:
    # Until Python 3.14, Path.exists raises in a folder that cannot be read.
    missing = [name for name in NEEDED if not os.path.exists(FOLDER / name)]  # noqa: PTH110
    if missing:
        print(
            f"Blackjack needs the rest of its folder, and cannot read {missing[0]} in {FOLDER}.\n"
            "If it came as a zip, extract the whole zip first. Then start main.py in the extracted folder.",
            file=sys.stderr,
        )
        return 1
    sys.path.insert(0, str(FOLDER / "tools"))
    import bootstrap

    try:
        if {"-h", "--help", "--version"}.isdisjoint(sys.argv):
            bootstrap.prepare()
        else:
            bootstrap.check_python()
    except bootstrap.Failed:
        return 1
    from game.cli import main

    return main()


if __name__ == "__main__":
    try:
        status = play()
    except Exception:
        traceback.print_exc()
        status = 1
    # A double-clicked script's console closes with it. On macOS and Linux the launchers hold it open.
    if status == 1 and sys.platform == "win32" and not sys.argv[1:] and sys.stdin and sys.stdin.isatty():
        print("Press Enter to close.", file=sys.stderr)
        sys.stdin.readline()
    sys.exit(status)
