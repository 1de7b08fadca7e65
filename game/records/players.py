"""Who plays on this computer. Each player is a folder, with a save, its backups and a file for the name.

The first player's is the home folder itself. There is no list to lose: a spoilt file costs only its name.
"""

import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.records.names import default_name, same_name, why_not_name
from game.records.storage.folder import is_there
from game.records.storage.writing import write_whole

PLAYERS, NAME_FILE = "players", "player.json"


class Player(NamedTuple):
    folder: Path
    name: str = ""
    named: bool = False  # or else the name is a default
    removed: bool = False
    sat_down: int = 0  # whoever has the highest played last
    spoilt: bool = False  # its file is there, and cannot be read


class Players:
    """Whatever changes them raises OSError if it cannot be written."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.look_again()

    def look_again(self) -> None:
        """Another window may have changed them."""
        others = sorted(self.home.glob(f"{PLAYERS}/*/"), key=lambda folder: (len(folder.name), folder.name))
        found = [_read(self.home)._replace(removed=False), *map(_read, others)]
        self.all: list[Player] = []
        for number, player in enumerate(found, 1):
            earlier = [other.name for other in self.all]
            if why_not_name(player.name, earlier):
                name = default_name("Player", [*earlier, *(other.name for other in found)], number)
                player = player._replace(name=name, named=False)
            self.all.append(player)

    @property
    def present(self) -> list[Player]:
        return [player for player in self.all if not player.removed]

    @property
    def last(self) -> Player:
        return max(self.present, key=lambda player: player.sat_down)

    def at(self, folder: Path | None) -> Player:
        return next((player for player in self.all if player.folder == folder), self.all[0])

    def called(self, name: str) -> Player | None:
        return next((player for player in self.all if same_name(player.name, name)), None)

    def add(self, name: str) -> Player:
        folders = (self.home / PLAYERS / str(number) for number in count(2))
        (folder := next(folder for folder in folders if not is_there(folder))).mkdir(parents=True)
        return self._keep(Player(folder, name, named=True))

    def rename(self, player: Player, name: str) -> None:
        self._keep(player._replace(name=name, named=True))

    def remove(self, player: Player) -> None:
        self._keep(player._replace(removed=True))

    def bring_back(self, player: Player) -> None:
        self._keep(player._replace(removed=False))

    def seat(self, player: Player) -> None:
        """The game opens as this one from now on."""
        self.look_again()
        if (player := self.at(player.folder)) != self.last:
            self._keep(player._replace(removed=False, sat_down=self.last.sat_down + 1))

    def _keep(self, player: Player) -> Player:
        kept = {
            "name": player.name if player.named else "",
            "removed": player.removed,
            "sat_down": player.sat_down,
        }
        player.folder.mkdir(parents=True, exist_ok=True)
        write_whole(json.dumps(kept).encode(), player.folder / NAME_FILE, "player.draft")
        self.look_again()
        return self.at(player.folder)


def _read(folder: Path) -> Player:
    with suppress(OSError, ValueError, RecursionError):
        match json.loads((folder / NAME_FILE).read_bytes()):
            case {"name": str(name), **rest}:
                sat_down = rest.get("sat_down")
                return Player(
                    folder,
                    name.strip(),
                    True,
                    rest.get("removed") is True,
                    sat_down if type(sat_down) is int else 0,
                )
    return Player(folder, spoilt=os.path.lexists(folder / NAME_FILE))
