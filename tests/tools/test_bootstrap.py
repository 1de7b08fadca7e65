"""Set-up, run for real on a tiny stand-in project whose packages come from a local folder."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import bootstrap
from bootstrap import dependencies

CLI = """
import sys

def main():
    if "--version" not in sys.argv:
        import felt
    print("playing", *sys.argv[1:])
    return 3 if "--lose" in sys.argv else 0
"""
needs_sh = pytest.mark.skipif(sys.platform == "win32", reason="the launchers are for macOS and Linux")


class Clone:
    def __init__(self, parent):
        self.root = parent / "my jeu 遊び"
        self.wheels = parent / "wheels"
        for folder in (self.root / "game", self.root / "tools", self.root / "assets", self.wheels):
            folder.mkdir(parents=True)
        for name in ("main.py", "play.sh", "play.command"):
            shutil.copy(bootstrap.ROOT / name, self.root / name)
        shutil.copytree(bootstrap.ROOT / "tools/bootstrap", self.root / "tools/bootstrap")
        (self.root / "game/__init__.py").touch()
        (self.root / "game/cli.py").write_text(CLI)
        self.require("felt>=1")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")} | {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
            "PYTHONUTF8": "1",
        }

    def require(self, *requirements):
        (self.root / "pyproject.toml").write_text(f"[project]\ndependencies = {list(requirements)}")

    def publish(self, version):
        record = f"felt-{version}.dist-info"
        with zipfile.ZipFile(self.wheels / f"felt-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr("felt.py", f"print('felt {version}')")
            wheel.writestr(f"{record}/METADATA", f"Metadata-Version: 2.1\nName: felt\nVersion: {version}\n")
            wheel.writestr(f"{record}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(f"{record}/RECORD", "felt.py,,\n")

    def run(self, *command, stdin=subprocess.DEVNULL):
        options = {"cwd": self.wheels, "env": self.env, "stdin": stdin, "encoding": "utf-8"}
        return subprocess.run(command, capture_output=True, timeout=120, **options)

    def start(self, *flags):
        return self.run(sys.executable, self.root / "main.py", *flags)

    def start_after(self, code):
        """Start with something about this Python made wrong."""
        main = str(self.root / "main.py")
        return self.run(
            sys.executable, "-c", f"import runpy, sys\n{code}\nrunpy.run_path({main!r}, None, '__main__')"
        )


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_the_life_of_a_clone(clone):
    """One story, because making an environment takes seconds."""
    offline = clone.start()
    assert offline.returncode == 1
    assert "needs the internet" in offline.stderr
    assert "Traceback" not in offline.stderr

    clone.publish("1.0")
    clone.env |= {"PIP_USER": "1", "PIP_TARGET": str(clone.wheels / "elsewhere")}
    first = clone.start("--cards", "8s 6d")
    assert "Installing felt>=1" in first.stderr
    assert first.stdout.endswith("felt 1.0\nplaying --cards 8s 6d\n")

    later = clone.start("--lose")
    assert (later.returncode, later.stdout, later.stderr) == (3, "felt 1.0\nplaying --lose\n", "")

    clone.publish("2.0")
    clone.require("felt>=2")
    assert clone.start().stdout.endswith("felt 2.0\nplaying\n")

    with (clone.root / "pyproject.toml").open("a") as project:
        project.write("\noptional-dependencies = { speech = ['voice>=1'] }")
    without, again = clone.start(), clone.start()
    assert "runs without it" in without.stderr
    assert without.stdout == again.stdout == "felt 2.0\nplaying\n"
    assert again.stderr == ""

    [record] = (clone.root / ".venv").rglob("felt-2.0.dist-info")
    (record / "INSTALLER").unlink()
    (record.parent / "felt.py").write_text("print('cut sh")
    assert clone.start().stdout.endswith("felt 2.0\nplaying\n")


def test_a_python_that_has_everything_makes_no_environment(clone):
    clone.require("pytest")
    (clone.root / "felt.py").touch()
    assert clone.start().stdout == "playing\n"
    assert not (clone.root / ".venv").exists()


def test_the_version_needs_no_set_up(clone):
    assert clone.start("--version").stdout == "playing --version\n"
    assert not (clone.root / ".venv").exists()


def test_the_real_help_needs_only_the_standard_library(clone):
    assert "--data-dir" in clone.run(sys.executable, "-S", bootstrap.ROOT / "main.py", "--help").stdout


@pytest.mark.parametrize(
    ("fault", "explanation"),
    [
        ("sys.version_info = (3, 9, 6)", "needs Python 3.11 or later"),
        ("sys.modules['venv'] = None", "apt install python3-venv"),
        ("import venv\ndef stop(*a, **k): raise KeyboardInterrupt\nvenv.create = stop", "interrupted"),
    ],
)
def test_a_failed_set_up_explains_itself(clone, fault, explanation):
    result = clone.start_after(fault)
    assert result.returncode == 1
    assert explanation in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("gone", ["tools", "game", "assets"])
def test_main_without_its_folder_says_to_extract_the_zip(clone, gone):
    shutil.rmtree(clone.root / gone)
    result = clone.start()
    assert result.returncode == 1
    assert gone in result.stderr
    assert "extract the whole zip" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_folder_that_cannot_be_read_is_explained_alike_on_every_python(clone):
    result = clone.start_after(
        "import os\n"
        "def stat(path, *, real=os.stat, **options):\n"
        "    if str(path).endswith('bootstrap'): raise PermissionError(13, 'Permission denied')\n"
        "    return real(path, **options)\n"
        "os.stat, os.path.exists = stat, __import__('genericpath').exists"
    )
    assert "cannot read tools/bootstrap" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_path_that_cannot_hold_an_environment_is_explained(clone):
    clone.root = clone.root.rename(clone.root.with_name(f"games{os.pathsep} old"))
    result = clone.start()
    assert f'has a "{os.pathsep}" in it' in result.stderr
    assert "Traceback" not in result.stderr


AS_IF_DOUBLE_CLICKED_ON_WINDOWS = """
import io
sys.platform, sys.stdin = "win32", io.StringIO("\\n")
sys.stdin.isatty = lambda: True
"""


@pytest.mark.parametrize("cli", ["def main(): return 1", "def main(): 1 / 0", None])
def test_windows_holds_every_failure_on_screen(clone, cli):
    clone.require()
    file = clone.root / "game/cli.py"
    file.write_text(cli) if cli else file.unlink()
    result = clone.start_after(AS_IF_DOUBLE_CLICKED_ON_WINDOWS)
    assert result.returncode == 1
    assert result.stderr.count("Press Enter to close.") == 1


def test_ctrl_c_in_a_restarted_game_on_windows_is_left_to_the_game(clone):
    result = clone.start_after(
        "import signal, subprocess\n"
        f"sys.path.insert(0, {str(clone.root / 'tools')!r})\n"
        "import bootstrap\n"
        "sys.platform, bootstrap.venv_is_whole = 'win32', lambda: True\n"
        "subprocess.call = lambda command: signal.raise_signal(signal.SIGINT) or 130"
    )
    assert (result.returncode, result.stderr) == (130, "")


def test_a_tool_can_print_any_path_into_a_narrow_pipe(clone):
    clone.require()
    clone.env["PYTHONIOENCODING"] = "cp1252"
    (clone.root / "tools/tool.py").write_text("import bootstrap; bootstrap.prepare(); print(bootstrap.ROOT)")
    result = clone.run(sys.executable, clone.root / "tools/tool.py")
    assert result.stdout.endswith("my jeu \\u904a\\u3073\n")


def test_a_python_without_pip_explains_itself(clone):
    (clone.wheels / "ensurepip.py").write_text("raise SystemExit('No module named ensurepip')")
    clone.env["PYTHONPATH"] = str(clone.wheels)
    result = clone.start()
    assert result.returncode == 1
    assert "No module named ensurepip" in result.stderr
    assert "apt install python3-venv" in result.stderr


def test_a_file_in_the_way_is_explained_and_kept(clone):
    (clone.root / ".venv").write_text("mine")
    result = clone.start()
    assert "Set-up cannot use" in result.stderr
    assert "Traceback" not in result.stderr
    assert (clone.root / ".venv").read_text() == "mine"


def test_an_environment_whose_python_has_gone_is_not_trusted(tmp_path, monkeypatch):
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    python = bootstrap.venv_python(tmp_path)
    python.parent.mkdir()
    python.touch()
    assert not bootstrap.venv_is_whole()
    (tmp_path / "pyvenv.cfg").write_text(f"home = {tmp_path}\n", encoding="utf-8")
    assert bootstrap.venv_is_whole()
    (tmp_path / "pyvenv.cfg").write_text(f"home = {tmp_path / 'uninstalled'}\n", encoding="utf-8")
    assert not bootstrap.venv_is_whole()


def test_windows_keeps_its_python_in_scripts(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert bootstrap.venv_python(Path("v")).parts == ("v", "Scripts", "python.exe")


@pytest.mark.parametrize(
    ("requirement", "met"),
    [
        ("pygame-ce", True),
        ("Pygame.CE >= 2.5.8, < 3", True),
        ("pygame-ce>=2.5.10.0", True),
        ("pygame-ce==2.5.10", True),
        ("pygame-ce>=2.6", False),
        ("pygame-ce>=2,<2.5.10", False),
        ("pygame", False),
    ],
)
def test_versions_are_compared_as_numbers(tmp_path, requirement, met):
    record = tmp_path / "pygame_ce-2.5.10.post1.dist-info"
    record.mkdir()
    (record / "INSTALLER").touch()
    assert dependencies.missing([requirement], [tmp_path]) == ([] if met else [requirement])


def test_a_requirement_that_cannot_be_checked_is_refused():
    with pytest.raises(ValueError, match="numpy~=2"):
        dependencies.missing(["numpy~=2"], [])


def test_every_requirement_of_the_project_can_be_checked():
    requirements = dependencies.wanted(bootstrap.ROOT / "pyproject.toml", ["dev", "app"])
    assert dependencies.missing(requirements, []) == requirements


def put_on_path(clone, name, script):
    (clone.wheels / name).write_text(f"#!/bin/sh\n{script}\n")
    (clone.wheels / name).chmod(0o755)
    clone.env["PATH"] = f"{clone.wheels}{os.pathsep}{clone.env['PATH']}"


@needs_sh
def test_the_linux_launcher_opens_a_terminal_only_for_set_up(clone):
    put_on_path(clone, "python3", f'exec "{sys.executable}" "$@"')
    put_on_path(clone, "xdg-terminal-exec", 'echo "terminal: $2"')
    assert clone.run(clone.root / "play.sh").stdout == f"terminal: {clone.root / 'play.sh'}\n"
    clone.require()
    (clone.root / "felt.py").touch()
    assert clone.run(clone.root / "play.sh").stdout == "playing\n"


@needs_sh
@pytest.mark.parametrize("name", ["python3.11", "python3.15", "python3.27"])
def test_the_launcher_finds_any_python_that_is_new_enough(clone, name):
    clone.wheels = clone.root  # a folder with a space in its name
    clone.env["PATH"] = ""
    for old in "python3", "python3.9", "python3.10":
        put_on_path(clone, old, "exit 1")
    put_on_path(clone, "dirname", f'exec "{shutil.which("dirname")}" "$@"')
    put_on_path(clone, name, f'exec "{sys.executable}" "$@"')
    clone.require()
    (clone.root / "felt.py").touch()
    assert clone.run(clone.root / "play.sh").stdout == "playing\n"


@needs_sh
@pytest.mark.parametrize("launcher", ["play.sh", "play.command"])
def test_a_launcher_holds_a_failure_on_screen(clone, launcher):
    put_on_path(clone, "python3", f'exec "{sys.executable}" "$@"')
    (clone.root / ".venv").touch()
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"\n")
    result = clone.run(clone.root / launcher, stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert (result.returncode, result.stdout) == (1, "Press Enter to close. ")
    assert "Set-up cannot use" in result.stderr
