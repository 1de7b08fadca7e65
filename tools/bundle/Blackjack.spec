# PyInstaller's recipe for the app. Run it through tools/build_app.py.
# Analysis, PYZ, EXE, COLLECT, BUNDLE and workpath are PyInstaller's.
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from bootstrap import ROOT
from bundle import icons, licences
from game import __version__
from game.asset_files import ASSETS

FONTS = ["font_source_sans_pro", "fontpkg_dm_serif_display"]
# Optional imports of our dependencies. The game never reaches them.
UNUSED = [
    *("fsrs.optimizer", "torch", "pandas", "tqdm", "yaml", "psutil", "threadpoolctl", "charset_normalizer"),
    *("cffi", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "numpy.f2py", "numpy.testing"),
    *("tkinter", "readline", "ssl", "_ssl", "_hashlib", "_uuid", "bz2", "lzma", "compression.zstd"),
]
# Every Linux desktop has these, and an older copy of ours would keep its graphics driver from loading.
FROM_THE_SYSTEM = {"libstdc++.so.6", "libgcc_s.so.1", "libz.so.1"}

fonts = [file for package in FONTS for file in collect_data_files(package, includes=["**/*.ttf"])]
# The speech library adds this folder to its own path as it loads, which PyInstaller cannot see.
speech = find_spec("prism")
native = [(str(file), "prism/_native") for file in Path(speech.origin).with_name("_native").glob("*.*")] if speech else []
found = Analysis(
    [str(ROOT / "tools" / "bundle" / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ASSETS), "game/assets"), *fonts],
    binaries=native,
    hiddenimports=["_cffi_backend"] if speech else [],
    excludes=UNUSED,
)
binaries = [entry for entry in found.binaries if entry[0] not in FROM_THE_SYSTEM]

# The program file itself is PyInstaller's. Our own package is left out, in case it is installed too.
modules = [name for name, _, _ in found.pure if name.partition(".")[0] != "game"] + (["cffi"] if speech else [])
notices = Path(workpath, "LICENCES.txt")
notices.write_text(licences.notices([*modules, "PyInstaller"]), encoding="utf-8")

ico, icns = Path(workpath, "icon.ico"), Path(workpath, "icon.icns")
ico.write_bytes(icons.ico(ASSETS / "icon.svg"))
icns.write_bytes(icons.icns(ASSETS / "icon.svg"))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="Blackjack",
    icon=str(ico) if sys.platform == "win32" else None,
    console=False,
    exclude_binaries=True,
)
folder = COLLECT(program, binaries, found.datas, [(notices.name, str(notices), "DATA")], name="Blackjack")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Blackjack.app",
        icon=str(icns),
        version=__version__,
        bundle_identifier="games.cherry-blackjack",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
