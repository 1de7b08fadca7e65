"""The command line: whatever stops the game from starting gets one clear line."""

import csv
import os
import subprocess
import sys
from contextlib import closing

import pytest

from game import __version__
from game.app import App
from game.cli import main
from game.rules.rooms import room_of
from game.session import Session
from support.paths import ROOT
from support.player import Player
from support.saving import copy_version_1, rows_in


def run(code, *flags, **env):
    settings = {name: value for name, value in (os.environ | env).items() if value is not None}
    return subprocess.run(
        [sys.executable, "-c", code, *flags], cwd=ROOT, env=settings, capture_output=True, text=True
    )


PLAY = "import sys; from game.cli import main; sys.exit(main())"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--size", "big"], "write it as 1280x720"),
        (["--size", "100x100"], "from 960x540"),
        (["--seed", "x"], "--seed"),
        (["--cards", "8s 1x"], "'1x' is not a card"),
        (["--cards", "As " * 7], "only 6 of As"),
        (["--table", "saloon", "--cards", "As As"], "One deck holds only 1 of As"),
        (["--table", "vegas"], "boardwalk"),
        (["--table", "custom"], "--table"),
        (["--data-dir", ""], "empty"),
        (["--player", " "], "cannot be empty"),
        (["--player", "x" * 25], "24 characters at most"),
        (["--wings"], "--wings"),
    ],
)
def test_a_bad_flag_gets_one_line(capsys, flags, words):
    with pytest.raises(SystemExit) as stopped:
        main(flags)
    (line,) = capsys.readouterr().err.splitlines()
    assert stopped.value.code == 2
    assert words in line


