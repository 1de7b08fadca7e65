import configparser
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.asset_files import ASSETS
from game.desktop import desktop_entry

pytestmark = pytest.mark.skipif(not desktop_entry.can_add_to_applications_menu(), reason="Linux only")


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    return tmp_path / "my data"


def add():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(desktop_entry.add_to_applications_menu(), encoding="utf-8")
    return entry["Desktop Entry"]


def freeze(monkeypatch, executable):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", executable)


def test_a_clone_is_started_through_main_py(data_home):
    entry = add()
    assert entry["Exec"] == f'"{sys.executable}" "{ASSETS.parent / "main.py"}"'
    assert Path(entry["Icon"]).read_bytes() == (ASSETS / "icon.svg").read_bytes()
    assert (data_home / "applications" / "cherry-blackjack.desktop").is_file()


def test_an_install_is_started_by_its_command(tmp_path, monkeypatch):
    assets = tmp_path / "game" / "assets"
    assets.mkdir(parents=True)
    shutil.copy(ASSETS / "icon.svg", assets)
    monkeypatch.setattr(desktop_entry, "ASSETS", assets)
    monkeypatch.setattr(sys, "argv", ["bin/blackjack", "--seed", "1"])
    monkeypatch.chdir(tmp_path)
    assert add()["Exec"] == f'"{tmp_path}/bin/blackjack"'


def test_adding_again_follows_an_app_that_has_moved(monkeypatch):
    add()
    freeze(monkeypatch, "/opt/Мои игры/Blackjack")
    assert add()["Exec"] == '"/opt/Мои игры/Blackjack"'


def test_reserved_characters_are_escaped(monkeypatch):
    freeze(monkeypatch, r'/100% "fun" $5\Blackjack')
    assert add()["Exec"] == r'"/100%% \\"fun\\" \\$5\\\\Blackjack"'


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_entry_is_valid(monkeypatch):
    freeze(monkeypatch, r'/100% "fun" $5\Blackjack')
    command = ["desktop-file-validate", desktop_entry.add_to_applications_menu()]
    report = subprocess.run(command, capture_output=True, text=True)
    assert (report.returncode, report.stdout) == (0, "")


def test_a_folder_that_cannot_be_written_is_an_os_error(data_home):
    data_home.touch()
    with pytest.raises(OSError, match="my data"):
        add()


def test_a_name_that_an_entry_cannot_hold_is_an_os_error(monkeypatch):
    freeze(monkeypatch, "/caf\udce9/Blackjack")
    with pytest.raises(OSError, match="UTF-8"):
        add()
