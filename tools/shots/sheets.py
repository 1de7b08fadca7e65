"""Pictures made of many: the whole deck, the trophies and prizes, the characters, and film strips."""

from collections.abc import Iterator
from contextlib import closing

import pygame
from pygame import Surface

from game.arcade.trophies import CARD_BACKS, HATS, TROPHIES
from game.rules.cards import RANKS, SUITS
from game.ui import theme
from game.ui.art.cards import BACK, CUT, back_preview, card
from game.ui.art.coach import Mood, hat_preview
from game.ui.art.fruit import NAMES, Feeling, fruit
from game.ui.art.gloves import Grip, glove
from game.ui.art.outfit import Outfit
from game.ui.art.trophies import trophy
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.table.coach_figure import Stance, draw_figure
from support.player import Player

_FRAME = 640, 360
_COLUMNS, _ROWS = 4, 4


def sheets() -> Iterator[tuple[str, Surface]]:
    with closing(Player("Qs 6d 8h Tc Kd", size=(1280, 720))) as player:
        yield "deck", _deck()
        yield "trophies", _trophies()
        yield "card-backs", _card_backs()
        yield "hats", _hats()
        yield "fruit", _fruit()
        yield "gloves", _gloves()
        yield "coach-asleep", _coach_asleep()
        player.click("Chip 25")
        player.wait(0.5)
        player.click("Deal")
        yield "film-deal", film(player, 1.5)
        player.settle()
        player.click("Stand")
        yield "film-payout", film(player, 2.8)
    with closing(Player("As Kd Jh 9c", size=(1280, 720))) as player:
        player.click("Chip 25")
        player.click("Deal")
        player.wait(1.3)
        yield "film-blackjack", film(player, 2.8)
    with closing(Player("8s 6d 8h Tc 3d Kh 9c 7s", size=(1280, 720))) as player:
        player.context.change(coach=True)
        player.click("Chip 25")
        player.click("Deal")
        player.wait(1.2)
        yield "film-hint", film(player, 1.2)
        for name, seconds in (("Split", 1.4), ("Double", 1.6), ("Hit", 4)):
            player.settle()
            player.click(name)
            yield f"film-{name.lower()}", film(player, seconds)
        player.settle()
        player.click("Deal")
        yield "film-sweep", film(player, 1)


def _deck() -> Surface:
    sheet = Surface((14 * 180 + 20, 4 * 246 + 20))
    sheet.fill(theme.FELT)
    for row, (suit, extra) in enumerate(zip(SUITS, (BACK, CUT, None, None), strict=True)):
        for column, name in enumerate([rank + suit for rank in RANKS] + [extra] * bool(extra)):
            _put(sheet, card(1, str(name), 165, 0), 100 + 180 * column, 133 + 246 * row)
    return sheet


def _put(sheet: Surface, picture: Surface, x: int, y: int) -> None:
    sheet.blit(picture, picture.get_rect(center=(x, y)))


def _trophies() -> Surface:
    """Large, then small, then not yet won."""
    sheet = Surface((8 * 270, 3 * 380))
    sheet.fill(theme.PANEL)
    for place, (id, *_) in enumerate(TROPHIES):
        x, y = 135 + 270 * (place % 8), 140 + 380 * (place // 8)
        _put(sheet, trophy(1, id, 260, True), x, y)
        _put(sheet, trophy(1, id, 90, True), x - 52, y + 184)
        _put(sheet, trophy(1, id, 90, False), x + 52, y + 184)
    return sheet


def _card_backs() -> Surface:
    sheet = Surface((280 * (len(CARD_BACKS) + 1), 540))
    sheet.fill(theme.FELT)
    for width, y in ((250, 195), (80, 460)):
        backs = [back_preview(1, back.id, width, 0) for back in CARD_BACKS]
        for column, picture in enumerate([*backs, card(1, CUT, width, 0)]):
            _put(sheet, picture, 140 + 280 * column, y)
    return sheet


def _hats() -> Surface:
    """A row for each hat: the portrait, and the figure in each mood as its gesture begins."""
    sheet = Surface((230 * (len(Mood) + 1), 180 * len(HATS)))
    sheet.fill(theme.FELT)
    for row, hat in enumerate(HATS):
        canvas = Canvas((1600, 900))
        canvas.wear(Outfit(hat=hat.id))
        _put(sheet, hat_preview(1, hat.id, 150, Mood.CALM), 115, 90 + 180 * row)
        for column, mood in enumerate(Mood, 1):
            canvas.begin(0.3)
            canvas.block(Box(0, 0, 230, 180), theme.FELT)
            draw_figure(canvas, Stance((110, 102), 1.4, mood, 0, (800, 300)))
            sheet.blit(canvas.snapshot(), (230 * column, 180 * row), (0, 0, 230, 180))
    return sheet


def _fruit() -> Surface:
    """A row for each: every feeling and a blink, in a large window and then in the smallest."""
    looks = [*((feeling, False) for feeling in Feeling), (Feeling.CALM, True)]
    sheet = Surface((285 * len(looks), 190 * len(NAMES)))
    sheet.fill(theme.FELT)
    for row, name in enumerate(NAMES):
        for column, look in enumerate(looks):
            _put(sheet, fruit(1.2, name, 100, *look), 95 + 190 * column, 100 + 190 * row)
            _put(sheet, fruit(0.6, name, 100, *look), 190 * len(looks) + 45 + 95 * column, 100 + 190 * row)
    return sheet


def _gloves() -> Surface:
    """A column for each grip, with a dot on the point that it touches."""
    sheet = Surface((420 * len(Grip), 900))
    sheet.fill(theme.FELT)
    places = ((1.2, True, 0, 130, 290), (1.2, False, 0, 290, 290), (1.2, True, -45, 300, 540))
    for column, grip in enumerate(Grip):
        for scale, left, angle, x, y in (*places, (1.2, False, 30, 90, 850), (0.6, False, 15, 330, 850)):
            _put(sheet, glove(scale, grip, left, angle), 420 * column + x, y)
            pygame.draw.aacircle(sheet, theme.CHERRY, (420 * column + x, y), 2)
    return sheet


def _coach_asleep() -> Surface:
    """In each hat: the portrait, and the figure."""
    sheet = Surface((300 * len(HATS), 500))
    sheet.fill(theme.FELT)
    for column, hat in enumerate(HATS):
        canvas = Canvas((1600, 900))
        canvas.wear(Outfit(hat=hat.id))
        canvas.begin(2)
        canvas.block(Box(0, 0, 300, 300), theme.FELT)
        draw_figure(canvas, Stance((150, 150), 2.2, Mood.ASLEEP, 0, (150, 900)))
        sheet.blit(canvas.snapshot(), (300 * column, 200), (0, 0, 300, 300))
        _put(sheet, hat_preview(1, hat.id, 150, Mood.ASLEEP), 150 + 300 * column, 105)
    return sheet


def film(player: Player, seconds: float) -> Surface:
    """Evenly spaced frames of the next few seconds, reading like a page."""
    strip = Surface((_COLUMNS * _FRAME[0], _ROWS * _FRAME[1]))
    for place in range(_COLUMNS * _ROWS):
        gap = seconds / (_COLUMNS * _ROWS)
        player.wait(gap, gap / 4)
        row, column = divmod(place, _COLUMNS)
        strip.blit(
            pygame.transform.smoothscale(player.picture, _FRAME), (column * _FRAME[0], row * _FRAME[1])
        )
    return strip
