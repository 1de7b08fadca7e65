"""Speaks through the player's screen reader, or else the system's voice."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from game.ui.art.lettering import printable

# A voice would spell these out, or pass over them.
_AS_SAID = str.maketrans({"−": " minus ", "·": ",", "×": " times ", "½": " and a half", "’": "'"})


class Voice:
    """The library is slow to load and not safe on two threads, so it has one of its own."""

    def __init__(self, complain: Callable[[str], object]) -> None:
        """`complain` is called on that thread."""
        self._complain = complain
        self._thread = ThreadPoolExecutor(1, "voice")
        self._library: Any = None  # the speaker lasts only as long as this does
        self._speaker: Any = None

    def start(self) -> None:
        """Afresh each time, as a screen reader may have come or gone."""
        self._thread.submit(self._start)

    def say(self, words: str, interrupt: bool) -> None:
        self._thread.submit(self._say, " ".join(printable(words).translate(_AS_SAID).split()), interrupt)

    def _start(self) -> None:
        self._speaker = None
        try:
            import prism

            self._library = self._library or prism.Context()
            for way in map(self._library.id_of, range(self._library.backends_count)):  # the best is first
                # UIA starts when all else has failed, whether or not anyone listens. Under Wine it crashes.
                with suppress(prism.PrismError, ValueError):
                    if way != prism.BackendId.UIA:
                        self._speaker = self._library.create(way)
                        return
            needs = " It needs Orca or Speech Dispatcher." if sys.platform == "linux" else ""
            self._complain(f"Speech could not start: no screen reader or voice was found.{needs}")
        except ModuleNotFoundError:
            how = (
                ""
                if getattr(sys, "frozen", False)
                else f" To add it, run: {sys.executable} -m pip install prismatoid"
            )
            self._complain(f"Speech needs the prismatoid package, which this copy of the game lacks.{how}")
        except Exception as error:
            self._complain(f"Speech could not start: {error}")

    def _say(self, words: str, interrupt: bool) -> None:
        try:
            if self._speaker and words:
                self._speaker.output(words, interrupt)
        except Exception as error:
            self._speaker = None
            self._complain(f"Speech has stopped: {error}. Switch it off and on to try again.")
