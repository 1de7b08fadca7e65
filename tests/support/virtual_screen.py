"""An X server without a monitor, for the tools that time the game in a real window."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(width: int, height: int, *options: str) -> Iterator[dict[str, str]]:
    """Yields the environment variables that put the game on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-noreset", *options]
    with (
        # Xvfb complains of each display number that it finds taken, so its words are kept for a failure.
        tempfile.TemporaryFile("w+") as complaints,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=complaints, text=True) as server,
    ):
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                server.wait()
                complaints.seek(0)
                sys.exit(f"Xvfb did not start:\n{complaints.read()}")
            yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()
