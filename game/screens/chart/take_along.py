"""The chart as files to take along: a page, a wallet card and a picture for a phone."""

import io
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from game.records.storage.folder import documents_folder, spare_name
from game.rules.house_rules import Rules
from game.rules.rooms import room_of
from game.screens.chart import pocket, printout
from game.ui.canvas import Canvas

_A4_LENGTH = 0.297  # metres
_PNG_HEADER = 33  # bytes: the signature and the first chunk


class Copy(NamedTuple):
    name: str
    button: str
    label: str  # in the file's name
    pixels: tuple[int, int]
    draw: Callable[[Canvas, Rules], None]
    on_a4: bool = True


COPIES = (
    Copy("chart", "Save to print", "chart", printout.A4_LANDSCAPE, printout.draw_sheet),
    Copy("wallet card", "Wallet card", "wallet-card", pocket.WALLET_SHEET, pocket.draw_wallet_sheet),
    Copy("phone picture", "For a phone", "phone", pocket.PHONE, pocket.draw_phone_picture, on_a4=False),
)


def file_for(copy: Copy, rules: Rules) -> Path:
    return spare_name(documents_folder(), f"{copy.label}-{room_of(rules).id}", ".png")


def save_copy(copy: Copy, rules: Rules, file: Path) -> None:
    """Raises OSError, and leaves no half-written picture behind."""
    canvas, encoded = Canvas(copy.pixels), io.BytesIO()
    copy.draw(canvas, rules)
    pygame.image.save(canvas.snapshot(), encoded, "png")
    png = encoded.getvalue()
    file.touch(exist_ok=False)
    try:
        file.write_bytes(_sized(png, round(copy.pixels[0] / _A4_LENGTH)) if copy.on_a4 else png)
    except OSError:
        file.unlink()
        raise


def _sized(png: bytes, pixels_a_metre: int) -> bytes:
    """With the chunk that tells a printer the picture's true size."""
    data = struct.pack(">IIB", pixels_a_metre, pixels_a_metre, 1)
    chunk = struct.pack(">I", len(data)) + b"pHYs" + data + struct.pack(">I", zlib.crc32(b"pHYs" + data))
    return png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:]