@pytest.mark.parametrize("word", ["x", "9", "x "])
@pytest.mark.parametrize(
    "flag", ["--size", "--seed", "--cards", "--table", "--data-dir", "--export", "--player", "--wings"]
)
def test_a_huge_flag_is_not_echoed_whole(capsys, flag, word):
    with pytest.raises(SystemExit):
        main([flag, word * 10**6])
    (line,) = capsys.readouterr().err.splitlines()
    assert flag in line
    assert len(line) < 300


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Blackjack {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_line_and_makes_no_save(tmp_path):
    blind = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"))
    result = run(PLAY, "--data-dir", str(tmp_path), **blind)
    assert (result.returncode, result.stderr) == (
        1,
        "blackjack: cannot open a window: no display was found\n",
    )
    assert not list(tmp_path.iterdir())


def test_plain_pygame_gets_one_line(tmp_path):
    (tmp_path / "pygame.py").write_text("__version__ = '2.6.1'")
    result = run(PLAY, "--seed", "1", PYTHONPATH=str(tmp_path))
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "needs pygame-ce" in line


@pytest.mark.parametrize(
    ("module", "fault"),
    [("pygame", "ImportError('DLL load failed')"), ("font_source_sans_pro", "OSError('DLL load failed')")],
)
def test_a_library_that_will_not_load_gets_its_true_cause(tmp_path, module, fault):
    (tmp_path / f"{module}.py").write_text(f"raise {fault}")
    result = run(PLAY, "--seed", "1", PYTHONPATH=str(tmp_path))
    (line,) = result.stderr.splitlines()
    assert "DLL load failed" in line
    assert "plain pygame" not in line


def test_with_no_terminal_a_failure_to_start_gets_a_message_box(monkeypatch):
    alerts = []
    monkeypatch.setattr("game.cli.show_alert", lambda *words: alerts.append(words))
    monkeypatch.setitem(sys.modules, "pygame", None)
    monkeypatch.setattr(sys, "stderr", None)
    for argv in ["blackjack", "--seed", "1"], ["blackjack"]:
        monkeypatch.setattr(sys, "argv", argv)
        assert main() == 1
    [(title, text)] = alerts
    assert title == "Blackjack cannot start"
    assert text.startswith("A part of the game could not be loaded: import of pygame halted")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1"])
def test_exporting_to_a_stream_adds_to_what_is_there(tmp_path, name):
    copy_version_1(tmp_path)
    (file := tmp_path / "all.csv").write_text("last week's\n")
    with file.open("a") as appending:
        subprocess.run(
            [sys.executable, "-c", PLAY, "--data-dir", tmp_path, "--export", name],
            cwd=ROOT,
            stdout=appending,
            check=True,
        )
    first, header, *rounds = file.read_text().splitlines()
    assert (first, header[:10], len(rounds)) == ("last week's", "round,time", 7)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_closing_the_terminal_leaves_the_one_file_whole(tmp_path):
    script = """if True:
        import os, signal, sys
        from game import app, cli
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # even if the tests run under nohup
        def play_then_hang_up(self):
            for _ in range(20):
                self.session.table.deal(10)
            os.kill(os.getpid(), signal.SIGHUP)
        app.App.start = play_then_hang_up
        sys.exit(cli.main())
    """
    blackjacks = " ".join(f"A{suit} {up}{suit} K{suit} 7{suit}" for suit in "shdc" for up in "23456")
    result = run(script, "--data-dir", str(tmp_path), "--cards", blackjacks)
    assert (result.returncode, result.stderr) == (0, "")
    assert len(rows_in(tmp_path / "blackjack.sqlite")["rounds"]) == 20


def test_a_fault_before_the_first_frame_gets_one_line_and_a_log(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.app.show_table", lambda context: 1 / 0)
    assert main(["--data-dir", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(tmp_path / "errors.log") in line
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()


def test_a_second_copy_gets_one_line(tmp_path):
    with closing(Session(tmp_path, background=False)):
        result = run(PLAY, "--data-dir", str(tmp_path))
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "already" in line


def test_export_works_while_the_game_is_open_and_without_pygame(tmp_path):
    with closing(Player("Ts 9d Th 8c", folder=tmp_path)) as player:
        player.deal(25)
        player.play("S")
        flags = "--data-dir", str(tmp_path), "--export", str(tmp_path / "out.csv")
        result = run("import sys; sys.modules['pygame'] = None; " + PLAY, *flags)
    assert result.stdout == "Wrote 1 round.\n"
    (row,) = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["bet"], row["net"], row["bank"]) == ("25", "25", "1025")


@pytest.mark.parametrize(
    ("flags", "saved"),
    [([], True), (["--seed", "0"], False), (["--cards", "As"], False), (["--table", "cherry"], False)],
)
def test_seed_cards_and_table_alone_leave_the_save_alone(tmp_path, monkeypatch, flags, saved):
    monkeypatch.setattr("game.records.storage.places.default_folder", lambda: tmp_path)
    monkeypatch.setattr(App, "run", lambda app: app.frame([], 0))
    assert main(flags) == 0
    assert bool(list(tmp_path.iterdir())) == saved


def test_table_applies_only_to_a_new_game(tmp_path, monkeypatch):
    rooms = []
    monkeypatch.setattr(App, "run", lambda app: rooms.append(room_of(app.session.table.rules).id))
    folder = "--data-dir", str(tmp_path)
    for flags in ("--table", "neon"), (*folder, "--table", "saloon"), (*folder, "--table", "strip"), folder:
        assert main(flags) == 0
    assert rooms == ["neon", "saloon", "saloon", "saloon"]


def test_importing_has_no_side_effect():
    result = run(
        "import importlib, pkgutil, sys, threading, game, pygame\n"
        "for module in pkgutil.walk_packages(game.__path__, 'game.'):\n"
        "    if module.name.startswith(('game.ui', 'game.scenes', 'game.screens', 'game.records')):\n"
        "        importlib.import_module(module.name)\n"
        "assert not pygame.display.get_init() and threading.active_count() == 1\n"
        "from game.app import App; from game.session import Session\n"
        "assert App(Session(None)).frame([], 0)"
    )
    assert result.returncode == 0, result.stderr
