"""The `blackjack` command. Anything that stops it from starting gets one clear line."""

import argparse
import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.desktop.desktop_entry import APP_ID
from game.desktop.hangup import on_hangup
from game.desktop.message_box import show_alert
from game.formatting import counted, listed
from game.records.names import why_not_name
from game.rules.house_rules import CHERRY, Rules
from game.rules.rooms import ROOMS_BY_ID
from game.rules.shoe import Shoe

_SMALLEST, _LARGEST = (960, 540), (8192, 8192)
_LONGEST_PATH = 4096
_ERROR_ENDS = 120  # characters kept from each end of a long message
_SLOW_TO_OPEN = "It is busy, or is being upgraded or mended.\nMending a long history can take half a minute."


class _CannotStart(Exception):
    """The message is a sentence for the player."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if len(message) > 2 * _ERROR_ENDS:  # argparse repeats a bad argument whole
            message = f"{message[:_ERROR_ENDS]}...{message[-_ERROR_ENDS:]}"
        self.exit(2, f"{self.prog}: {message}\n")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size: write it as 1280x720")
    size = int(match[1]), int(match[2])
    if not all(low <= side <= high for low, side, high in zip(_SMALLEST, size, _LARGEST, strict=True)):
        raise argparse.ArgumentTypeError(
            "the window can be from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST)
        )
    return size


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the name is empty")
    if len(text) > _LONGEST_PATH:
        raise argparse.ArgumentTypeError(f"the name is over {_LONGEST_PATH:,} characters long")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path.expanduser raises for an unknown ~user


def _name(text: str) -> str:
    if fault := why_not_name(text.strip()):
        raise argparse.ArgumentTypeError(fault[0].lower() + fault[1:])
    return text.strip()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="blackjack",
        description="Blackjack with play chips, and a Coach that teaches basic strategy.",
        epilog="Alone, --seed, --cards and --table start a throwaway game that leaves the save alone. "
        "With --data-dir or --player they apply only if there is no game there yet.",
        allow_abbrev=False,
    )
    parser.add_argument("--size", type=_size, metavar="WxH", help="window size, such as 1280x720")
    parser.add_argument("--seed", type=int, metavar="N", help="make the shuffles repeatable")
    parser.add_argument(
        "--cards", default="", help='put cards on top of the first shoe, such as "8s 6d 8h Tc"'
    )
    parser.add_argument(
        "--table", choices=ROOMS_BY_ID, metavar="ID", help=f"sit at {listed(list(ROOMS_BY_ID), 'or')}"
    )
    parser.add_argument("--data-dir", type=_path, metavar="DIR", help="the folder that holds the save")
    parser.add_argument("--player", type=_name, metavar="NAME", help="whose game to play or export")
    parser.add_argument("--export", type=_path, metavar="FILE.csv", help="write the finished rounds and exit")
    parser.add_argument("--version", action="version", version=f"Blackjack {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    flags = parser.parse_args(argv)
    try:
        Shoe.stacked(flags.cards, _rules(flags).decks)
    except ValueError as error:
        parser.error(f"argument --cards: {error}")
    try:
        return (
            _export(flags.data_dir, flags.player, flags.export)
            if flags.export
            else _play(flags, _double_clicked(argv))
        )
    except _CannotStart as error:
        _complain(error)
        if _double_clicked(argv):
            show_alert("Blackjack cannot start", str(error)[0].upper() + str(error)[1:])
        return 1
    except KeyboardInterrupt:
        return 130


def _rules(flags: argparse.Namespace) -> Rules:
    return ROOMS_BY_ID[flags.table].rules if flags.table else CHERRY


def _double_clicked(argv: Sequence[str] | None) -> bool:
    """Started with no flags, and with no terminal or pipe that someone could be reading."""
    if argv is not None or sys.argv[1:]:
        return False
    return not sys.stderr or not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode))


def _export(folder: Path | None, name: str | None, file: Path) -> int:
    from game.records.csv_export import ExportError, export, is_own_file
    from game.records.players import Players
    from game.records.storage.places import gather_saves

    folder, notices = (folder, []) if folder else gather_saves()
    for notice in notices:
        _complain(notice)
    if name:
        players = Players(folder)
        if (player := players.called(name)) is None:
            known = listed([repr(player.name) for player in players.all])
            raise _CannotStart(f"there is no player called {name!r}. The game knows {known}.")
        folder = player.folder
    try:
        count = export(folder, file, notify=_complain)
    except ExportError as error:
        raise _CannotStart(error) from error
    if is_own_file(file):  # in a stream, this would end up among the rows
        print(f"Wrote {counted(count, 'round')}.")
    return 0


@contextmanager
def _loading() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = " ".join(str(error).split()).rstrip(".")
        raise _CannotStart(f"a part of the game could not be loaded: {cause}. {_reinstall()}") from error


def _load_libraries() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ.setdefault(name, APP_ID)
    with _loading():
        import pygame

        if is_ce := getattr(pygame, "IS_CE", False):
            import game.app  # noqa: F401
    if not is_ce:
        raise _CannotStart(
            "the game needs pygame-ce, not plain pygame. "
            "Run: pip uninstall -y pygame pygame-ce, then: pip install pygame-ce"
        )


def _reinstall() -> str:
    if getattr(sys, "frozen", False):
        return "Extract the whole archive again, and start the game from there."
    if Path(sys.prefix).name == ".venv":
        return f"Delete {sys.prefix} and start again."
    return "Install the game again."


def _folder_of(home: Path, name: str | None) -> Path:
    from game.records.players import Players
    from game.records.storage.faults import cause_of

    players = Players(home)
    try:
        return (players.called(name) or players.add(name) if name else players.last).folder
    except OSError as error:
        raise _CannotStart(f"cannot add a player in {home}: {cause_of(error)}.") from error


def _play(flags: argparse.Namespace, double_clicked: bool) -> int:
    _load_libraries()
    from game.app import App
    from game.faults import show_message, with_patience, write_log
    from game.records.storage.faults import AlreadyOpen
    from game.records.storage.places import gather_saves
    from game.session import Session
    from game.ui.window import NoDisplay, start_video

    throwaway = not flags.player and (flags.seed is not None or flags.cards or flags.table)
    home, notices = (flags.data_dir, []) if flags.data_dir or throwaway else gather_saves()
    folder = home and _folder_of(home, flags.player)
    try:
        start_video()
        opening = partial(Session, folder, seed=flags.seed, cards=flags.cards, rules=_rules(flags))
        with ExitStack() as sessions:
            session = sessions.enter_context(
                closing(with_patience(opening, "Opening your save", _SLOW_TO_OPEN))
            )
            for notice in notices:
                session.save.notify(notice)
            app = App(session, flags.size, flags.seed, home)
            on_hangup(app.loop.quit)
            sessions.pop_all()
            sessions.callback(lambda: app.session.close())  # it may be another player's by then
            app.run()
        return 0
    except NoDisplay as error:
        raise _CannotStart(f"cannot open a window: {error}") from error
    except AlreadyOpen as error:
        title, text = "Already open", str(error)
    except Exception as error:
        title, log = "Something went wrong", write_log(folder)
        text = f"A fault stopped the game: {' '.join(str(error).split()).rstrip('.') or repr(error)}."
        text += f" The details are in {log}" if log else ""
    _complain(text)
    try:
        show_message(title, text, stays=double_clicked)
    except Exception:  # the same fault may stop this window too
        if double_clicked:
            show_alert(title, text)
    return 1


def _complain(text: object) -> None:
    if sys.stderr:  # the Windows app has none
        print(f"blackjack: {text}", file=sys.stderr, flush=True)
