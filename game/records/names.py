"""Names that a player types. They stay text: any characters will do, and case tells none apart."""

from collections.abc import Iterable
from itertools import count
from unicodedata import normalize

LONGEST_NAME = 24


def same_name(one: str, other: str) -> bool:
    return normalize("NFC", one.casefold()) == normalize("NFC", other.casefold())


def why_not_name(name: str, taken: Iterable[str] = ()) -> str | None:
    if not name.strip():
        return "A name cannot be empty"
    if len(name) > LONGEST_NAME:
        return f"A name is {LONGEST_NAME} characters at most"
    return "That name is taken" if any(same_name(name, other) for other in taken) else None


def default_name(stem: str, taken: Iterable[str], first: int = 1) -> str:
    """ "Table 2", for a player with no keyboard."""
    names = list(taken)
    return next(name for number in count(first) if not why_not_name(name := f"{stem} {number}", names))
