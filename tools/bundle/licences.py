"""Gathers the licences of everything in the built app into one text."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

NATIVE = Path(__file__).with_name("native_licences.txt")
LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|LGPL)(\.txt|\.md|\.rst)?|.*_LICENSE\.txt")


class NoLicence(Exception):
    """Something would be handed out without its terms."""


def notices(modules: Iterable[str]) -> str:
    """The licences of Python, of the packages that own `modules`, and of the libraries under them."""
    owners = metadata.packages_distributions()
    packages = {package for module in modules for package in owners.get(module.partition(".")[0], [])}
    sections = [
        (f"Python {platform.python_version()}", _python_licence()),
        *(_package_licence(package) for package in sorted(packages, key=str.lower)),
        ("Native libraries", _read(NATIVE)),
    ]
    rule = "=" * 78
    contents = "".join(f"  {title}\n" for title, _ in sections)
    texts = "".join(f"\n\n{rule}\n{title}\n{rule}\n\n{text}" for title, text in sections)
    return f"Blackjack includes the work of others, under the terms below.\n\n{contents}{texts}"


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            return _read(file)
    raise NoLicence(f"The Python in {sys.base_prefix} has no LICENSE.txt. Build with one from python.org.")


def _package_licence(name: str) -> tuple[str, str]:
    package = metadata.distribution(name)
    files = [
        Path(file.locate())
        for file in package.files or []
        if LICENCE_FILE.fullmatch(file.name) or "LICENSES" in file.parts
    ]
    if not files:
        raise NoLicence(f"{name} is in the app, but has no licence file.")
    source = f"Source: the Python package {name}, version {package.version}\n"
    return f"{name} {package.version}", "\n".join(dict.fromkeys([source, *map(_read, files)]))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
