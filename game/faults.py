"""When something goes wrong: the log, and what the player is told."""

import tempfile
import traceback
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

import pygame

from game import __version__
from game.context import Context, Place
from game.ui.commands import Command
from game.ui.dialog import Dialog, DialogButton
from game.ui.loop import STEP, Loop
from game.ui.sound import Sound
from game.ui.widgets import Tone
from game.ui.window import Window
from game.ui.window_placement import SMALLEST

T = TypeVar("T")

LOG_NAME = "errors.log"
_MESSAGE_SECONDS, _PATIENCE_SECONDS = 6, 1.5


class ErrorScreen(Dialog):
    def __init__(self, context: Context, log: Path | None) -> None:
        text = "Blackjack ran into a fault of its own."
        if context.session.save.has_save:
            text += " Your game is saved, up to the last move."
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


def with_patience(work: Callable[[], T], title: str, text: str) -> T:
    """If the work takes more than a moment, a window says so until it is done."""
    with ThreadPoolExecutor(1, "opening") as thread:
        job = thread.submit(work)
        if not wait([job], _PATIENCE_SECONDS).done:
            loop = Loop(Window(SMALLEST), Sound(Random()))
            loop.stack.set_table(Dialog(title, text, ()))
            while not wait([job], STEP).done:
                loop.frame(pygame.event.get(), STEP)
            loop.window.native.destroy()
        return job.result()


def show_message(title: str, text: str, stays: bool) -> None:
    """Say why the game cannot open. Unless it `stays` for the player, the window closes by itself."""
    loop = Loop(Window(SMALLEST), Sound(Random()))
    loop.stack.set_table(Dialog(title, text, (DialogButton("Close", loop.quit, (Command.BACK,)),)))

    def frame(events: Iterable[pygame.Event], elapsed: float) -> None:
        loop.frame(events, elapsed)
        if loop.now > _MESSAGE_SECONDS and not stays:
            loop.quit()

    if loop.window.visible:
        loop.run(frame)
