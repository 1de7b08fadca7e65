"""Where on this computer the save, the player's pictures and a rescued game go."""

import getpass
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.records.storage.faults import FAULTS
from game.records.storage.folder import SAVE_NAME, SIDE_FILES, FolderLock, spare_name

_NAME = "cherry-blackjack"


def default_folder() -> Path:
    """The same for every way of starting the game."""
    if sys.platform == "win32":  # the Microsoft Store's Python has an AppData of its own
        return Path.home() / "Saved Games" / _NAME
    if sys.platform == "darwin":  # only a terminal would have XDG_DATA_HOME
        return Path.home() / "Library" / "Application Support" / _NAME
    return platformdirs.user_data_path(_NAME)


def _former_folders() -> list[Path]:
    """Where earlier releases kept a save."""
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
        return [*local.glob(f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{_NAME}"), local / _NAME]
    if sys.platform == "darwin" and (data := os.environ.get("XDG_DATA_HOME", "").strip()):
        return [Path(data, _NAME)]
    return []


def gather_saves() -> tuple[Path, list[str]]:
    """Move earlier releases' saves to the default folder. Gives the folder to play in, and any notices."""
    home, notices = default_folder(), []
    saves = [save for old in _former_folders() if os.path.isfile(save := old / SAVE_NAME)]  # noqa: PTH113
    for save in sorted(saves, key=os.path.getmtime, reverse=True):
        try:
            # The Store's Python sees its own folder under two names, and a link can give any folder two.
            if save.exists() and save.parent.resolve() != home.resolve():
                notices.append(_move_in(save.parent, home))
        except FAULTS:
            if not os.path.lexists(home / SAVE_NAME):
                return save.parent, notices
    return home, notices


def _move_in(old: Path, home: Path) -> str:
    lock = FolderLock(old)
    lock.take()  # an earlier release may be open there
    lock.release()
    home.mkdir(parents=True, exist_ok=True)
    for log in old.glob("*.moves"):
        shutil.copy2(log, home)
    for file in sorted(old.glob("*.sqlite"), key=lambda file: file.name == SAVE_NAME):
        moved = spare_name(home, "backup") if os.path.lexists(home / file.name) else home / file.name
        for ending in SIDE_FILES:  # copied, so that the save is whole in either place
            with suppress(FileNotFoundError):
                shutil.copy2(f"{file}{ending}", f"{moved}{ending}")
        Path(shutil.copy2(file, home / "blackjack.draft")).replace(moved)
        file.unlink()
    if moved.name == SAVE_NAME:
        return f"Your save has moved to {home}"
    return f"Another saved game was found in {old}. It is now in Backups, as {moved.name}"


def documents_folder() -> Path:
    """Where files made for the player go: their documents, or else their home."""
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def spare_export_name() -> Path:
    return spare_name(documents_folder(), "rounds", ".csv")


def rescue_places() -> dict[str, Path]:
    """By name, the folders that might take a game which cannot be saved. Other drives come first."""
    if sys.platform == "win32":
        drives = {f"Drive {letter}:": Path(f"{letter}:\\") for letter in "DEFGHIJKLMNOPQRSTUVWXYZ"}
    else:
        mounts = Path("/Volumes"), Path("/media", getpass.getuser()), Path("/run/media", getpass.getuser())
        drives = {drive.name: drive for mount in mounts for drive in sorted(mount.glob("*"))}
    places = drives | {"Documents": documents_folder(), "Temporary folder": Path(tempfile.gettempdir())}
    return {name: place for name, place in places.items() if os.access(place, os.W_OK)}
