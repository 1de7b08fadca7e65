"""Release 1.0 kept its latest moves in SQLite's write-ahead log, which SQLite applies to any file beside it.

This tells whether such a log continues a save, by comparing the `game` row in each. The layouts are in
https://www.sqlite.org/fileformat2.html.
"""

import os
import struct
from pathlib import Path
from typing import NamedTuple

_PAGE_SIZE, _GAME_PAGE = 4096, 2  # the same in every save of format 1
_LOG_HEADER, _FRAME_HEADER = 32, 24
_NUMBER_BYTES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)  # by serial type


class _Game(NamedTuple):
    revision: int
    shoe: bytes
    cut: int
    start_dealt: int
    start_bank: int
    bet: int
    moves: bytes
    bank: int
    round: int


def wal_of(file: Path) -> Path:
    return Path(os.path.realpath(file) + "-wal")  # beside the real file, if this is a link


def continues(wal: bytes, file: Path) -> bool:
    with file.open("rb") as save:
        start = save.read(_GAME_PAGE * _PAGE_SIZE)
    try:
        saved, logged = _game_on(start[_PAGE_SIZE:]), list(map(_game_on, _game_pages(wal)))
    except (IndexError, TypeError, struct.error):
        return False
    return bool(logged) and (saved in logged or _is_next(saved, logged[0]))


def _is_next(saved: _Game, logged: _Game) -> bool:
    shuffled = (logged.start_dealt, logged.start_bank) == (0, saved.bank) and saved.start_dealt > 0
    return logged.revision == saved.revision + 1 and (logged.shoe == saved.shoe or shuffled)


def _game_pages(wal: bytes) -> list[bytes]:
    """Oldest first. Frames left over from before the log last restarted have another salt."""
    wanted, size = (_GAME_PAGE, wal[16:24]), _FRAME_HEADER + _PAGE_SIZE
    frames = (wal[at : at + size] for at in range(_LOG_HEADER, len(wal) - size + 1, size))
    return [frame[_FRAME_HEADER:] for frame in frames if struct.unpack_from(">I4x8s", frame) == wanted]


def _game_on(page: bytes) -> _Game:
    [at] = struct.unpack_from(">H", page, 8)  # of the only cell
    for _size_then_row_id in range(2):
        _, at = _varint(page, at)
    header_size, type_at = _varint(page, at)
    values: list[int | bytes] = []
    at = types_end = at + header_size
    while type_at < types_end:
        kind, type_at = _varint(page, type_at)
        stored = page[at : at + (_NUMBER_BYTES[kind] if kind < 12 else (kind - 12) // 2)]
        at += len(stored)
        values.append(stored if kind >= 12 else 1 if kind == 9 else int.from_bytes(stored))
    return _Game._make(values[1 : 1 + len(_Game._fields)])


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next thing starts."""
    number = 0
    while page[at] & 0x80:
        number, at = number << 7 | page[at] & 0x7F, at + 1
    return number << 7 | page[at], at + 1
