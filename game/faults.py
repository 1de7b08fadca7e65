"""When something goes wrong: the log, and what the player is told."""

import tempfile
import traceback
from collections.abc import Iterable
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game import __version__
from game.context import Context, Place
from game.screens.shared.dialog import Dialog, DialogButton
from game.ui.loop import Loop
from game.ui.sound import Sound
from game.ui.widgets import Tone
from game.ui.window import Window
from game.ui.window_placement import SMALLEST

LOG_NAME = "errors.log"
_MESSAGE_SECONDS = 6


class ErrorScreen(Dialog):
    def __init__(self, context: Context, log: Path | None) -> None:
        text = "Blackjack ran into a fault of its own."
        text += " Your game is saved, up to the last move." * context.session.save.has_save
        text += f"\nThe details are in {log}" if log else "\nThe details could not be written to a log file."
        carry_on = DialogButton("Back to the table", partial(context.go_to, Place.TABLE), tone=Tone.CHERRY)
        super().__init__("Something went wrong", text, (carry_on, DialogButton("Quit", context.loop.quit)))


def write_log(folder: Path | None) -> Path | None:
    """Add the exception being handled to the log, and return the log's name."""
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} Blackjack {__version__}\n{traceback.format_exc()}\n"
    spare = Path(tempfile.gettempdir()) / f"blackjack-{LOG_NAME}"
    for log in (folder / LOG_NAME, spare) if folder else (spare,):
        try:
            with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(entry)
        except OSError:
            continue
        return log
    return None


def show_message(title: str, text: str, wait: bool) -> None:
    """Say why the game cannot open. Unless it is to `wait` for the player, the window closes by itself."""
    loop = Loop(Window(SMALLEST), Sound(Random()))
    loop.stack.set_table(Dialog(title, text, (DialogButton("Close", loop.quit, (pygame.K_ESCAPE,)),)))

    def frame(events: Iterable[pygame.Event], elapsed: float) -> None:
        loop.frame(events, elapsed)
        if loop.now > _MESSAGE_SECONDS and not wait:
            loop.quit()

    if loop.window.visible:
        loop.run(frame)
