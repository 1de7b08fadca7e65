"""The player's settings. Each is saved on its own, so a bad one cannot spoil the rest."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from enum import Enum
from typing import Any

from game.arcade.trophies import CARD_BACKS, HATS
from game.records.names import why_not_name
from game.records.storage.schema import Statement, insert
from game.rules.house_rules import Rules, rules_from_key

LARGEST_WINDOW = 32767


class Speed(Enum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"


class CoachStyle(Enum):
    RING = "ring"
    TEST_ME = "test me"


class OddsShown(Enum):
    FRESH_SHOE = "fresh shoe"
    THIS_SHOE = "this shoe"
    HIDDEN = "hidden"


class Counting(Enum):
    OFF = "off"
    SHOWN = "shown"
    ASKED = "asked"


@dataclass(frozen=True)
class Settings:
    volume: int = 70
    muted: bool = False
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    full_screen: bool = False
    coach: bool = False
    coach_style: CoachStyle = CoachStyle.RING
    odds: OddsShown = OddsShown.FRESH_SHOE
    test_me_suggested: bool = False
    window_size: tuple[int, int] | None = None
    window_position: tuple[int, int] | None = None
    window_maximised: bool = False
    why_pinned: bool = False
    your_table: str = ""  # the key of the rules last set there
    tables: tuple[tuple[str, str], ...] = ()  # the key of each one's rules, and its name
    count: Counting = Counting.OFF
    shoe_pace: Speed = Speed.NORMAL  # of a counted shoe
    real_table: bool = False  # totals are hidden in free play
    real_table_practice: bool = False  # and in Practice, whose hands also run to five cards
    clocks: bool = True
    large_text: bool = False
    speech: bool = False
    card_back: str = CARD_BACKS[0].id
    hat: str = HATS[0].id

    @property
    def table_names(self) -> dict[Rules, str]:
        """One that cannot be read is left out."""
        names = {}
        for key, name in self.tables:
            with suppress(ValueError):
                names[rules_from_key(key)] = name
        return names


_DEFAULTS = asdict(Settings())


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """These settings with some replaced. Raises ValueError for an unknown name or a bad value."""
    for name, value in changes.items():
        if name not in _DEFAULTS:
            raise ValueError(f"There is no setting called {name!r}")
        if not _allowed(name, value):
            raise ValueError(f"{value!r} is not a value for the {name} setting")
    return replace(settings, **changes)


def _allowed(name: str, value: object) -> bool:
    if name == "volume":
        return type(value) is int and 0 <= value <= 100
    if name == "tables":
        return isinstance(value, tuple) and all(
            isinstance(pair, tuple) and list(map(type, pair)) == [str, str] and not why_not_name(pair[1])
            for pair in value
        )
    if name in ("card_back", "hat"):
        return any(value == prize.id for prize in (HATS if name == "hat" else CARD_BACKS))
    if name in ("window_size", "window_position"):
        least = 1 if name == "window_size" else -LARGEST_WINDOW
        return value is None or (
            isinstance(value, tuple)
            and len(value) == 2
            and all(type(side) is int and least <= side <= LARGEST_WINDOW for side in value)
        )
    return type(value) is type(_DEFAULTS[name])


def save_settings(values: Mapping[str, object]) -> list[Statement]:
    return [
        insert("settings", "REPLACE", name=name, value=json.dumps(value, default=lambda choice: choice.value))
        for name, value in values.items()
    ]


def load_settings(db: sqlite3.Connection) -> Settings:
    settings = Settings()
    for name, text in db.execute("SELECT name, value FROM settings"):
        with suppress(ValueError, TypeError, RecursionError):
            settings = changed(settings, {name: _read(name, text)})
    return settings


def _read(name: str, text: str) -> object:
    value, default = json.loads(text), _DEFAULTS.get(name)
    if isinstance(default, Enum):
        return type(default)(value)
    return _frozen(value)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
