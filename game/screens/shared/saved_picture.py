"""Saving a picture among the player's documents."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from game.context import Context
from game.records.storage.folder import documents_folder, spare_name


def save_picture(context: Context, picture: Surface, name: str) -> None:
    """Under a file name that is not taken. A notice says how it went."""
    file = spare_name(documents_folder(), name, ".png")
    try:
        write_picture(picture, file)
    except OSError as error:
        context.notify(f"The {name} could not be saved as {file}: {error.strerror or error}.")
    else:
        context.notify(f"The {name} is saved as {file.name}, in {file.parent}")


def write_picture(picture: Surface, file: Path) -> None:
    """Raises OSError, and leaves no half-written picture behind."""
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, "png")
    file.touch(exist_ok=False)
    try:
        file.write_bytes(encoded.getvalue())
    except OSError:
        file.unlink()
        raise
