"""Cards, drawn from assets/cards at their resting angle so that they stay sharp."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.art import shapes, svg
from game.ui.art.outfit import PLAIN, Outfit, uses_outfit

BACK = "back"
CUT = "cut"
RATIO = 1.4  # height over width
INDEX_SHARE = 0.256  # of the width: the strip that holds the rank
_DRAWN_WIDTH, _DRAWN_HEIGHT = 250, 350


def face_shapes(name: str, width: float, outfit: Outfit = PLAIN) -> str:
    """A card's shapes, centred on the origin."""
    place = f"scale({width / _DRAWN_WIDTH}) translate({-_DRAWN_WIDTH / 2} {-_DRAWN_HEIGHT / 2})"
    file = f"back-{outfit.card_back}" if name == BACK else name
    return svg.group(place, svg.asset(f"cards/{file}"))


@lru_cache(maxsize=12)
def _shadow(scale: float, width: float, angle: float) -> Surface:
    return shapes.glow(scale, width, width * RATIO, width / 15, width / 30, "#000000a0", angle)


@uses_outfit
def card(scale: float, name: str, width: float, angle: float, *, outfit: Outfit = PLAIN) -> Surface:
    """A card on its shadow. The name is "8s", BACK or CUT."""
    return _on_shadow(scale, width, angle, bare(scale, name, width, angle, outfit=outfit))


def back_preview(scale: float, card_back: str, width: float, angle: float) -> Surface:
    """A card with this back, whichever is worn."""
    return card(scale, BACK, width, angle, outfit=Outfit(card_back=card_back))


@uses_outfit
def bare(scale: float, name: str, width: float, angle: float, *, outfit: Outfit = PLAIN) -> Surface:
    """A card with no shadow, for a packet."""
    w, h = svg.turned_size(width, width * RATIO, angle)
    return svg.render(scale, w + 2, h + 2, svg.group(f"rotate({angle})", face_shapes(name, width, outfit)))


def _on_shadow(scale: float, width: float, angle: float, face: Surface) -> Surface:
    shadow = _shadow(scale, width, angle)
    drop = round(width / 60 * scale)
    picture = Surface((shadow.width, shadow.height + 2 * drop), pygame.SRCALPHA)
    picture.blit(shadow, (0, 2 * drop))
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    return picture


def silhouette(scale: float, width: float, angle: float) -> Surface:
    """A card's plain shape, to be laid thinly over it to dim it."""
    shape = svg.rect(-width / 2, -width * RATIO / 2, width, width * RATIO, width / 15, "#4c586b")
    w, h = svg.turned_size(width, width * RATIO, angle)
    return svg.render(scale, w + 2, h + 2, svg.group(f"rotate({angle})", shape))


def peeked(scale: float, back: Surface, width: float, angle: float, lift: float) -> Surface:
    """The picture of a face-down card, with its lower right corner curled up. The underside is blank."""
    x, y, fold = width / 2, width * RATIO / 2, width * 0.42 * lift
    reach, tip = width * 0.12, fold * 0.86
    gone = svg.path(f"M{x - fold - reach} {y + reach}L{x + reach} {y - fold - reach}V{y + reach}Z", "#000000")
    flap = f"M{x - fold} {y}Q{x - tip * 0.88} {y - fold * 0.4} {x - tip} {y - tip}"
    flap += f"Q{x - fold * 0.4} {y - tip * 0.88} {x} {y - fold}Z"
    curl = (
        svg.gradient(
            "curl", (x - tip, y - tip), (x - fold / 2, y - fold / 2), "#fffdf6", "#f3edde", "#b5ad9a"
        )
        + svg.path(f"M{x - fold} {y}L{x} {y - fold}L{x - fold * 0.2} {y - fold * 0.2}Z", "#00000050")
        + svg.group("translate(-2 -2)", svg.path(flap, "#00000060"))
        + svg.path(flap, "url(#curl)")
    )
    picture = back.copy()
    # Only the corner is drawn: the picture's origin is moved there by whole pixels.
    corner = pygame.Vector2(x - width * 0.2, y - width * 0.2).rotate(angle)
    across, down = round(corner.x * scale), round(corner.y * scale)
    place = f"translate({-across / scale} {-down / scale}) rotate({angle})"
    for body, blending in ((gone, pygame.BLEND_RGBA_SUB), (curl, 0)):
        layer = svg.render(scale, width * 0.72, width * 0.72, svg.group(place, body))
        picture.blit(
            layer, layer.get_rect(center=picture.get_rect().move(across, down).center), special_flags=blending
        )
    return picture
