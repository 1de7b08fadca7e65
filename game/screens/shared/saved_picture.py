"""Saving a picture among the player's documents."""

import io
import struct
import zlib
from pathlib import Path

import pygame
from pygame import Surface

from game.context import Context
from game.records.storage.folder import spare_name
from game.records.storage.places import documents_folder

PIXELS_A_MM = 10
PAGE = 2540, 1796  # on its side, this leaves margins of half an inch on both A4 and US Letter
_PNG_HEADER = 33  # bytes: the signature and the first chunk


def save_picture(context: Context, picture: Surface, name: str, file_stem: str = "") -> None:
    """Save the picture with a print size, under a name that is not taken. A notice says how it went."""
    file = spare_name(documents_folder(), file_stem or name, ".png")
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, "png")
    try:
        _write(_sized(encoded.getvalue()), file)
    except OSError as error:
        context.notify(f"The {name} could not be saved as {file}: {error.strerror or error}.")
    else:
        context.notify(f"The {name} is saved as {file.name}, in {file.parent}")


def _write(png: bytes, file: Path) -> None:
    """Write the file, or raise OSError and leave no half-written picture behind."""
    file.touch(exist_ok=False)
    try:
        file.write_bytes(png)
    except OSError:
        file.unlink()
        raise


def _sized(png: bytes) -> bytes:
    """The PNG with the chunk that tells a printer its true size."""
    data = struct.pack(">IIB", 1000 * PIXELS_A_MM, 1000 * PIXELS_A_MM, 1)
    chunk = struct.pack(">I", len(data)) + b"pHYs" + data + struct.pack(">I", zlib.crc32(b"pHYs" + data))
    return png[:_PNG_HEADER] + chunk + png[_PNG_HEADER:]
