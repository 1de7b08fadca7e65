"""Pictures made of many: the whole deck, and film strips."""

from collections.abc import Iterator
from contextlib import closing

import pygame
from pygame import Surface

from game.rules.cards import RANKS, SUITS
from game.ui import theme
from game.ui.art.cards import BACK, CUT, card
from support.player import Player

_FRAME = 640, 360
_COLUMNS, _ROWS = 4, 4


def sheets() -> Iterator[tuple[str, Surface]]:
    with closing(Player("Qs 6d 8h Tc Kd", size=(1280, 720))) as player:
        yield "deck", _deck()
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
            picture = card(1, str(name), 165, 0)
            sheet.blit(picture, picture.get_rect(center=(100 + 180 * column, 133 + 246 * row)))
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
