"""Gives main.py and the tools their dependencies, in .venv if this Python lacks them.

A script calls `prepare` before it imports the game or any package:

    import bootstrap

    if __name__ == "__main__":
        bootstrap.prepare()

Keep this file to the standard library and to Python 3.6 syntax, so that it can say what is wrong.
"""

import io
import os
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
OLDEST_PYTHON = (3, 11)

NO_VENV_MODULE = (
    "This Python cannot make a virtual environment with pip in it.\n"
    "On Debian or Ubuntu, run `sudo apt install python3-venv`, then start again."
)
INSTALL_FAILED = (
    "The packages could not be installed; pip's reason is above.\n"
    "The first start needs the internet and some free disk space. Check both, then start again."
)
# Someone's own settings for pip may send packages anywhere but .venv.
PIP_REDIRECTS = (
    "PIP_USER",
    "PIP_TARGET",
    "PIP_PREFIX",
    "PIP_ROOT",
    "PIP_PYTHON",
    "PIP_DRY_RUN",
    "PIP_NO_DEPS",
)


class Failed(SystemExit):
    """Set-up has stopped, and has said why."""


def prepare(*groups: str) -> None:
    """Return once the game, the tests' drivers and the dependencies, with those of `groups`, can be imported.

    If this Python lacks any, the script starts again in .venv, with the same arguments.
    """
    check_python()
    from bootstrap import dependencies

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows takes few alphabets

    sys.path[:0] = [str(folder) for folder in (ROOT, ROOT / "tests") if str(folder) not in sys.path]
    requirements = dependencies.wanted(ROOT / "pyproject.toml", groups)
    lacking = dependencies.missing(requirements, sys.path)
    try:
        if Path(sys.prefix).resolve() == VENV.resolve():
            if lacking:
                _install(*requirements)
            _try_once(*dependencies.missing(dependencies.optional(ROOT / "pyproject.toml"), sys.path))
        elif lacking:
            if not venv_is_whole():
                _make_venv()
            _restart_in_venv()
    except KeyboardInterrupt:
        _fail("Set-up was interrupted. Start again to finish it.")
    except OSError as error:
        _fail(f"Set-up cannot use {VENV}: {error}\nDelete it, or move the game to a folder of your own.")


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        _fail(
            f"Blackjack needs Python {needed} or later, and {sys.executable} is {found}.\n"
            "Get a newer one from https://www.python.org/downloads/, then start again."
        )


def venv_python(venv: Path) -> Path:
    return venv / "Scripts" / "python.exe" if sys.platform == "win32" else venv / "bin" / "python"


def venv_is_whole() -> bool:
    """False if .venv is absent or half made, or the Python it was made from has gone."""
    config = VENV / "pyvenv.cfg"
    if not (config.is_file() and venv_python(VENV).is_file()):
        return False
    settings = (line.partition("=") for line in config.read_text(encoding="utf-8").splitlines())
    return any(key.strip() == "home" and Path(value.strip()).is_dir() for key, _, value in settings)


def _make_venv() -> None:
    try:
        import venv
    except ImportError:
        _fail(NO_VENV_MODULE)
    if os.pathsep in str(VENV):
        _fail(
            f'Python cannot make its environment in {ROOT}, because that path has a "{os.pathsep}" in it.\n'
            "Rename or move the folder, then start again."
        )
    _say(f"First start: making a private Python environment in {VENV}")
    venv.create(VENV, clear=True, symlinks=sys.platform != "win32")


def _restart_in_venv() -> NoReturn:
    command = [str(venv_python(VENV)), *sys.orig_argv[1:]]
    if sys.platform == "win32":
        # Windows has no true exec: the console would be handed back while the game still ran.
        import signal
        import subprocess

        signal.signal(signal.SIGINT, lambda number, frame: None)  # the new process gets Ctrl-C too
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _install(*requirements: str) -> None:
    """Install into the running Python, which is the one in .venv."""
    import shutil
    import subprocess
    import sysconfig

    from bootstrap import dependencies

    packages = sysconfig.get_path("purelib")
    for record in dependencies.half_installed(packages):
        shutil.rmtree(record)
    _say("Installing " + " ".join(dependencies.missing(requirements, sys.path)))
    _say("This happens once and can take a minute.")
    python = [sys.executable, "-m"]
    if dependencies.missing(["pip"], [packages]):
        result = subprocess.run(
            [*python, "ensurepip", "--default-pip"], capture_output=True, text=True, errors="replace"
        )
        if result.returncode:
            _fail(result.stderr + NO_VENV_MODULE)
    if not _pip_installs("--prefer-binary", "--retries=2", *requirements):
        _fail(INSTALL_FAILED)
    if dependencies.missing(requirements, sys.path):
        _fail(f"pip put the packages outside {VENV}.\n`pip config list` shows the setting to remove.")
    _say("Set-up is done.")


def _try_once(*requirements: str) -> None:
    tried = VENV / "tried.txt"
    if not requirements or (
        tried.is_file() and tried.read_text(encoding="utf-8").split() == list(requirements)
    ):
        return
    if not os.access(VENV, os.W_OK):
        return
    _say("Installing " + " ".join(requirements))
    if not _pip_installs("--only-binary=:all:", "--retries=0", *requirements):
        _say("It could not be installed. The game runs without it, but cannot speak.")
    tried.write_text("\n".join(requirements), encoding="utf-8")


def _pip_installs(*arguments: str) -> bool:
    import importlib
    import subprocess

    command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-user"]
    env = {name: value for name, value in os.environ.items() if name not in PIP_REDIRECTS}
    status = subprocess.call([*command, *arguments], env=env)
    importlib.invalidate_caches()
    return status == 0


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _fail(message: str) -> NoReturn:
    _say(f"\n{message}")
    raise Failed(1)
