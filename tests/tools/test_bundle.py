import io
import struct
import sys
import tarfile
import zipfile

import pygame
import pytest

import build_app
from bundle import icons, licences
from game.asset_files import ASSETS


def side(png):
    image = pygame.image.load(io.BytesIO(png))
    assert image.width == image.height
    assert image.get_at((0, 0)).a == 0
    assert image.get_at(image.get_rect().center).a == 255
    return image.width


def test_the_windows_icon_indexes_a_picture_of_each_size():
    data = icons.ico(ASSETS / "icon.svg")
    assert data[:4] == b"\0\0\1\0"
    entries = struct.iter_unpack("<B7xII", data[6 : 6 + 16 * data[4]])
    sides = {width or 256: side(data[start : start + length]) for width, length, start in entries}
    assert sides == {size: size for size in (16, 24, 32, 48, 64, 128, 256)}


def test_the_macos_icon_has_retina_sizes():
    data = icons.icns(ASSETS / "icon.svg")
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    sides, start = {}, 8
    while start < len(data):
        kind, length = struct.unpack_from(">4sI", data, start)
        sides[kind] = side(data[start + 8 : start + length])
        start += length
    assert (sides[b"ic11"], sides[b"ic07"], sides[b"ic10"]) == (32, 128, 1024)


def test_the_licences_are_those_of_what_is_bundled():
    text = licences.notices(["json", "pygame.mixer", "font_source_sans_pro"])
    for terms in ("PYTHON SOFTWARE FOUNDATION", "GNU LESSER GENERAL PUBLIC", "OPEN FONT LICENSE", "FreeType"):
        assert terms in text
    assert "NumPy Developers" not in text
    assert "NumPy Developers" in licences.notices(["numpy.linalg"])


def test_a_package_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    record = tmp_path / "felt-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: felt\nVersion: 1\n")
    (record / "top_level.txt").write_text("felt\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(licences.NoLicence, match="felt"):
        licences.notices(["felt"])


@pytest.fixture
def app(tmp_path, monkeypatch):
    folder = tmp_path / "Blackjack"
    (folder / "_internal").mkdir(parents=True)
    (folder / "_internal" / "LICENCES.txt").touch()
    monkeypatch.setattr(build_app, "DIST", tmp_path)
    monkeypatch.setattr(build_app, "FOLDER", folder)
    return folder


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
def test_the_linux_archive_keeps_links_and_permissions(app, monkeypatch):
    (app / "Blackjack").touch(0o755)
    (app / "link").symlink_to("Blackjack")
    monkeypatch.setattr(sys, "platform", "linux")
    with tarfile.open(build_app.pack()) as archive:
        assert archive.getmember("Blackjack/link").issym()
        assert archive.getmember("Blackjack/Blackjack").mode & 0o100
        assert archive.getmember("Blackjack/LICENCES.txt").uname == ""


def test_the_windows_archive_is_a_zip_of_one_folder(app, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with zipfile.ZipFile(build_app.pack()) as archive:
        assert "Blackjack/LICENCES.txt" in archive.namelist()
