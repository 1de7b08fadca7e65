"""Closing the terminal sends SIGHUP, which would end the game before it had closed its save."""

import signal
import sys
from collections.abc import Callable


def on_hangup(stop: Callable[[], object]) -> None:
    """Call this, in place of dying at once, when the terminal closes. Under nohup nothing changes."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda number, frame: stop())
