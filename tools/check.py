"""Run every check: style, types, import rules and tests. Needs no display."""

import argparse
import os
import subprocess
import sys

import bootstrap

if __name__ == "__main__":
    bootstrap.prepare("dev")

CHECKS = {
    "lint": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "types": ["-m", "mypy"],
    # import-linter has no __main__, and its script is not on PATH unless .venv is activated.
    "imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
    # Work stealing keeps neighbouring tests in one process, where they share their slow fixtures.
    "tests": ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"],
}


def passes(name: str) -> bool:
    print(f"\n== {name}", flush=True)
    headless = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    headless.pop("PYTHONDONTWRITEBYTECODE", None)  # or each game that a test starts compiles itself again
    return subprocess.call([sys.executable, *CHECKS[name]], cwd=bootstrap.ROOT, env=headless) == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CHECKS, default=CHECKS, help="run just these checks")
    failed = [name for name in parser.parse_args().only if not passes(name)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
