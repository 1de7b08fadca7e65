"""The system's own message box, for when the game cannot open a window."""

import shutil
import subprocess
import sys
from contextlib import suppress

_WINDOWS_ERROR_ICON = 0x10
_APPLESCRIPT = "on run said\ndisplay alert (item 1 of said) message (item 2 of said) as critical\nend run"


def show_alert(title: str, text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, title, _WINDOWS_ERROR_ICON)
        return
    for command in (
        ["osascript", "-e", _APPLESCRIPT, title, text],
        ["zenity", "--error", "--no-markup", "--title", title, "--text", text],
        ["kdialog", "--title", title, "--error", text],
        ["notify-send", "--urgency=critical", title, text],
        ["xmessage", "-center", "-title", title, text],
    ):
        with suppress(OSError):
            if shutil.which(command[0]):
                subprocess.call(command, stderr=subprocess.DEVNULL)
                return
