import io
import re
from xml.etree import ElementTree

import pygame
import pytest

from game.arcade.trophies import CARD_BACKS
from generate import cards as card_generator
from generate.card_art.indices import indices
from generate.card_art.palette import IVORY
from generate.card_art.pen import finished, symmetric
from generate.card_art.suits import Suit
from support.paths import ROOT

ASSETS = ROOT / "assets"
ROOT_TAG = '<svg xmlns="http://www.w3.org/2000/svg" width="250" height="350" viewBox="0 0 250 350">'
RANKS = "A23456789TJQK"
FACES = [rank + suit for suit in "shdc" for rank in RANKS]
BACKS = [f"back-{prize.id}" for prize in CARD_BACKS]
CARDS = [*FACES, *BACKS, "cut"]
FILES = [*(f"cards/{name}.svg" for name in CARDS), "cherries.svg", "icon.svg"]
RANK_BOX, SUIT_BOX = pygame.Rect(8, 10, 54, 60), pygame.Rect(8, 72, 54, 46)

PAINT = {"fill", "fill-rule", "stroke", "stroke-width", "opacity"}
DRAWABLE = {
    "svg": {"width", "height", "viewBox"},
    "g": {"transform"},
    "path": {"d", *PAINT},
    "rect": {"x", "y", "width", "height", "rx", *PAINT},
    "defs": set(),
    "radialGradient": {"id", "gradientUnits", "cx", "cy", "fx", "fy", "r"},
    "stop": {"offset", "stop-color"},
}


def source(name):
    return (ASSETS / "cards" / f"{name}.svg").read_text(encoding="utf-8")


def render(svg, size=(250, 350)):
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def coloured(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (24, 24, 24, 255))


def test_the_committed_files_are_what_the_generator_writes(tmp_path):
    assert card_generator.main(["--out", str(tmp_path)]) == 0
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.svg")} == set(FILES)
    assert {path.stem for path in (ASSETS / "cards").glob("*.svg")} == set(CARDS)
    assert [name for name in FILES if (tmp_path / name).read_text() != (ASSETS / name).read_text()] == []


def test_a_folder_that_cannot_be_written_gets_one_clear_line(tmp_path, capsys):
    (tmp_path / "taken").write_text("kept")
    assert card_generator.main(["--out", str(tmp_path / "taken")]) == 1
    assert capsys.readouterr().err.startswith("Cannot write the pictures to")
    assert (tmp_path / "taken").read_text() == "kept"


@pytest.mark.parametrize("name", FILES)
def test_only_what_pygame_draws_is_used(name):
    text = (ASSETS / name).read_text(encoding="utf-8")
    for element in ElementTree.fromstring(text).iter():
        tag = element.tag.partition("}")[2]
        assert set(element.attrib) <= DRAWABLE[tag]
        assert tag != "radialGradient" or element.get("gradientUnits") == "userSpaceOnUse"
    assert set(re.findall(r"url\(#(\w+)\)", text)) == set(re.findall(r' id="(\w+)"', text))
    assert "#ffd60a" not in text
    assert len(text) < 30_000


@pytest.mark.parametrize("name", CARDS)
def test_a_card_fills_its_box_and_has_round_corners(name):
    assert source(name).startswith(ROOT_TAG)
    assert source(name).count("<svg") == 1
    solid = pygame.mask.from_surface(render(source(name)))
    assert solid.get_bounding_rects() == [pygame.Rect(0, 0, 250, 350)]
    assert not any(solid.get_at((x, y)) for x in (2, 247) for y in (2, 347))


def test_all_52_faces_differ_at_the_smallest_size():
    assert len({pixels(render(source(name), (60, 84))) for name in FACES}) == 52


def test_the_rank_strip_alone_tells_every_rank():
    assert len({pixels(render(source(rank + "s")).subsurface(RANK_BOX)) for rank in RANKS}) == 13


@pytest.mark.parametrize("name", FACES)
def test_the_index_is_large_inside_its_strip_and_clear_of_the_picture(name):
    suit = Suit(name[1])
    bare = render(f'{ROOT_TAG}<rect width="250" height="350" fill="{IVORY}"/>{indices(name[0], suit)}</svg>')
    marks = coloured(bare.subsurface(0, 0, 250, 175), suit.ink).get_bounding_rects()
    rank = [mark for mark in marks if RANK_BOX.contains(mark)]
    pip = [mark for mark in marks if SUIT_BOX.contains(mark)]
    assert len(rank) + len(pip) == len(marks)
    assert min(mark.height for mark in rank) >= 50
    assert len(pip) == 1
    face = render(source(name))
    for clear in (mark.inflate(4, 4) for mark in marks):
        assert pixels(face.subsurface(clear)) == pixels(bare.subsurface(clear))


@pytest.mark.parametrize("name", [name for name in FACES if name[0] in "23456789T"])
def test_a_number_card_has_that_many_separate_pips(name):
    field = render(source(name)).subsurface(63, 24, 124, 302)
    inked = coloured(field, IVORY)
    inked.invert()
    assert len(inked.connected_components(400)) == RANKS.index(name[0]) + 1


@pytest.mark.parametrize("name", [*BACKS, "cut", "As", "Qh"])
def test_a_card_keeps_its_colours_inside_a_turning_group(name):
    inside = source(name).removeprefix(ROOT_TAG).replace("</svg>", "")
    sideways = render(
        f'<svg width="350" height="250"><g transform="translate(350 0) rotate(90)">{inside}</g></svg>',
        (350, 250),
    )
    upright, turned_back = render(source(name)), pygame.transform.rotate(sideways, 90)
    alike = pygame.mask.from_threshold(upright, "black", (40, 40, 40, 255), turned_back)
    assert alike.count() > 0.99 * 250 * 350
    # The middle is where the cherries' gradient is.
    medallion = pygame.Mask((70, 70), fill=True)
    assert alike.overlap_area(medallion, (90, 140)) > 0.98 * medallion.count()


@pytest.mark.parametrize(("name", "size"), [("cherries.svg", 24), ("icon.svg", 32)])
def test_the_emblems_show_red_fruit_on_a_clear_ground_when_tiny(name, size):
    picture = pygame.image.load_sized_svg(ASSETS / name, (size, size))
    assert picture.get_size() == (size, size)
    assert picture.get_at((0, 0)).a == 0
    assert pygame.mask.from_threshold(picture, "#c8203a", (60, 60, 60, 255)).count() > size * size / 12


def test_half_an_outline_is_closed_by_its_reflection():
    assert finished(symmetric("M0 0L4 2Q6 5 3 8")) == "M0 0L4 2Q6 5 3 8L-3 8Q-6 5 -4 2Z"


def test_no_segment_of_zero_length_is_written():
    assert finished("M0 0L5 0 5 0 5 5 0 0Z") == "M0 0L5 0L5 5Z"
    assert finished("M0 0L5 5Q0 5 0 0Z") == "M0 0L5 5Q0 5 0 0.4Z"
