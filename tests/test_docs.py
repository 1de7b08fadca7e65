import doctest
import re
import subprocess
import sys

import pytest

import game.rules
from support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "tests/data/README.md"], ids=lambda page: page.relative_to(ROOT).as_posix()
)
MADE_BY_THE_BUILD = {"dist/"}


def code_in(page):
    """Each span in backticks, and each line of a shell example."""
    text = page.read_text("utf-8")
    shell = "".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    return [*re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", text)), *shell.splitlines()]


def test_the_examples_run():
    failed, tried = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


@each_page
def test_the_files_named_exist(page):
    """A path is from the root, or is the end of one, as in `ui/page.py`."""
    folders = ("game", "tests", "tools", "assets", "docs", ".ci", ".github")
    tree = [*ROOT.iterdir(), *(path for folder in folders for path in (ROOT / folder).rglob("*"))]
    known = [f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in tree]
    in_tree = rf"(?:{'|'.join(map(re.escape, folders))})/[\w./-]*|[\w/]+(?:/|\.(?:py|sh|command|toml))"
    words = {word for code in code_in(page) for word in code.split() if re.fullmatch(in_tree, word)}
    for word in words - MADE_BY_THE_BUILD:
        pattern = re.sub(r"\b(NAME|N)\b", r"\\w+", re.escape(f"/{word}")) + "$"
        assert any(re.search(pattern, path) for path in known), word


def test_the_tool_commands_named_exist():
    found = (re.search(r"tools/(\w+\.py)([^#]*)", code) for page in PAGES for code in code_in(page))
    asked = {tool.name: set() for tool in (ROOT / "tools").glob("*.py")}
    named = [match.groups() for match in found if match]
    assert {tool for tool, _ in named} == set(asked)
    for tool, arguments in named:
        asked[tool] |= {word for word in arguments.split() if re.fullmatch(r"[a-z_-]+", word)}
    for tool, words in asked.items():
        if words:
            usage = subprocess.check_output([sys.executable, ROOT / "tools" / tool, "--help"], text=True)
            offered = " ".join(re.findall(r"\{.*?\}|--[\w-]+", usage))
            assert words <= set(re.findall(r"[\w-]+", offered)), tool


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page for page in PAGES[1:] if f"]({page.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_rules_offer_only_what_the_manual_shows():
    assert game.rules.__all__ == ["Action", "IllegalMove", "Rules", "Shoe", "Table"]
