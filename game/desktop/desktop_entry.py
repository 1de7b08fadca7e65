"""Puts the game in the Linux applications menu, as a freedesktop.org desktop entry."""

import errno
import re
import shutil
import sys
from pathlib import Path

from game.asset_files import ASSETS

APP_ID = "cherry-blackjack"

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Blackjack
Comment=Play for chips and learn basic strategy
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=21;twenty-one;pontoon;cards;
StartupWMClass={app_id}
"""


def can_add_to_applications_menu() -> bool:
    return sys.platform.startswith("linux")


def add_to_applications_menu() -> Path:
    """Write the entry and its icon for this user, and return the entry. Raises OSError."""
    from platformdirs.unix import Unix  # here, because --help must work before anything is installed

    data_home = Unix().user_data_path
    entry = data_home / "applications" / f"{APP_ID}.desktop"
    icon = data_home / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg"
    command = " ".join(_quoted(str(word)) for word in _command())
    # The icon's full path works at once; its bare name would wait on the desktop's icon cache.
    text = _ENTRY.format(command=_escaped(command), icon=_escaped(str(icon)), app_id=APP_ID)
    try:
        content = text.encode()
    except UnicodeEncodeError as error:
        raise OSError(errno.EILSEQ, "The name of the game's folder is not valid UTF-8") from error
    for file in (icon, entry):
        file.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ASSETS / "icon.svg", icon)
    entry.write_bytes(content)
    return entry


def _command() -> list[Path]:
    """What starts this copy of the game: the built app, a clone's main.py or the installed command."""
    if getattr(sys, "frozen", False):
        return [Path(sys.executable)]
    main = ASSETS.parent / "main.py"
    if main.is_file():
        return [Path(sys.executable), main]
    return [Path(sys.argv[0]).absolute()]


def _quoted(word: str) -> str:
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    """Every value in an entry is unescaped once before the command's own quoting is read."""
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r")
