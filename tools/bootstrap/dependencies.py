"""What pyproject.toml asks for, and whether this Python has it.

This runs before every start, so it reads folder names: importlib.metadata is much slower to import.
Run as a script, it prints what the game lacks and fails if there is anything.
"""

import operator
import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

Version = tuple[int, ...]

COMPARISONS = {">=": operator.ge, "<": operator.lt, "==": operator.eq, "!=": operator.ne}
BOUND = r"(>=|<|==|!=)([\d.]+)"


def wanted(pyproject: Path, groups: Iterable[str] = ()) -> list[str]:
    """The game's requirements, then those of the named dependency groups."""
    config = tomllib.loads(pyproject.read_text(encoding="utf-8"))
    extras = [line for group in groups for line in config["dependency-groups"][group]]
    return [*config["project"]["dependencies"], *extras]


def optional(pyproject: Path) -> list[str]:
    """What the game runs without, on a system that has no build of it."""
    extras = tomllib.loads(pyproject.read_text(encoding="utf-8"))["project"].get("optional-dependencies", {})
    return [line for lines in extras.values() for line in lines]


def missing(requirements: Iterable[str], folders: Iterable[str]) -> list[str]:
    """The requirements that the packages in `folders` do not meet."""
    installed: dict[str, Version] = {}
    for record in _records(folders):
        if _is_complete(record):
            name, _, version = record.stem.rpartition("-")
            installed.setdefault(_canonical(name), _version(version))
    return [line for line in requirements if not _is_met(line, installed)]


def half_installed(folder: str) -> list[Path]:
    """Records of installs that were cut short, which pip would take for finished."""
    return [record for record in _records([folder]) if not _is_complete(record)]


def _records(folders: Iterable[str]) -> Iterator[Path]:
    for folder in folders:
        yield from Path(folder).glob("*.dist-info")


def _is_complete(record: Path) -> bool:
    # Installers write this file after the package's own.
    return (record / "INSTALLER").exists()


def _is_met(requirement: str, installed: dict[str, Version]) -> bool:
    match = re.fullmatch(rf"([\w.-]+)((?:{BOUND},?)*)", requirement.replace(" ", ""))
    if not match:
        raise ValueError(f"Cannot read the requirement {requirement!r}: use only {' '.join(COMPARISONS)}")
    version = installed.get(_canonical(match[1]))
    return version is not None and all(
        COMPARISONS[sign](version, _version(bound)) for sign, bound in re.findall(BOUND, match[2])
    )


def _canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _version(text: str) -> Version:
    """The release numbers, padded so that 2 equals 2.0.0."""
    numbers = [int(part) for part in re.split(r"[^\d.]", text)[0].split(".") if part]
    return (*numbers, *[0] * (4 - len(numbers)))


if __name__ == "__main__":
    lacking = missing(wanted(Path(__file__).resolve().parents[2] / "pyproject.toml"), sys.path)
    sys.exit("\n".join(lacking) or 0)
